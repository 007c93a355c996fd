// What sort of game a position is. The rules are tried in order, and docs/report.md states them.
import { BAR, opponentOf, opposite, tally } from "../rules/board";
import { HOME_POINTS } from "../rules/turn";
import type { Checkers, Position } from "../types";
import type { PositionKind } from "./types";

const MIDPOINT = 13;
/** The opponent's bar point, and with it the five and four points. */
const BAR_POINT = 18;
const HIGH_ANCHORS = [BAR_POINT, 20, 21];
/** The points from which checkers can join an attack on the home board. */
const ZONE = 11;
/** As many as double fives leave there at the start. */
const ATTACKERS = 8;
const BACK_GAME_DEFICIT = 50;
/** Four rolls each. A game that was set up late has too few pips. */
const OPENING = { moves: 8, pips: 120 };

/** One player's checkers, in that player's numbers. */
interface Side {
  readonly checkers: Checkers;
  readonly pips: number;
  readonly off: number;
  readonly rear: number;
  /** The points with two checkers or more. */
  readonly made: readonly number[];
  /** Those of them in the opponent's home board. */
  readonly anchors: readonly number[];
}

function sideOf(checkers: Checkers): Side {
  const { points, pips, off } = tally(checkers);
  const made = points.filter((point) => point < BAR && checkers[point]! > 1);
  const anchors = made.filter((point) => opposite(point) <= HOME_POINTS);
  return { checkers, pips, off, rear: points[0] ?? 0, made, anchors };
}

function count({ checkers }: Side, from: number, to: number): number {
  let sum = 0;
  for (let point = from; point <= to; point++) sum += checkers[point] ?? 0;
  return sum;
}

/** The longest run of points in front of the opponent's last checker. A home board alone is no prime. */
function primeLength({ made }: Side, trapped: Side): number {
  const blocks = made.filter((point) => point > opposite(trapped.rear) && point <= ZONE);
  const runFrom = (point: number): number => (blocks.includes(point) ? 1 + runFrom(point - 1) : 0);
  return Math.max(0, ...blocks.filter((point) => point > HOME_POINTS).map(runFrom));
}

function playsBackGame(side: Side, other: Side): boolean {
  const blocking = side.anchors.filter((point) => point > opposite(other.rear));
  return blocking.length >= 2 && side.pips - other.pips >= BACK_GAME_DEFICIT;
}

/** A checker that is hit when the others have come round is contained, which is another plan. */
function blitzes(side: Side, victim: Side): boolean {
  const closed = side.made.filter((point) => point <= HOME_POINTS).length;
  const isArmed = closed >= 3 && count(side, 1, ZONE) >= ATTACKERS && primeLength(side, victim) < 5;
  const isExposed = victim.rear === BAR && victim.anchors.length === 0;
  const isEarly = count(victim, MIDPOINT, BAR) >= 3;
  return isArmed && isExposed && isEarly && side.pips < victim.pips;
}

function primes(side: Side, other: Side): boolean {
  const length = primeLength(side, other);
  return other.off === 0 && (length >= 5 || (length === 4 && primeLength(other, side) === 4));
}

/** Against an opponent who has escaped, with an anchor or with its last checkers in the outfield. */
function holds({ made, rear }: Side, other: Side): boolean {
  const isHeld = (point: number) => point >= BAR_POINT || (point === rear && point >= MIDPOINT);
  return other.rear <= BAR_POINT && made.some(isHeld);
}

function hasHighAnchor({ made, rear }: Side): boolean {
  return rear < BAR && made.some((point) => HIGH_ANCHORS.includes(point));
}

/** `move` is the action's number in its game. */
export function positionKind({ checkers, turn }: Position, move: number): PositionKind {
  const [mover, other] = [sideOf(checkers[turn]), sideOf(checkers[opponentOf(turn)])];
  const either = (rule: (side: Side, opponent: Side) => boolean) =>
    rule(mover, other) || rule(other, mover);
  const isHome = mover.rear <= HOME_POINTS;
  if (mover.rear < opposite(other.rear)) return isHome ? "bear-off" : "race";
  if (either(playsBackGame)) return "back-game";
  if (isHome) return "bear-off";
  if (either(blitzes)) return "blitz";
  if (move <= OPENING.moves && Math.min(mover.pips, other.pips) >= OPENING.pips) return "opening";
  if (either(holds)) return "holding-game";
  if (either(primes)) return "prime";
  return hasHighAnchor(mover) && hasHighAnchor(other) ? "holding-game" : "other";
}
