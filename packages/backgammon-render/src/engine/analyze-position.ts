import { checkOptions } from "@games/internal";
import { hasLiveCube } from "../analysis/cube";
import { toPosition } from "../position/parse-position";
import { positionWarnings } from "../position/warnings";
import { opponentOf } from "../rules/board";
import type { Analysis, Position, PositionInput } from "../types";
import { cubeAnalysis, judgeResignation, NOTHING } from "./judge-cube";
import { judgePlays, levelOf } from "./judge-plays";
import { findObstacle, obstacle } from "./obstacles";
import { checkPlies, type EngineOptions } from "./options";
import { shippedEvaluator } from "./shipped";

/** Options of `analyzePosition`. */
export interface AnalyzePositionOptions extends EngineOptions {
  /** The play that was made, which then gets its `error`. It must be legal. */
  readonly play?: string | undefined;
}

/** A table needs a second play to show how clear the first is. */
const LEAST_DEEP = 2;

/** Of the things that no game can reach, these leave the cube's rules in doubt. */
const CONTRADICTIONS = ["not-crawford", "crawford-cube", "not-owner"];

function checkQuestion(position: Position, play: string | undefined): void {
  const { state, dice, offer, matchLength, score, cube, turn } = position;
  const found = findObstacle(position);
  if (found) throw found;
  if (state !== undefined && state !== "not-started") {
    throw obstacle("game-over", "state", `the game is ${state}, so nothing is left to decide`);
  }
  // At double match point there is no cube, whether or not the game is called the Crawford game.
  const isLastPoint = score.top === matchLength - 1 && score.bottom === score.top;
  const contradiction = positionWarnings(position).find(({ code }) =>
    CONTRADICTIONS.includes(code),
  );
  if (contradiction && !isLastPoint) {
    throw obstacle(contradiction.code, contradiction.field!, contradiction.message);
  }
  if (offer && offer !== "double" && (matchLength > 0 || cube.owner === opponentOf(turn))) {
    const reason = `a ${offer} is judged only for money, with the cube as it was before the double`;
    throw obstacle("impossible-position", "offer", reason);
  }
  if (play !== undefined && !dice) {
    throw obstacle("no-dice", "play", "the position has no dice, so a play cannot be judged");
  }
}

/**
 * The best plays of a position's roll, and the cube decision before it. Throws an `InputError` for
 * a position that has no right answer, such as a finished game.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 * @param options The depth, which is two plies by default, and a play to judge.
 * @example analyzePosition("4HPwATDgc/ABMA:cIkFAAAAAAAE").plays[0].play; // => "8/5 6/5"
 */
export function analyzePosition(
  position: PositionInput,
  options: AnalyzePositionOptions = {},
): Analysis {
  const { play } = checkOptions(options, "options", ["plies", "play"]);
  const plies = checkPlies(options.plies);
  const checked = toPosition(position);
  checkQuestion(checked, play);
  const { dice, offer, resignation } = checked;
  const evaluator = shippedEvaluator();
  evaluator.setUp(checked);

  let analysis = NOTHING;
  if (offer || hasLiveCube(checked)) analysis = cubeAnalysis(checked, evaluator.beforeRoll(plies));
  else if (!dice) {
    analysis = { ...NOTHING, chances: evaluator.beforeRoll(plies).chances, level: levelOf(plies) };
  }
  return {
    ...analysis,
    plays: [],
    ...(dice && judgePlays(evaluator, checked, { dice, play, plies, leastDeep: LEAST_DEEP })),
    ...(resignation && { resignation: judgeResignation(evaluator, checked, resignation, plies) }),
  };
}
