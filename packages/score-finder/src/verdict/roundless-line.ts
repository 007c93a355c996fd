// What arithmetic can say of a line whose round is not known, as a junior's at 15 m often is not.
import { unlessRefused } from "@games/internal";
import { sentence } from "../count/why-no-card";
import { Memo } from "../memo";
import { totalOf } from "../query/by-pass";
import { plainFault } from "./check-result";
import type { ScoredLine } from "./line-passes";

/** A sentence on why a line is impossible on any round that its headings allow, if it is. */
export function faultOnAnyRound(line: ScoredLine): string | undefined {
  const { mismatch, score, distancesM, subtotals = [], shots, tens, xCount, nines, rings } = line;
  if (mismatch || !distancesM) return mismatch && sentence(mismatch);
  const sum = totalOf(subtotals);
  if (subtotals.length > 1 && !subtotals.includes(null) && sum > 0 && sum !== score)
    return `The subtotals ${subtotals.join(" + ")} make ${sum}, not ${score}.`;
  // Tens, with no ring above them, are of a ten-zone face, whatever its size.
  if (!shots || !tens || rings) return undefined;
  return unlessRefused(() => plainFault({ score, shots, tens, xCount, nines }, new Memo()));
}
