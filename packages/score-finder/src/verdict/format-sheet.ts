import {
  type Cell,
  checkArray,
  checkNumber,
  checkObject,
  checkString,
  formatCsv,
} from "@games/internal";
import type { CheckedLine } from "./check-sheet";
import { checkResultLine } from "./line-query";

const COUNTS = ["tens", "xCount", "nines", "hits", "golds"] as const;

function rowOf(line: CheckedLine, field: string): Cell[] {
  checkResultLine(line, field);
  const { verdict, handicap, likely, reasons } = line;
  return [
    checkNumber(line.line, `${field}.line`),
    checkString(line.name, `${field}.name`),
    checkString(line.heading, `${field}.heading`),
    line.round ?? "",
    line.score,
    line.subtotals?.map((subtotal) => subtotal ?? "?").join(" + ") ?? "",
    ...COUNTS.map((count) => line[count] ?? ""),
    verdict === null ? "unchecked" : checkString(verdict, `${field}.verdict`),
    handicap === null ? "" : checkNumber(handicap, `${field}.handicap`),
    likely === null
      ? ""
      : checkString(checkObject(likely, `${field}.likely`).text, `${field}.likely.text`),
    checkArray(reasons, `${field}.reasons`)
      .map((reason) => checkString(reason, `${field}.reasons`))
      .join(" "),
  ];
}

/** The lines that `checkSheet` gave, as CSV for a spreadsheet. */
export function formatSheet(lines: readonly CheckedLine[]): string {
  const header = ["line", "name", "heading", "round", "score", "subtotals", ...COUNTS];
  const rows = Array.from(checkArray(lines, "lines"), (line, at) => rowOf(line, `lines[${at}]`));
  return formatCsv([[...header, "verdict", "handicap", "card", "reasons"], ...rows]);
}
