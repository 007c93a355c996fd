// Stones as rows of CSV, with or without a header.
import { cleanName, InputError, parseNumber, show, type Warning } from "@games/internal";
import {
  findCommentedHeader,
  findHeader,
  type Header,
  headingKey,
  type Row,
  readRows,
} from "@games/internal/table";
import type { Stone, Unit } from "../types";
import {
  asProblem,
  LABELS,
  type RawEnds,
  type RecordedEnd,
  readStone,
  teamNamed,
} from "./recorded-end";
import { refuseTooMany } from "./text";
import { readUnit } from "./units";

const HEADINGS = {
  x: /^(pos(ition)? ?)?x( ?(pos(ition)?|coord(inate)?))?( ?(in )?(in(ch(es)?)?|ft|feet|[cm]?m|(centi|milli)?met(re|er)s?|px))?$/,
  y: /^(pos(ition)? ?)?y( ?(pos(ition)?|coord(inate)?))?( ?(in )?(in(ch(es)?)?|ft|feet|[cm]?m|(centi|milli)?met(re|er)s?|px))?$/,
  color: /^(stone |team )?colou?r$/,
  team: /^team$/,
  unit: /^units?$/,
  event: /^event( ?id)?$/,
  game: /^(game|match)( ?(id|no|number))?$/,
  end: /^end( ?(id|no|number))?$/,
};
const BEFORE_UNIT = /^[^xy]*[xy] ?(pos(ition)?|coord(inate)?)? ?(in )?/;
const DECIMAL_COMMA_HINT = "if it has decimal commas, separate the cells with semicolons";
const MOST_TITLE_ROWS = 200;

type StoneHeader = Header<keyof typeof HEADINGS>;

const isNumber = (cell: string) => parseNumber(cell) !== undefined;

function looksLikeStone({ cells }: Row): boolean {
  const numbers = cells.filter(isNumber).length;
  return numbers >= 2 || (cells.length > 2 && teamNamed(cells[2]) !== undefined);
}

/** The unit in the headings of x and y, or in a column of its own. */
function statedUnit({ row, columns, below }: StoneHeader): Unit | undefined {
  const [x, y] = [columns.x!, columns.y!].map((column) =>
    readUnit(headingKey(row.cells[column]!).replace(BEFORE_UNIT, ""), row.line),
  );
  if (x && y && x !== y) {
    const reason = `x is in ${x} and y in ${y}; give both in one unit`;
    throw new InputError("wrong-unit", reason, { line: row.line });
  }
  let unit = x ?? y;
  for (const { line, cells } of columns.unit === undefined ? [] : below) {
    const word = cells[columns.unit!];
    const own = word === row.cells[columns.unit!] ? undefined : readUnit(word, line);
    unit ??= own;
    if (own && own !== unit) {
      const reason = `this row is in ${own} and those above in ${unit}; give all in one unit`;
      throw new InputError("wrong-unit", reason, { line });
    }
  }
  return unit;
}

function readHeadedRow({ line, cells }: Row, { row, columns }: StoneHeader): Stone | undefined {
  if (cells.slice(row.cells.length).some(Boolean)) {
    const reason = `the row has more cells than the header; ${DECIMAL_COMMA_HINT}`;
    throw new InputError("bad-row", reason, { line });
  }
  const values = [columns.x, columns.y, columns.color ?? columns.team].map((at) => cells[at!]);
  // An end's number alone says that no stone is in play.
  const isLabelled = cells[columns.end ?? -1];
  return isLabelled && !values.some(Boolean) ? undefined : readStone(values, { line });
}

function refuseBadHeader({ row, columns, above }: StoneHeader): void {
  if (columns.team === undefined && columns.color === undefined) {
    const reason = "the header has no team column; expected x, y, team";
    throw new InputError("missing-column", reason, { line: row.line, field: "team" });
  }
  const early = above.find(({ cells }) => cells.some(isNumber) && cells.some(teamNamed));
  if (early) {
    const reason = `a stone stands above the header on line ${row.line}; move it below`;
    throw new InputError("bad-row", reason, { line: early.line });
  }
}

function readHeaded(header: StoneHeader): RecordedEnd[] {
  refuseBadHeader(header);
  const labelled = LABELS.filter((label) => header.columns[label] !== undefined);
  const heading = header.row.cells.join();
  const ends = new Map<string, RecordedEnd & { stones: Stone[]; error?: Warning }>();
  let labels: string[] = [];
  for (const row of header.below) {
    if (row.cells.join() === heading) continue;
    // A spreadsheet often gives a label once, and leaves the cells under it empty.
    labels = labelled.map(
      (label, at) => cleanName(row.cells[header.columns[label]!] ?? "") || (labels[at] ?? ""),
    );
    const key = labels.join("\n");
    const end = ends.get(key) ?? {
      ...Object.fromEntries(labelled.map((label, at) => [label, labels[at]])),
      line: row.line,
      stones: [],
    };
    refuseTooMany(ends.set(key, end).size, "end");
    if (end.error) continue;
    try {
      const stone = readHeadedRow(row, header);
      if (stone) end.stones.push(stone);
    } catch (error) {
      Object.assign(end, { error: asProblem(error), stones: [] });
    }
  }
  return ends.size > 0 ? [...ends.values()] : [{ stones: [] }];
}

function readBareRow({ line, cells }: Row): Stone {
  const filled = cells.slice(cells.findIndex(Boolean));
  if (filled.filter(isNumber).length > 2) {
    const reason = `the row has more numbers than x and y; add a header that names the columns or, ${DECIMAL_COMMA_HINT}`;
    throw new InputError("bad-row", reason, { line });
  }
  const [first, ...rest] = filled;
  return readStone(teamNamed(first) ? [rest[0], rest[1], first] : filled, { line });
}

function readBare(rows: readonly Row[]): Pick<RawEnds, "ends" | "warnings"> {
  const start = rows.slice(0, MOST_TITLE_ROWS).findIndex(looksLikeStone);
  if (start < 0) {
    const reason = "found no stones; expected rows of x, y, team (or [] for an empty house)";
    throw new InputError("no-stones", reason, { line: rows[0]?.line });
  }
  return {
    ends: [{ stones: rows.slice(start).map(readBareRow) }],
    warnings: rows.slice(0, start).map(({ line, cells }) => ({
      code: "skipped-row",
      message: `took ${show(cells.filter(Boolean).join(" "))} for a title, not a stone`,
      line,
    })),
  };
}

export function readStoneTable(text: string): RawEnds {
  const rows = readRows(text);
  const header =
    findHeader(rows, HEADINGS, ["x", "y"]) ?? findCommentedHeader(text, rows, HEADINGS, ["x", "y"]);
  if (!header) return { ...readBare(rows), unit: "in", isUnitStated: false };
  const unit = statedUnit(header);
  return {
    ends: readHeaded(header),
    unit: unit ?? "in",
    isUnitStated: Boolean(unit),
    warnings: [],
  };
}
