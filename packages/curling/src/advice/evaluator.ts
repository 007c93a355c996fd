// What the search needs to know of the positions that a throw may leave.
import { houseLimit, SAME_LENGTH } from "../rules/geometry";
import { METRES_PER_INCH, STONES_PER_TEAM } from "../sheet";
import type { Stones, Team } from "../types";

/** A number for each result of an end, by the hammer team's points plus `BLANK`. */
export type ByResult = Float64Array;
export const BLANK = 8;
export const RESULTS = 17;

export interface Evaluator {
  /** The work of one call, in the units of a budget. */
  readonly cost: number;
  /** The chance of each result from a position, in an array that the next call may overwrite. */
  chances(stones: Stones): ByResult;
  /** How good a position is for the team with the hammer. */
  value(stones: Stones): number;
}

/** The stakes of an end that is played for points. */
export function pointStakes(): ByResult {
  return Float64Array.from({ length: RESULTS }, (_, at) => at - STONES_PER_TEAM);
}

/** The chances of an end whose result is known: so many points for the team with the hammer. */
export function certainOf(points: number): ByResult {
  const chances = new Float64Array(RESULTS);
  chances[BLANK + points] = 1;
  return chances;
}

export function expectation(chances: ByResult, stakes: ByResult): number {
  let sum = 0;
  for (let at = 0; at < RESULTS; at++) sum += chances[at]! * stakes[at]!;
  return sum;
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

// It only breaks ties, so that an open draw goes to the button.
const WORTH_OF_A_METRE = 1e-6;

/** Judges the position after the last stone, which needs no forecast. */
export function finalCount(hammer: Team, stakes: ByResult): Evaluator {
  const chances = new Float64Array(RESULTS);
  return {
    cost: 1,
    chances(stones) {
      chances.fill(0)[BLANK + countFor(stones, hammer)] = 1;
      return chances;
    },
    value(stones) {
      const shooter = stones[stones.length - 1];
      const astray = shooter ? Math.sqrt(shooter.x * shooter.x + shooter.y * shooter.y) : 2;
      return stakes[BLANK + countFor(stones, hammer)]! - WORTH_OF_A_METRE * astray;
    },
  };
}
