// Stones as rows of CSV, with or without a header.
import { InputError, parseNumber, show, type Warning } from "@games/internal";
import {
  eachRow,
  findCommentedHeader,
  findHeader,
  type Header,
  headingKey,
  type Row,
  rowsUnder,
  topRows,
} from "@games/internal/table";
import { STONES_PER_TEAM } from "../../sheet";
import type { Stone, Unit } from "../../types";
import { END, EVENT, GAME, labelReader, refuseTooManyLabels, SHOT } from "../labels";
import {
  asProblem,
  LABELS,
  type RawEnds,
  type RecordedEnd,
  readStone,
  teamNamed,
} from "../recorded-end";
import { refuseTooMany } from "../text";
import { readUnit } from "../units";

export const STONE_HEADINGS = {
  x: /^(pos(ition)? ?)?x( ?(pos(ition)?|coord(inate)?))?( ?(in )?(in(ch(es)?)?|ft|feet|[cm]?m|(centi|milli)?met(re|er)s?|px))?$/,
  y: /^(pos(ition)? ?)?y( ?(pos(ition)?|coord(inate)?))?( ?(in )?(in(ch(es)?)?|ft|feet|[cm]?m|(centi|milli)?met(re|er)s?|px))?$/,
  color: /^(stone |team )?colou?r$/,
  team: /^team$/,
  unit: /^units?$/,
  event: EVENT,
  game: GAME,
  end: END,
  shot: SHOT,
};
const BEFORE_UNIT = /^[^xy]*[xy] ?(pos(ition)?|coord(inate)?)? ?(in )?/;
const LARGE_TABLE = 5e6;
const DECIMAL_COMMA_HINT = "if it has decimal commas, separate the cells with semicolons";

type StoneHeader = Header<keyof typeof STONE_HEADINGS>;

const isNumber = (cell: string) => parseNumber(cell) !== undefined;

function looksLikeStone({ cells }: Row): boolean {
  const numbers = cells.filter(isNumber).length;
  return numbers >= 2 || (cells.length > 2 && teamNamed(cells[2]) !== undefined);
}

/** The unit in the headings of x and y, or in a column of its own. */
export function statedUnit(
  { row, columns }: Pick<StoneHeader, "row" | "columns">,
  text: string,
): Unit | undefined {
  const [x, y] = [columns.x!, columns.y!].map((column) =>
    readUnit(headingKey(row.cells[column]!).replace(BEFORE_UNIT, ""), row.line),
  );
  if (x && y && x !== y) {
    const reason = `x is in ${x} and y in ${y}; give both in one unit`;
    throw new InputError("wrong-unit", reason, { line: row.line });
  }
  let unit = x ?? y;
  for (const { line, cells } of columns.unit === undefined ? [] : rowsUnder(row, text)) {
    const own = readUnit(cells[columns.unit!], line);
    unit ??= own;
    if (own && own !== unit) {
      const reason = `this row is in ${own} and those above in ${unit}; give all in one unit`;
      throw new InputError("wrong-unit", reason, { line });
    }
  }
  return unit;
}

export function readHeadedRow(
  { line, cells }: Row,
  { row, columns }: Pick<StoneHeader, "row" | "columns">,
): Stone | undefined {
  if (cells.findLastIndex(Boolean) >= row.cells.length) {
    const reason = `the row has more cells than the header; ${DECIMAL_COMMA_HINT}`;
    throw new InputError("bad-row", reason, { line });
  }
  const values = [columns.x, columns.y, columns.color ?? columns.team].map((at) => cells[at!]);
  // An end's number alone says that no stone is in play.
  const isLabelled = cells[columns.end ?? -1] || cells[columns.shot ?? -1];
  return isLabelled && !values.some(Boolean) ? undefined : readStone(values, { line });
}

