// What the three equities of a cube decision imply.
import type { CubeEquities } from "./types";

/** What a double is worth against the right answer. */
export function doubleEquity({ doubleTake, doublePass }: CubeEquities): number {
  return Math.min(doubleTake, doublePass);
}

/** The equity that a choice loses. */
export function cubeLoss(cube: CubeEquities, choice: "no-double" | "double" | "take" | "drop") {
  const doubled = doubleEquity(cube);
  if (choice === "no-double") return Math.max(0, doubled - cube.noDouble);
  if (choice === "double") return Math.max(0, cube.noDouble - doubled);
  return (choice === "take" ? cube.doubleTake : cube.doublePass) - doubled;
}

/** The equity that stands if both players choose rightly. */
export function rightOutcome(cube: CubeEquities): keyof CubeEquities {
  if (cube.noDouble >= doubleEquity(cube)) return "noDouble";
  return cube.doubleTake <= cube.doublePass ? "doubleTake" : "doublePass";
}
