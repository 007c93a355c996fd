import { percent } from "@games/internal";
import { gradeOf, POINTS_A_WIN } from "./grades";
import type { ReviewedMove } from "./types";

/**
 * A reviewed move's grade and cost, such as `mistake, 4.2 points lost`. Near the end it is judged by
 * the win, as in `blunder, wins 50% instead of 100%`.
 *
 * @param move One of a review's `moves`.
 */
export function describeVerdict(move: ReviewedMove): string {
  const { grade, loss, nearEnd, exact, winRate, bestWinRate } = move;
  if (grade === "best") return "the best move";
  const [wins, best] = [winRate, bestWinRate].map((each) => percent(each, { isEstimate: !exact }));
  const isForChance = nearEnd && gradeOf(POINTS_A_WIN * (bestWinRate - winRate)) === grade;
  if (isForChance && wins !== best) return `${grade}, wins ${wins} instead of ${best}`;
  return `${grade}, ${loss.toFixed(1)} points lost`;
}
