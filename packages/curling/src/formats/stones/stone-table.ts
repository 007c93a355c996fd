// Stones as the rows of a table, with or without a header.
import { InputError, parseNumber, show, type Warning } from "@games/internal";
import { findHeader, type Header, mapByOrder, type Statement } from "@games/internal/columns";
import { eachRow, type Row, type Table, topRows } from "@games/internal/table";
import { STONES_PER_END, STONES_PER_TEAM } from "../../sheet";
import type { Stone } from "../../types";
import { commentsIn } from "../frame/units";
import { labelReader, refuseTooManyLabels } from "../labels";
import {
  asProblem,
  LABELS,
  type RawEnds,
  type RecordedEnd,
  readStone,
  teamNamed,
} from "../recorded-end";
import { refuseTooMany, wordsOf } from "../text";
import {
  DECIMAL_COMMA_HINT,
  hasPositions,
  isMadeGuard,
  isNumber,
  positionReader,
  readShotNumber,
} from "./positions";
import { type StoneRole, stoneTerms } from "./vocabulary";

const GUARDS_SAMPLED = 200;

type OpenEnd = RecordedEnd & { stones: Stone[]; thrown?: number; error?: Warning };

/** A ninth stone is refused here, where its line is known. */
function addStone(stones: Stone[], stone: Stone, line: number): void {
  const isFull =
    stones.length >= STONES_PER_TEAM &&
    stones.filter(({ team }) => team === stone.team).length === STONES_PER_TEAM;
  if (isFull) {
    const reason = `stone ${stones.length + 1} is a ninth ${stone.team} stone; a team has at most eight, so tell several ends apart with a game or end column`;
    throw new InputError("too-many-stones", reason, { line });
  }
  stones.push(stone);
}

/** With a shot column, the rows of each shot are a position of their own, and the last one stands. */
function readHeaded(header: Header<StoneRole>, table: Table): RawEnds {
  const { mapping } = header;
  const { form, frame, isBook, warnings, rows, stonesIn } = positionReader(header, table);
  const columns = mapping.indexes();
  const { task: taskAt = -1, grade: gradeAt = -1 } = columns;
  const labelled = LABELS.filter((label) => columns[label] !== undefined);
  const labelsOf = labelReader(labelled.map((label) => columns[label]!));
  refuseTooManyLabels(
    table,
    mapping.header,
    labelled.map((label) => columns[label]!),
    "end",
  );
  const ends = new Map<string, OpenEnd>();
  const afterGuards: Stone[][] = [];
  let hasEarlierShots = false;

  function addRow(end: OpenEnd, row: Row): void {
    const { cells } = row;
    const cell = columns.shot === undefined ? "" : cells[columns.shot];
    const shot = cell ? readShotNumber(cell, row.line) : end.thrown;
    if (shot !== undefined && shot !== end.thrown) {
      hasEarlierShots ||= end.thrown !== undefined;
      if (shot < (end.thrown ?? 0)) return;
      Object.assign(end, { thrown: shot, stones: [] });
      const isGuard = isMadeGuard(cells[taskAt], parseNumber(cells[gradeAt] ?? ""));
      if (isGuard && afterGuards.length < GUARDS_SAMPLED) afterGuards.push(end.stones);
    } else if (form === "position-rows" && end.line !== row.line) {
      const reason =
        "the row is a second position of its end; add a column for the end or the shot";
      throw new InputError("bad-row", reason, { line: row.line });
    }
    for (const stone of stonesIn(row)) addStone(end.stones, stone, row.line);
  }

  for (const row of rows()) {
    const { key, title, labels } = labelsOf(row);
    let end = ends.get(key);
    if (!end) {
      const named = Object.fromEntries(labelled.map((label, at) => [label, labels[at]]));
      if (title) named.game = `${title} ${named.game ?? ""}`.trim();
      end = Object.assign(named, { line: row.line, stones: [] });
      refuseTooMany(ends.set(key, end).size, "end");
    }
    try {
      if (!end.error) addRow(end, row);
    } catch (error) {
      Object.assign(end, { error: asProblem(error), stones: [] });
    }
  }
  // A shot's identifier does not say how many stones have been thrown.
  const areIdentifiers = isBook && mapping.one("shot")?.details.id;
  for (const end of ends.values())
    if (areIdentifiers || end.thrown! > STONES_PER_END) delete end.thrown;
  const message = "the shot column gives several positions of an end; took the last";
  const earlier = hasEarlierShots ? [{ code: "earlier-shots", message, field: "shot" }] : [];
  const usual = form === "stone-rows" && !frame.ownScale ? "in" : undefined;
  return {
    form,
    ends: ends.size > 0 ? [...ends.values()] : [{ stones: [] }],
    frame: { ...frame, usual, afterGuards },
    mappings: [mapping],
    warnings: [...warnings, ...earlier],
  };
}

