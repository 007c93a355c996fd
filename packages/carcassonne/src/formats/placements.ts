import {
  decodeText,
  InputError,
  parseNumber,
  show,
  type TextInput,
  type Warning,
} from "@games/internal";
import {
  eachRow,
  findCommentedHeader,
  findHeader,
  type Row,
  rowsUnder,
  topRows,
} from "@games/internal/table";
import { findTile } from "../sets/sets";
import type { MapPlacement } from "../types";

const LARGEST_FILE = 10e6;
const HEADINGS = { tile: /^(tile|kind)$/, x: /^x$/, y: /^y$/, rotation: /^(rotation|rot|turns)$/ };
const NAMES = ["tile", "x", "y", "rotation"] as const;

type Columns = Record<(typeof NAMES)[number], number>;

/** What `parsePlacements` reads. */
export interface PlacementTable {
  placements: MapPlacement[];
  warnings: Warning[];
}

/** Without a header, the table starts at the first row with two numbers, at its first cell. */
function findBareTable(rows: readonly Row[]): { titles: Row[]; columns: Columns } {
  const isNumber = (cell: string) => parseNumber(cell) !== undefined;
  const start = rows.findIndex(
    ({ cells }) => cells.filter(Boolean).slice(0, 4).filter(isNumber).length > 1,
  );
  const titles = rows.slice(0, Math.max(start, 0));
  const { cells } = rows[titles.length]!;
  const tile = cells.filter(Boolean).length < NAMES.length ? 0 : cells.findIndex(Boolean);
  return { titles, columns: { tile, x: tile + 1, y: tile + 2, rotation: tile + 3 } };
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
 */
export function parsePlacements(input: TextInput): PlacementTable {
  const text = decodeText(input, LARGEST_FILE);
  const rows = /^\s*[[{]/.test(text) ? [] : topRows(eachRow(text));
  if (rows.length === 0) {
    const reason = `the input is ${text.trim() ? "no table" : "empty"}; expected rows of tile, x, y, rotation`;
    throw new InputError("no-table", reason);
  }
  const header =
    findHeader(rows, HEADINGS, ["x", "y"]) ?? findCommentedHeader(text, rows, HEADINGS, ["x", "y"]);
  const missing = header && NAMES.find((name) => header.columns[name] === undefined);
  if (missing) {
    const reason = `the header has no ${missing} column; expected tile, x, y, rotation`;
    throw new InputError("missing-column", reason, { line: header.row.line, field: missing });
  }
  const { titles, columns } = header
    ? { titles: [], columns: header.columns as Columns }
    : findBareTable(rows);
  const isData = ({ cells }: Row) =>
    [columns.x, columns.y].every((column) => parseNumber(cells[column] ?? "") !== undefined);
  const stray = header?.above.find(isData);
  if (stray) {
    const reason = "this placement stands above the header; move it below";
    throw new InputError("row-above-header", reason, { line: stray.line });
  }

  const placements: MapPlacement[] = [];
  const width = header?.row.cells.length ?? columns.rotation + 1;
  let long: Row | undefined;
  for (const row of header ? rowsUnder(header.row, text) : eachRow(text)) {
    if (titles.length > 0 && row.line <= titles.at(-1)!.line) continue;
    placements.push(readPlacement(row, columns));
    if (row.cells.findLastIndex(Boolean) >= width) long ??= row;
  }
  const message = `cells after column ${width} are ignored`;
  const warnings = titles.map(({ line, cells }) => ({
    code: "skipped-row",
    message: `took ${show(cells.filter(Boolean).join(" "))} for a title, not a placement`,
    line,
  }));
  if (long) warnings.push({ code: "extra-cells", message, line: long.line });
  return { placements, warnings };
}
