import { type Cell, checkArray, formatCsv } from "@games/internal";
import type { CheckedLine } from "./check-sheet";

const COUNTS = ["tens", "xCount", "nines", "hits", "golds"] as const;

function subtotalsText({ subtotals = [], scoreText }: CheckedLine): string {
  const tenths = scoreText.includes(".") ? ".0" : "";
  return subtotals
    .map((subtotal) => (Number.isInteger(subtotal) ? subtotal + tenths : (subtotal ?? "?")))
    .join(" + ");
}

function rowOf(line: CheckedLine): Cell[] {
  return [
    line.line,
    line.name,
    line.heading,
    line.round ?? "",
    line.scoreText,
    subtotalsText(line),
    // Beside elevens, the tens are a ring of their own.
    ...COUNTS.map((count) => line[count] ?? (count === "tens" ? line.rings?.[10] : "") ?? ""),
    line.verdict ?? "unchecked",
    line.handicap ?? "",
    line.likely?.text ?? "",
    [...line.reasons, ...line.notes].join(" "),
  ];
}

/**
 * The lines that `checkSheet` gave, as CSV for a spreadsheet.
 *
 * @param lines As `checkSheet` gave them.
 */
export function formatSheet(lines: readonly CheckedLine[]): string {
  const header = ["line", "name", "heading", "round", "score", "subtotals", ...COUNTS];
  const rows = checkArray(lines, "lines").map(rowOf);
  return formatCsv([[...header, "verdict", "handicap", "card", "reasons"], ...rows]);
}
