// What a search needs to know of a position, whoever says it.
import type { Engine } from "../engine/engine";

/** How a position will end. It is overwritten by the next evaluation. */
export interface Outlook {
  /**
   * Each player's expected final points, give or take an amount that is the same for all. One who has
   * resigned has -Infinity, and so is nobody's rival.
   */
  readonly points: Float64Array;
  /** A lead of this many points wins e times as often as it loses. */
  readonly spread: number;
}

/** Judges a position between two turns, with tiles left and none yet in hand. */
export interface Evaluator {
  /** `hasSameTiles` promises that only figures and scores differ from the last position judged. */
  evaluate(engine: Engine, hasSameTiles?: boolean): Outlook;
}

/** A player's expected final lead over the best of the others, whoever that turns out to be. */
export function leadIn({ points, spread }: Outlook, player: number): number {
  if (points.length === 2) return points[player]! - points[1 - player]!;
  let best = -Infinity;
  for (let other = 0; other < points.length; other++) {
    if (other !== player) best = Math.max(best, points[other]!);
  }
  let weight = 0;
  for (let other = 0; other < points.length; other++) {
    if (other !== player) weight += Math.exp((points[other]! - best) / spread);
  }
  return points[player]! - best - spread * Math.log(weight);
}

/** The chance of winning with an expected lead. */
export function winChance(lead: number, spread: number): number {
  return 1 / (1 + Math.exp(-lead / spread));
}
