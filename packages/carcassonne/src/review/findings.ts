// A chance that a player missed on several turns is one finding.
import { groupBy } from "@games/internal";
import { severityOf } from "./grades";
import type { ReviewedMove } from "./types";

/** Within a grade, a chance of winning that was surely lost counts for more than points. */
function byCost(a: ReviewedMove, b: ReviewedMove): number {
  const chanceLost = (move: ReviewedMove) => (move.exact ? move.bestWinRate - move.winRate : 0);
  return (
    severityOf(b.grade) - severityOf(a.grade) || chanceLost(b) - chanceLost(a) || b.loss - a.loss
  );
}

/** The moves that were worse than good, grouped by the chance that they missed, the costliest first. */
export function findingsIn(moves: readonly ReviewedMove[]): ReviewedMove[][] {
  const flagged = moves.filter(({ grade }) => severityOf(grade) > 0).sort(byCost);
  return [...groupBy(flagged, ({ player, best }) => `${player} ${best.x} ${best.y}`).values()];
}
