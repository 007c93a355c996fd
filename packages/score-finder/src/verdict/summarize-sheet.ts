import { checkArray, plural } from "@games/internal";
import type { CheckedLine } from "./check-sheet";

const MOST_DOUBTFUL_FIRST = ["impossible", "surprising", null, "ordinary"] as const;

/** A checked sheet, as a person reads it. */
export interface SheetSummary {
  /** The impossible lines, then the surprising, the unchecked and the ordinary. */
  readonly lines: readonly CheckedLine[];
  /** How many have each verdict, as `5 lines: 1 impossible, 4 ordinary`. */
  readonly text: string;
}

/**
 * The lines that `checkSheet` gave with those that need a look first, and a count of each verdict.
 *
 * @param lines As `checkSheet` gave them.
 */
export function summarizeSheet(lines: readonly CheckedLine[]): SheetSummary {
  checkArray(lines, "lines");
  const groups = MOST_DOUBTFUL_FIRST.map((verdict) =>
    lines.filter((line) => line.verdict === verdict),
  ).filter((group) => group.length > 0);
  const counts = groups.map((group) => {
    const word = group[0]!.verdict ?? "unchecked";
    return plural(group.length, word, word);
  });
  const tally = `${plural(lines.length, "line")}: ${counts.join(", ")}`;
  return { lines: groups.flat(), text: lines.length > 0 ? tally : "No line has a score" };
}
