// A sheet's columns for a menu, also where the sheet is refused for doubt about them.
import { checkOptions, cleanName, InputError, unlessRefused } from "@games/internal";
import { type Column, checkStatements, Mapping, reportColumns } from "@games/internal/columns";
import type { Row, TableInput } from "@games/internal/table";
import type { ParseResultsOptions } from "./parse-results";
import { type HeaderReading, readingsOf } from "./readings";
import { rowsOf } from "./rows";
import { Sample } from "./sample";
import { splitTables } from "./tables";
import { type SheetMapping, vocabulary } from "./vocabulary";

const CELLS_SHOWN = 3;

/** A column of a sheet, with what a person needs to say what it holds. */
export interface ListedColumn extends Column {
  /** What the option `columns` calls it: its heading, or `#3`. */
  readonly key: string;
  /** Its cells on the first three lines. */
  readonly cells: readonly string[];
  /** Whether its table is not read until its role is stated, as where two could be the score. */
  readonly isInDoubt: boolean;
}

type Listed = { mapping: SheetMapping } & Partial<HeaderReading>;

function columnsOf({ mapping, reading }: Listed): ListedColumn[] {
  const settling = reading instanceof InputError ? (reading.columns ?? {}) : {};
  const doubted = mapping.columns.find((column) => Object.hasOwn(settling, mapping.nameOf(column)));
  const isRepeated = reading instanceof InputError && reading.code === "repeated-column";
  const reported = reportColumns([mapping], []).columns;
  return mapping.columns.flatMap((column) => {
    const { index, role, source } = column;
    const cells = mapping.sample
      .slice(0, CELLS_SHOWN)
      .map((row) => cleanName(row.cells[index] ?? ""));
    const own = reported.find(({ number }) => number === index + 1);
    if (!own && !cells.some(Boolean)) return [];
    const isInDoubt = column === doubted || (isRepeated && role === doubted?.role);
    const key = mapping.nameOf(column);
    return { heading: "", role, source, number: index + 1, ...own, key, cells, isInDoubt };
  });
}

/** Where no row is known for a header, the columns go by their places. */
function byPlace(rows: readonly Row[], statements: ReturnType<typeof checkStatements>): Listed {
  const sample = new Sample([rows]).rows;
  const length = Math.max(0, ...sample.map(({ cells }) => cells.length));
  const header = { line: 0, cells: Array.from({ length }, () => "") };
  return { mapping: Object.assign(new Mapping(header, vocabulary(), statements), { sample }) };
}

/**
 * What `parseResults` takes each column for, as a list for each different header. It answers also
 * where that refuses the sheet for want of a score column, or for having two.
 *
 * @param input The sheet as text, bytes or rows of cells.
 * @param options The roles that are stated so far, as `parseResults` takes them.
 * @example
 * listColumns("Name,Score,Total\nAsh,561,570")[0].map(({ isInDoubt }) => isInDoubt); // => [false, true, true]
 */
export function listColumns(
  input: TableInput,
  options: Pick<ParseResultsOptions, "columns"> = {},
): ListedColumn[][] {
  const { columns } = checkOptions(options, "options", ["columns"]);
  const statements = checkStatements(columns, vocabulary());
  const { rows, form } = rowsOf(input);
  const split = unlessRefused(() => splitTables(rows, statements));
  // Names and scores that were picked out of running text are no columns of it.
  if (split?.arePairs) return [];
  const headers = split ? readingsOf(split.tables, statements, form) : [byPlace(rows, statements)];
  return [...new Set(headers)].filter(({ mapping }) => mapping.sample.length > 0).map(columnsOf);
}
