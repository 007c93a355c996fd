// How ends turn out in each state of a game. A format's one table is adjusted: each result's share
// is multiplied by the exponential of a few terms, whose weights are fitted to real games.

import { mostPoints } from "../rules/format-rules";
import type { Format } from "../types";
import { type Outcome, outcomesOf, outcomeTables } from "./outcome-table";

/** The weights of those terms. */
export interface Adjustment {
  /** For each point that the hammer team takes. */
  readonly level: number;
  /** The same, for each point of its lead: the team ahead is usually the better one. */
  readonly form: number;
  /** The same, early in a tied game, where the hammer has often been won by the better draw. */
  readonly tied: number;
  /** For how far a result helps the hammer team, in standard deviations, when it is a blank. */
  readonly blank: number;
}

/** As `pnpm train curling-odds DIR` prints them. */
export const ADJUSTMENTS: Readonly<Record<Format, Adjustment>> = {
  team: { level: 0.022, form: 0.02, tied: 0.199, blank: 0.299 },
  doubles: { level: 0.075, form: 0.054, tied: 0.161, blank: -0.009 },
};

// Beyond the edge of a table, each further point is so much rarer than the one before.
const TAIL = 0.2;
const LONGEST_GAME = 10;
const MOST_FORM = 4;
const MOST_DEVIATIONS = 1.5;

/** The format's table, with its first and last shares spread over every larger score too. */
export function usualOutcomes(format: Format): Outcome[] {
  const table = outcomesOf(outcomeTables[format], format);
  const most = mostPoints(format);
  return Array.from({ length: 2 * most + 1 }, (_, at) => {
    const points = at - most;
    const edge = table.find((outcome) => outcome.points >= points) ?? table.at(-1)!;
    const beyond = Math.abs(points - edge.points);
    const isSpread = (edge === table[0] || edge === table.at(-1)) && Math.abs(edge.points) < most;
    return { points, chance: isSpread ? edge.chance * (1 - TAIL) * TAIL ** beyond : edge.chance };
  });
}

/** The table of one state. `after` is the hammer team's chance of winning after each outcome. */
export function adjustedOutcomes(
  usual: readonly Outcome[],
  adjustment: Adjustment,
  lead: number,
  endsLeft: number,
  after: readonly number[],
): Outcome[] {
  const meanOf = (values: readonly number[]) =>
    usual.reduce((sum, { chance }, at) => sum + chance * values[at]!, 0);
  const mean = meanOf(after);
  const deviation = Math.sqrt(meanOf(after.map((chance) => (chance - mean) ** 2))) || 1;
  const within = (most: number, value: number) => Math.max(-most, Math.min(most, value));
  const perPoint =
    adjustment.level +
    adjustment.form * within(MOST_FORM, lead) +
    (lead === 0 ? adjustment.tied * (Math.min(endsLeft, LONGEST_GAME) / LONGEST_GAME) ** 2 : 0);
  const factors = usual.map(({ points }, at) => {
    const help = within(MOST_DEVIATIONS, (after[at]! - mean) / deviation);
    const steering = points === 0 ? adjustment.blank : 0;
    return Math.exp(perPoint * points + steering * help);
  });
  const total = meanOf(factors);
  return usual.map(({ points, chance }, at) => ({
    points,
    chance: (chance * factors[at]!) / total,
  }));
}
