// Says why a play is illegal. Only a refused play comes here.
import { plural } from "@games/internal";
import type { Dice, Position } from "../types";
import { BAR, OFF } from "./board";
import { requiredDice } from "./generate-plays";
import { type Reading, readingsOf } from "./resolve-play";
import { diceToPlay, HOME_POINTS, type Leg, TurnBoard } from "./turn";

interface Fault {
  readonly code: string;
  readonly reason: string;
}

function fault(code: string, reason: string): Fault {
  return { code, reason };
}

/** Why a checker cannot make the leg by any dice. */
function findObstacle(board: TurnBoard, { from, to }: Leg): Fault | undefined {
  if (from === to) return fault("wrong-direction", `a checker cannot move from ${from} to itself`);
  if (board.own[from] === 0) {
    const where = from === BAR ? "the bar" : `point ${from}`;
    return fault("no-checker", `there is no checker to move from ${where}, in the mover's numbers`);
  }
  return board.isBlocked(to) ? fault("blocked-point", `point ${to} is blocked`) : undefined;
}

function findBrokenRule(board: TurnBoard, { from, to }: Leg): Fault | undefined {
  if (from !== BAR && board.own[BAR]! > 0) {
    return fault("checker-on-bar", "a checker on the bar must enter first");
  }
  const outside = board.own.slice(HOME_POINTS + 1).reduce((sum, count) => sum + count);
  if (to === OFF && outside > Number(from > HOME_POINTS)) {
    return fault("not-all-home", "bearing off needs all checkers home, on points 1 to 6");
  }
  return undefined;
}

/** The first leg, from the rear, that cannot be made at all or, with `byTheRules`, legally. */
export function findFaultyLeg(
  position: Position,
  legs: readonly Leg[],
  byTheRules: boolean,
): Fault | undefined {
  const board = new TurnBoard(position);
  // Those that come home are made before those that bear off.
  const rank = ({ from, to }: Leg) => (to === OFF && from <= HOME_POINTS ? 0 : BAR) + from;
  for (const leg of legs.toSorted((a, b) => rank(b) - rank(a) || b.to - a.to)) {
    if (byTheRules && leg.from < leg.to) {
      const reason = `${leg.from}/${leg.to} goes backwards; the mover's numbers run from 24 down to 1`;
      return fault("wrong-direction", reason);
    }
    const found = findObstacle(board, leg) ?? (byTheRules ? findBrokenRule(board, leg) : undefined);
    if (found) return found;
    board.move(leg.from, leg.to);
  }
  return undefined;
}

/** The stops between the ends of the legs, for each way in which the dice add up to them. */
function stopsThatFit(legs: readonly Leg[], dice: readonly number[]): number[][] {
  const [leg, ...rest] = legs;
  if (!leg) return [[]];
  return [...new Set(dice)].flatMap((die) => {
    const left = dice.toSpliced(dice.indexOf(die), 1);
    const stop = Math.max(leg.from - die, OFF);
    if (stop <= leg.to) return stop === leg.to ? stopsThatFit(rest, left) : [];
    return stopsThatFit([{ ...leg, from: stop }, ...rest], left).map((stops) => [stop, ...stops]);
  });
}

function explainUnplayedDice(position: Position, roll: Dice, played: number): Fault {
  const required = requiredDice(position, roll);
  if (required.length === played) {
    return fault(
      "larger-die",
      `only one die can be played, so the larger die, the ${required[0]}, must be played`,
    );
  }
  const isDouble = roll[0] === roll[1];
  const all = required.length === 1 ? `the ${required[0]}` : "both dice";
  const owed = isDouble ? `${plural(required.length, "step")} of ${roll[0]}` : all;
  return fault("dice-not-played", `${owed} can be played, and so must be played`);
}

function explainRoll(position: Position, legs: readonly Leg[], roll: Dice): Fault {
  const dice = diceToPlay(roll);
  const [partial] = readingsOf(position, legs, dice);
  if (partial) return explainUnplayedDice(position, roll, partial.steps.length);
  const routes = stopsThatFit(legs, dice);
  if (routes.length === 0) {
    return fault("wrong-dice", `the steps do not fit the dice, ${roll.join("-")}`);
  }
  const board = new TurnBoard(position);
  const blocks = routes.map((stops) => stops.find((stop) => board.isBlocked(stop)));
  if (!blocks.includes(undefined)) {
    return fault("blocked-point", `the way is blocked at ${[...new Set(blocks)].join(" and at ")}`);
  }
  if (board.own[BAR]! > 0) return fault("checker-on-bar", "a checker on the bar must enter first");
  return fault("not-highest-point", "a larger die bears off only from the highest occupied point");
}

/** `readings` are the play's legal ones: none, or several that differ. */
export function explainRefusal(
  position: Position,
  legs: readonly Leg[],
  readings: readonly Reading[],
): Fault {
  if (readings.length > 0) {
    const stops = [...new Set(readings.flatMap(({ hitsOnTheWay }) => hitsOnTheWay))].join(" or ");
    return fault("ambiguous-play", `each route hits on the way; write the stop, ${stops}`);
  }
  const found = findFaultyLeg(position, legs, true);
  if (found) return found;
  if (position.dice) return explainRoll(position, legs, position.dice);
  return fault("wrong-dice", "it is not a whole, legal play for any roll of the dice");
}