export function refuseBadHeader({ row, columns, above }: Omit<StoneHeader, "below">): void {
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

/** A ninth stone is refused here, where its line is known. */
function addStone(stones: Stone[], stone: Stone, line: number): void {
  const isFull =
    stones.length >= STONES_PER_TEAM &&
    stones.filter(({ team }) => team === stone.team).length === STONES_PER_TEAM;
  if (isFull) {
    const reason = `stone ${stones.length + 1} is a ninth ${stone.team} stone; a team has at most eight`;
    throw new InputError("too-many-stones", reason, { line });
  }
  stones.push(stone);
}

export function readShotNumber(cell: string, line: number): number {
  const number = parseNumber(cell);
  if (Number.isSafeInteger(number) && number! >= 0) return number!;
  const reason = `shot ${cell ? show(cell) : "is missing"}${cell ? " is not a whole number" : ""}; expected its number in the end`;
  throw new InputError("bad-number", reason, { line, field: "shot" });
}

type OpenEnd = RecordedEnd & { stones: Stone[]; thrown?: number; error?: Warning };

/** With a shot column, the rows of each shot are a position of their own, and the last one stands. */
function readHeaded(header: StoneHeader, text: string): Pick<RawEnds, "ends" | "warnings"> {
  refuseBadHeader(header);
  const { columns } = header;
  const labelled = LABELS.filter((label) => columns[label] !== undefined);
  const labelColumns = labelled.map((label) => columns[label]!);
  if (text.length > LARGE_TABLE)
    refuseTooManyLabels(rowsUnder(header.row, text), labelColumns, "end");
  const labelsOf = labelReader(labelColumns);
  const ends = new Map<string, OpenEnd>();
  let hasEarlierShots = false;
  for (const row of rowsUnder(header.row, text)) {
    const { key, labels } = labelsOf(row);
    let end = ends.get(key);
    if (!end) {
      const named = Object.fromEntries(labelled.map((label, at) => [label, labels[at]]));
      end = Object.assign(named, { line: row.line, stones: [] });
      refuseTooMany(ends.set(key, end).size, "end");
    }
    if (end.error) continue;
    try {
      const cell = row.cells[columns.shot ?? -1];
      const shot = cell ? readShotNumber(cell, row.line) : end.thrown;
      if (shot !== undefined && shot !== end.thrown) {
        hasEarlierShots ||= end.thrown !== undefined;
        if (shot < (end.thrown ?? 0)) continue;
        Object.assign(end, { thrown: shot, stones: [] });
      }
      const stone = readHeadedRow(row, header);
      if (stone) addStone(end.stones, stone, row.line);
    } catch (error) {
      Object.assign(end, { error: asProblem(error), stones: [] });
    }
  }
  const message = "the shot column gives several positions of an end; took the last";
  return {
    ends: ends.size > 0 ? [...ends.values()] : [{ stones: [] }],
    warnings: hasEarlierShots ? [{ code: "earlier-shots", message, field: "shot" }] : [],
  };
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

function readBare(top: readonly Row[], text: string): Pick<RawEnds, "ends" | "warnings"> {
  const start = top.findIndex(looksLikeStone);
  if (start < 0) {
    const reason = "found no stones; expected rows of x, y, team (or [] for an empty house)";
    throw new InputError("no-stones", reason, { line: top[0]?.line });
  }
  const stones: Stone[] = [];
  for (const row of eachRow(text))
    if (row.line >= top[start]!.line) addStone(stones, readBareRow(row), row.line);
  return {
    ends: [{ stones }],
    warnings: top.slice(0, start).map(({ line, cells }) => ({
      code: "skipped-row",
      message: `took ${show(cells.filter(Boolean).join(" "))} for a title, not a stone`,
      line,
    })),
  };
}

export function readStoneTable(text: string): RawEnds {
  const top = topRows(eachRow(text));
  const header =
    findHeader(top, STONE_HEADINGS, ["x", "y"]) ??
    findCommentedHeader(text, top, STONE_HEADINGS, ["x", "y"]);
  if (!header) return { ...readBare(top, text), unit: "in", isUnitStated: false };
  const unit = statedUnit(header, text);
  return { ...readHeaded(header, text), unit: unit ?? "in", isUnitStated: Boolean(unit) };
}
