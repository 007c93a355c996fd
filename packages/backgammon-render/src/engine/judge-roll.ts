// One roll of a match: its luck, the double that was not made before it, and its play.
import { doubleEquity, hasLiveCube } from "../analysis/cube";
import { rounded } from "../analysis/rounded";
import { isSameBoard, opponentOf } from "../rules/board";
import type { Dice, MoveAction, Position } from "../types";
import type { Evaluator } from "./evaluator";
import { cubeAnalysis, NOTHING } from "./judge-cube";
import { judgePlays } from "./judge-plays";

/** A double that loses more than this at a first look gets no second. */
const WORTH_A_DEEPER_LOOK = 0.2;
const OPENING_ROLLS = 15;

/** The mean equity after a roll that is no double. */
function meanOfOpeningRolls(evaluator: Evaluator, position: Position): number {
  evaluator.setUp(position);
  evaluator.beforeRoll(1);
  let sum = 0;
  for (let high = 2; high <= 6; high++) {
    for (let low = 1; low < high; low++) sum += evaluator.equityOfRoll([high, low]);
  }
  return sum / OPENING_ROLLS;
}

/** The opening roll also decides who starts, so winning it is part of its luck. */
function equityBeforeOpening(evaluator: Evaluator, position: Position): number {
  const others = meanOfOpeningRolls(evaluator, { ...position, turn: opponentOf(position.turn) });
  return (meanOfOpeningRolls(evaluator, position) - others) / 2;
}

/** A game may also start from a position that was set up, where the first roll is like any other. */
function looksLikeOpening({ checkers }: Position, [first, second]: Dice): boolean {
  return first !== second && isSameBoard(checkers, { top: checkers.bottom, bottom: checkers.top });
}

/** `isFirst` says that it is the first action of its game. */
export function judgeRoll(
  evaluator: Evaluator,
  { position, play, status }: MoveAction,
  plies: number,
  isFirst: boolean,
): Pick<MoveAction, "analysis" | "luck"> {
  const dice = position.dice!;
  const isOpening = isFirst && looksLikeOpening(position, dice);
  const opening = isOpening ? equityBeforeOpening(evaluator, position) : undefined;
  evaluator.setUp(position);
  const firstLook = evaluator.beforeRoll(1);
  const luck = rounded(evaluator.equityOfRoll(dice) - (opening ?? firstLook.equity));

  let analysis = NOTHING;
  if (!isOpening && hasLiveCube(position)) {
    const isFar = firstLook.equity - doubleEquity(position, firstLook.cube) > WORTH_A_DEEPER_LOOK;
    const isEnough = plies === 1 || (plies > 1 && isFar);
    analysis = cubeAnalysis(position, isEnough ? firstLook : evaluator.beforeRoll(plies));
  }
  const question = { dice, play: status === "legal" ? play : undefined, plies, leastDeep: 0 };
  return { analysis: { ...analysis, ...judgePlays(evaluator, position, question) }, luck };
}
