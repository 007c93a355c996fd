import {
  type ColumnRoles,
  checkOptions,
  InputError,
  parseNumber,
  show,
  type Warning,
} from "@games/internal";
import {
  type Column,
  checkStatements,
  findHeader,
  type Mapping,
  mapByOrder,
  reportColumns,
  type Statement,
  type Vocabulary,
} from "@games/internal/columns";
import {
  eachRow,
  openTable,
  type Row,
  rowsUnder,
  type TableInput,
  topRows,
} from "@games/internal/table";
import { findTile } from "../sets/sets";
import type { MapPlacement } from "../types";

const LARGEST_FILE = 10e6;
const ROLES = ["tile", "x", "y", "rotation"] as const;

type Role = (typeof ROLES)[number];
type Columns = Record<Role, number>;

const VOCABULARY: Vocabulary<Role> = [
  { role: "tile", heading: /^(tile|kind)$/ },
  { role: "x", heading: /^x$/ },
  { role: "y", heading: /^y$/ },
  { role: "rotation", heading: /^(rotation|rot|turns)$/ },
];

/** Options of `parsePlacements`. */
export interface ParsePlacementsOptions {
  /** What some columns hold: `tile`, `x`, `y`, `rotation` or `ignore`. */
  readonly columns?: ColumnRoles | undefined;
}

/** What `parsePlacements` reads. */
export interface PlacementTable {
  placements: MapPlacement[];
  /** What each column was taken for. */
  columns: Column[];
  warnings: Warning[];
}

/** Without a header, the table starts at the first row with two numbers, at its first cell. */
function findBareTable(rows: readonly Row[], statements: readonly Statement[]) {
  const isNumber = (cell: string) => parseNumber(cell) !== undefined;
  const start = Math.max(
    0,
    rows.findIndex(({ cells }) => cells.filter(Boolean).slice(0, 4).filter(isNumber).length > 1),
  );
  const { cells } = rows[start]!;
  const margin = cells.filter(Boolean).length < ROLES.length ? 0 : cells.findIndex(Boolean);
  const order = [...new Array<"ignore">(margin).fill("ignore"), ...ROLES];
  return {
    above: rows.slice(0, start),
    mapping: mapByOrder(rows.slice(start), order, VOCABULARY, statements),
  };
}

function columnsOf(mapping: Mapping<Role>): Columns {
  const missing = ROLES.find((role) => !mapping.has(role));
  if (!missing) return mapping.indexes() as Columns;
  const reason = `the header has no ${missing} column; expected tile, x, y, rotation`;
  const [other] = mapping.unknown();
  if (other)
    throw mapping.ambiguous(`${reason}, or say which it is`, other, missing, "missing-column");
  throw new InputError("missing-column", reason, {
    line: mapping.header.line || undefined,
    field: missing,
  });
}

function readPlacement({ line, cells }: Row, columns: Columns): MapPlacement {
  const read = (field: keyof Columns, expected: string, isValid: (value: number) => boolean) => {
    const cell = cells[columns[field]] ?? "";
    // "1,000" is a thousand to some and one to others.
    const value = /[.,]\d{3}$/.test(cell) ? undefined : parseNumber(cell);
    if (value !== undefined && isValid(value)) return value;
    const reason = `${field} is ${cell ? show(cell) : "missing"}; expected ${expected}`;
    throw new InputError("bad-number", reason, { line, field });
  };
  return {
    tile: findTile(cells[columns.tile] ?? "", { line, field: "tile" }).id,
    x: read("x", "a whole number", Number.isSafeInteger),
    y: read("y", "a whole number", Number.isSafeInteger),
    rotation: read("rotation", "0 to 3 quarter turns", (turns) => [0, 1, 2, 3].includes(turns)),
    line,
  };
}

/**
 * Reads a table with the columns tile, x, y and rotation; without a header, in that order. The
 * limit is 10 MB.
 *
 * @param input The bytes or text of a CSV file, or its rows of cells.
 * @param options The roles of columns whose headings are not the usual ones.
 */
export function parsePlacements(
  input: TableInput,
  options: ParsePlacementsOptions = {},
): PlacementTable {
  const statements = checkStatements(
    checkOptions(options, "options", ["columns"]).columns,
    VOCABULARY,
  );
  const table = openTable(input, LARGEST_FILE);
  const isJson = typeof table === "string" && /^\s*[[{]/.test(table);
  const rows = isJson ? [] : topRows(eachRow(table));
  if (rows.length === 0) {
    const reason = `the input is ${isJson ? "JSON and no table" : "empty"}; expected rows of tile, x, y, rotation`;
    throw new InputError("no-table", reason);
  }
  const header = findHeader(
    table,
    VOCABULARY,
    statements,
    (found) => found.has("x") && found.has("y"),
  );
  const { above, mapping } = header ?? findBareTable(rows, statements);
  const { columns, warnings } = reportColumns([mapping], statements);
  const indexes = columnsOf(mapping);
  for (const { line, cells } of above) {
    if (!header) {
      const message = `took ${show(cells.filter(Boolean).join(" "))} for a title, not a placement`;
      warnings.push({ code: "skipped-row", message, line });
    } else if ([indexes.x, indexes.y].every((at) => parseNumber(cells[at] ?? "") !== undefined)) {
      const reason = "this placement stands above the header; move it below";
      throw new InputError("row-above-header", reason, { line });
    }
  }

  const placements: MapPlacement[] = [];
  const width = header ? mapping.columns.length : Math.max(...Object.values(indexes)) + 1;
  let long: Row | undefined;
  for (const row of header ? rowsUnder(mapping.header, table) : eachRow(table)) {
    if (row.line <= (above.at(-1)?.line ?? 0)) continue;
    placements.push(readPlacement(row, indexes));
    if (row.cells.findLastIndex(Boolean) >= width) long ??= row;
  }
  const message = `cells after column ${width} are ignored`;
  if (long) warnings.push({ code: "extra-cells", message, line: long.line });
  return { placements, columns, warnings };
}
