import {
  type ColumnRoles,
  checkOneOf,
  checkOptions,
  InputError,
  type Warning,
} from "@games/internal";
import { checkStatements, refuseUnheeded, reportColumns } from "@games/internal/columns";
import type { TableInput } from "@games/internal/table";
import type { Round } from "../../types";
import { type DateOrder, dateOrders } from "./dates";
import { splitDoubles } from "./doubles";
import { settleDates } from "./line-dates";
import { type Reading, readingsOf } from "./readings";
import { giveGoldsAsTens, markOwnRounds } from "./rounds-of-lines";
import { rowsOf } from "./rows";
import { isAmbiguous, SheetReader } from "./sheet-reader";
import { splitTables } from "./tables";
import type { Results } from "./types";
import { dropUnrecorded } from "./unrecorded";
import { type SheetMapping, vocabulary } from "./vocabulary";

/** How `parseResults` reads a sheet. */
export interface ParseResultsOptions {
  /** What some columns hold, in place of what their headings say, as `{ H: "hits" }`. */
  readonly columns?: ColumnRoles | undefined;
  /** How to read `04/10/2026`. By default the sheet's other dates must show it. */
  readonly dateOrder?: DateOrder | undefined;
  /** The round of the lines that have none. Here it only tells a double round from two halves of one. */
  readonly round?: string | Round | undefined;
}

const PAIRS: Warning = {
  code: "no-header",
  message: "there is no header, so only names followed by a score such as 479-34 are read",
};

function warnOfTable(refusal: InputError): Warning {
  const { line, field, reason } = refusal;
  const message = `the table is ${isAmbiguous(refusal) ? "not checked" : "left out"}: ${reason}`;
  return { code: "unread-table", line, ...(field && { field }), message };
}

/**
 * Reads a results sheet, as text or as rows of cells, up to 2 MB. Titles, class headings and
 * further headers may stand between the archers. A line that cannot be read has a `problem`.
 *
 * @param input CSV or text lined up with spaces, its bytes, or rows of cells.
 * @param options What settles its columns, its dates and its double rounds.
 * @example
 * parseResults("Name,Score,10+X,X\nAsh,650,24,9").lines; // => [{ line: 2, name: "Ash", heading: "", score: 650, tens: 24, xCount: 9 }]
 */
export function parseResults(input: TableInput, options: ParseResultsOptions = {}): Results {
  const { columns, dateOrder, round } = checkOptions(options, "options", [
    "columns",
    "dateOrder",
    "round",
  ]);
  if (dateOrder !== undefined) checkOneOf(dateOrder, "dateOrder", dateOrders);
  const statements = checkStatements(columns, vocabulary());
  const { rows, form } = rowsOf(input);
  const { top, tables, arePairs } = splitTables(rows, statements);
  const readings = readingsOf(tables, statements, form);
  refuseUnheeded(
    readings.map(({ mapping }) => mapping),
    statements,
  );

  const reader = new SheetReader(form === "lined-up");
  const { lines, refusals } = reader;
  const used = new Map<SheetMapping, Reading>();
  reader.readTop(top);
  for (const [at, { mapping, reading }] of readings.entries()) {
    const before = lines.length;
    reader.readTable(tables[at]!, { mapping, reading }, at + 1 < tables.length);
    if (lines.length > before && !(reading instanceof InputError)) used.set(mapping, reading);
  }
  // One table that cannot be read does not stop the others.
  if (used.size === 0) for (const refusal of refusals) throw refusal;

  const report = reportColumns([...used.keys()], []);
  const warnings = [
    ...(arePairs ? [{ ...PAIRS }] : []),
    ...report.warnings,
    ...[...used.values()].flatMap((reading) => reading.warnings),
    ...Array.from(refusals, warnOfTable),
    ...reader.log.warnings,
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  warnings.push(...dropUnrecorded(lines));
  markOwnRounds(lines);
  giveGoldsAsTens(lines);
  const dateWarnings = settleDates(reader.dates, dateOrder);
  const split = splitDoubles(lines, reader.doubles, round);
  return {
    lines: split.lines,
    columns: report.columns,
    warnings: [...warnings, ...split.warnings],
    dateWarnings,
  };
}