function looksLikeStone({ cells }: Row): boolean {
  const numbers = cells.filter(isNumber).length;
  return numbers >= 2 || (cells.length > 2 && teamNamed(cells[2]) !== undefined);
}

/** A word over each cell of the first row is a header, whose headings are not ours. */
function refuseOtherHeader(above: Row | undefined, first: Row): void {
  const filled = (row: Row) => row.cells.filter(Boolean).length;
  if (!above || filled(above) < filled(first) || above.cells.some(isNumber)) return;
  const reason = "found no stones; the header names no columns x and y";
  const [x, y, ...more] = above.cells.filter((_, at) => isNumber(first.cells[at] ?? ""));
  const isPolar = /angle|bearing|theta/i.test(`${x} ${y}`);
  const columns = x && y && more.length === 0 && !isPolar ? { [x]: "x", [y]: "y" } : undefined;
  throw new InputError("missing-column", reason, { line: above.line, field: "columns", columns });
}

function noStones([first]: readonly Row[]): InputError {
  const reason = "found no stones; expected rows of x, y, team (or [] for an empty house)";
  return new InputError("no-stones", reason, { line: first?.line });
}

/** With no header a row is x, y and team, or has the team first. */
function readBare(table: Table, statements: readonly Statement[]): RawEnds {
  const top = topRows(eachRow(table));
  const start = top.findIndex(looksLikeStone);
  if (start < 0) throw noStones(top);
  const [titles, first] = [top.slice(0, start), top[start]!];
  const isSpaced = typeof table === "string" && !/[\t;|,]/.test(table);
  const isPlaced = statements.some(({ index }) => index !== undefined);
  if (!isSpaced && !isPlaced) refuseOtherHeader(titles.at(-1), first);
  // Two numbers in a row do not make another kind of file a table of stones.
  const hasTeams = top.some(({ cells }) => cells.some(teamNamed));
  if (!hasTeams && !isPlaced && first.cells.filter(Boolean).length > 3) throw noStones(top);
  const margin = first.cells.findIndex(Boolean);
  const order: (StoneRole | "ignore")[] = new Array(margin).fill("ignore");
  if (teamNamed(first.cells[margin])) order.push("team", "x", "y");
  else order.push("x", "y", "team");
  const mapping = mapByOrder(top.slice(start), order, stoneTerms(), statements);
  const header = { mapping, above: titles };
  if (statements.length > 0 && hasPositions(mapping)) {
    const rows = [...eachRow(table)].filter(({ line }) => line >= first.line);
    return readHeaded(header, rows);
  }
  const { x = -1, y = -1, team = -1 } = mapping.indexes();
  const stones: Stone[] = [];
  for (const { line, cells } of eachRow(table)) {
    if (line < first.line) continue;
    if (cells.filter(isNumber).length > 2) {
      const reason = `the row has more numbers than x and y; add a header that names the columns or, ${DECIMAL_COMMA_HINT}`;
      throw new InputError("bad-row", reason, { line });
    }
    addStone(stones, readStone([cells[x], cells[y], cells[team]], { line }), line);
  }
  const title = [commentsIn(table), ...titles.map(wordsOf)].join("\n");
  return {
    form: "stone-rows",
    ends: [{ stones }],
    frame: { usual: "in", isTable: true, title },
    mappings: [mapping],
    warnings: titles.map((row) => ({
      code: "skipped-row",
      message: `took ${show(wordsOf(row))} for a title, not a stone`,
      line: row.line,
    })),
  };
}

export function readStoneTable(table: Table, statements: readonly Statement[]): RawEnds {
  const header = findHeader(table, stoneTerms(), statements, hasPositions);
  return header ? readHeaded(header, table) : readBare(table, statements);
}
