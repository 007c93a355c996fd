// What the three equities of a cube decision imply.
import type { CubeEquities, Position } from "../types";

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

export function rightAnswer({ doubleTake, doublePass }: CubeEquities): "take" | "pass" {
  return doubleTake <= doublePass ? "take" : "pass";
}

/** Which of the three equities results when both players choose rightly. */
export function rightOutcome(cube: CubeEquities): keyof CubeEquities {
  if (cube.noDouble >= doubleEquity(cube)) return "noDouble";
  return rightAnswer(cube) === "take" ? "doubleTake" : "doublePass";
}

/** Whether playing on for a gammon is worth more than the point that a pass gives. */
export function isTooGood({ noDouble, doublePass }: CubeEquities): boolean {
  return noDouble > doublePass;
}

/** GNU Backgammon knows no limit on the cube, and judges doubles that nobody could have made. */
export function isBelowCubeLimit({ cube, cubeLimit }: Position): boolean {
  return cube.value < cubeLimit;
}

/** Such as `double, take` or `too good to redouble, pass`. */
export function cubeVerdict(position: Position, cube: CubeEquities): string {
  const reluctance =
    rightOutcome(cube) !== "noDouble" ? "" : isTooGood(cube) ? "too good to " : "no ";
  return `${reluctance}${position.cube.owner ? "redouble" : "double"}, ${rightAnswer(cube)}`;
}
