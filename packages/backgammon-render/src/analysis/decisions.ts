// The decisions of a match, as eXtreme Gammon counts them for a Performance Rating.
import type { Action, CubeAction, CubeEquities, Decision, Match, Position } from "../types";
import { doubleEquity, isBelowCubeLimit, isBeyondTheRules, rightAnswer } from "./cube";

/** Where eXtreme Gammon starts to call a loss an error, and a blunder. */
export const ERROR = 0.02;
export const BLUNDER = 0.08;

/**
 * What a loss of equity is called: from 0.02 an `error`, and from 0.08 a `blunder`.
 *
 * @param loss Normalised equity, where winning the cube's value is 1.
 * @example gradeLoss(0.05); // => "error"
 */
export function gradeLoss(loss: number): "fine" | "error" | "blunder" {
  return loss >= BLUNDER ? "blunder" : loss >= ERROR ? "error" : "fine";
}

const FAR_FROM_DOUBLING = 0.2;
const HOPELESS = -0.9;
const CUBE_IS_IDLE = 0.001;

type Verdict = Pick<Decision, "decision" | "loss" | "best">;

/** What was right, if a cube action was an error. A raccoon's alternative is to take the beaver. */
function alternativeTo({ type, position }: CubeAction, cube: CubeEquities | null): string {
  if (type === "double") return "no double";
  const right = cube && position.offer ? rightAnswer(position, cube) : "take";
  if (type === "take") return right === "beaver" ? right : "pass";
  return right === (type === "drop" ? "pass" : "beaver") ? "take" : right;
}

/** Whether a player who rightly rolls had anything to think about. */
function isCloseToDoubling(position: Position, cube: CubeEquities): boolean {
  const { noDouble, doubleTake } = cube;
  if (noDouble - doubleEquity(position, cube) > FAR_FROM_DOUBLING || noDouble < HOPELESS)
    return false;
  return Math.abs(noDouble - doubleTake) >= CUBE_IS_IDLE;
}

/** A roll may hold two: the double that was not made before it, and its play. */
export function decisionsIn(action: Action): Verdict[] {
  if (!action.analysis || isBeyondTheRules(action)) return [];
  const { plays, error, cube, cubeError, forced } = action.analysis;
  if (action.type !== "move") {
    return error === null
      ? []
      : [{ decision: "cube", loss: error, best: alternativeTo(action, cube) }];
  }
  const verdicts: Verdict[] = [];
  const couldDouble = cube && cubeError !== null && isBelowCubeLimit(action.position);
  if (couldDouble && (cubeError > 0 || isCloseToDoubling(action.position, cube))) {
    verdicts.push({ decision: "cube", loss: cubeError, best: "double" });
  }
  if (action.status === "legal" && error !== null && !forced)
    verdicts.push({ decision: "play", loss: error, best: plays[0]?.play ?? "" });
  return verdicts;
}

/** The decisions of a match, in the order of play. */
export function decisionsOf(match: Match): Decision[] {
  return match.games.flatMap(({ actions }, gameIndex) =>
    actions.flatMap((action, index) =>
      decisionsIn(action).map((verdict) => ({
        ...action,
        game: gameIndex + 1,
        move: index + 1,
        ...verdict,
      })),
    ),
  );
}
