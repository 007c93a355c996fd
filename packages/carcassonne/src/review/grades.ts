import type { Grade } from "./types";

/** The worst first, each with the least that it costs. */
const LEAST_COSTS = [
  { grade: "blunder", cost: 6 },
  { grade: "mistake", cost: 3 },
  { grade: "inaccuracy", cost: 1.5 },
] as const;

export const LEAST_FLAGGED = LEAST_COSTS[2].cost;
/** What a whole win costs, so that a lost chance of 10% is a mistake. It is about so in an even mid-game. */
export const POINTS_A_WIN = 30;
/** Solved chances are fractions such as 1/6, which rounding must not take below a grade's least. */
const ROUNDING = 1e-9;

/** What a move gave away against another. */
export interface Shortfall {
  readonly points: number;
  readonly chance: number;
}

/**
 * In points, the measure by which moves are graded and ordered. Near the end it is the chance of
 * winning, and points that decide nothing make an inaccuracy at the worst.
 */
export function costOf({ points, chance }: Shortfall, isNearEnd: boolean): number {
  if (!isNearEnd) return points;
  const forChance = POINTS_A_WIN * chance;
  const forPoints = Math.min(points, LEAST_FLAGGED + Math.tanh(points / POINTS_A_WIN));
  return Math.max(forChance, Math.min(forChance, 0) + forPoints);
}

export function gradeOf(cost: number): Grade {
  const found = LEAST_COSTS.find((least) => cost + ROUNDING >= least.cost);
  return found?.grade ?? (cost > 0 ? "good" : "best");
}

export const isFlagged = (grade: Grade) => grade !== "best" && grade !== "good";
export const isMistake = (grade: Grade) => grade === "mistake" || grade === "blunder";
