// How good a position is for a team.
import { houseLimit, SAME_LENGTH } from "../end/geometry";
import { sharedRink } from "../physics/rink";
import { findViolation, type ThrowContext } from "../play/guard-rules";
import { METRES_PER_INCH } from "../sheet";
import type { Shot, Stones, Team } from "../types";

/** One throw to be chosen. */
export interface Decision extends ThrowContext {
  readonly stones: Stones;
  /** How much the thrower wants a position, larger for better. */
  readonly judge: (stones: Stones) => number;
}

/** The score as the stones lie: the team's points, or the opponent's as a negative number. */
export function countFor(stones: Stones, team: Team): number {
  const limit = houseLimit(METRES_PER_INCH) + 2 * SAME_LENGTH;
  // Squared distances spare the roots, and chance never lands within a rounding of a tie.
  let own = limit * limit;
  let theirs = own;
  for (const stone of stones) {
    if (!stone) continue;
    const square = stone.x * stone.x + stone.y * stone.y;
    if (stone.team === team) own = Math.min(own, square);
    else theirs = Math.min(theirs, square);
  }
  const bar = Math.max(own, theirs);
  let count = 0;
  for (const stone of stones) {
    if (stone && stone.x * stone.x + stone.y * stone.y < bar) count += stone.team === team ? 1 : -1;
  }
  return count;
}

/** The team's stones in the house less the opponent's, each weighed from 1 at the pin to 0 outside. */
export function houseBalance(stones: Stones, team: Team): number {
  const limit = houseLimit(METRES_PER_INCH);
  let balance = 0;
  for (const stone of stones) {
    if (!stone) continue;
    const weight = 1 - Math.sqrt(stone.x * stone.x + stone.y * stone.y) / limit;
    if (weight > 0) balance += stone.team === team ? weight : -weight;
  }
  return balance;
}

/** The position after a throw and the rules, where the opponent takes its choice after a tick. */
export function playByRules(decision: Decision, shot: Shot): Stones {
  const after = sharedRink().play(decision.stones, shot);
  const violation = findViolation(decision, decision.stones, after);
  if (!violation) return after;
  const restored = [...decision.stones, null];
  return violation === "no-tick" && decision.judge(after) < decision.judge(restored)
    ? after
    : restored;
}
