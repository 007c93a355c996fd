import { isTooGood, rightAnswer } from "../analysis/cube";
import type { Decision } from "../types";
import type { CubeKind } from "./types";

/** A right decision is counted with the error that it avoided, which gives that error its rate. */
export function cubeKind({ type, position, analysis, loss }: Decision): CubeKind {
  const cube = analysis?.cube;
  const isWrong = loss > 0;
  if (type === "move" || type === "double") {
    if (isWrong === (type === "move")) return "missed-double";
    return cube && isTooGood(position, cube) ? "too-good" : "wrong-double";
  }
  if (type === "beaver" || position.offer !== "double") return "beaver";
  if (type === "take" && cube && rightAnswer(position, cube) === "beaver") return "beaver";
  return isWrong === (type === "take") ? "wrong-take" : "wrong-pass";
}
