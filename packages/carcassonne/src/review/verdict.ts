import { percent } from "@games/internal";
import type { ReviewedMove } from "./types";

/**
 * A reviewed move's grade and cost, such as `mistake, 4.2 points lost`. A solved position is judged
 * by the win, as in `blunder, wins 50% instead of 100%`.
 */
export function describeVerdict(move: ReviewedMove): string {
  const { grade, loss, exact, winRate, bestWinRate } = move;
  if (grade === "best") return "the best move";
  if (!exact || winRate === bestWinRate) return `${grade}, ${loss.toFixed(1)} points lost`;
  return `${grade}, wins ${percent(winRate)} instead of ${percent(bestWinRate)}`;
}
