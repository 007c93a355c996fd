// Line scores whose cells stand under a header, as a spreadsheet or a web page's table gives them.
import { InputError, show } from "@games/internal";
import { headingKey, type Row } from "@games/internal/table";
import { hasHammerSign, isScoreCell, type ScoreRow, withoutHammerSign } from "./score-row";

/** Which cell of a header is what. */
export interface ScoreHeader {
  readonly row: Row;
  /** The columns of the ends, in order: the numbered ones and then any headed EE. */
  readonly ends: readonly number[];
  readonly numbered: number;
  readonly total: number;
  readonly hammer: number;
  readonly color: number;
  readonly name: number;
}

const END = /^(?:e|end ?)?0?(\d{1,2})(?: 0+)?$/;
const EXTRA_END = /^(ee|e|ex|extra( ends?)?|ot) ?\d?$/;
const TOTAL = /^(total|tot|t|final|f|score|final score|total score|result)$/;
const NAMES = [/^(teams?|(team )?name|skip|rink)$/, /^(club|country|nation)$/];
const HAMMER = /^(lsfe|lsd lsfe|(first )?hammer|hmr|h)$/;

export function readScoreHeader(row: Row): ScoreHeader | undefined {
  if (row.cells.length < 2 || !row.cells.some((cell) => cell.includes("1"))) return undefined;
  const keys = row.cells.map(headingKey);
  const numbers = keys.map((key) => Number(END.exec(key)?.[1]));
  const ends: number[] = [];
  // The last match, since a title such as "Draw 3" may stand before the ends.
  for (let at = numbers.lastIndexOf(1); at >= 0; at = numbers.lastIndexOf(ends.length + 1))
    ends.push(at);
  const find = (pattern: RegExp) => keys.findIndex((key) => pattern.test(key));
  // A team's row may hold 1, 2, 3 as well, but not for long, nor without a 0 or beside "Total".
  const isRun = ends.slice(0, 4).every((at, end) => at === ends[0]! + end);
  const signs = [isRun, ends.length >= 4, find(TOTAL) >= 0 || find(HAMMER) >= 0].filter(Boolean);
  if (ends.length < 2 || signs.length < 2 || keys.lastIndexOf("0") > ends[0]!) return undefined;
  const extra = keys.flatMap((key, at) =>
    EXTRA_END.test(key) && !ends.includes(at) && at > ends[0]! ? [at] : [],
  );
  return {
    row,
    ends: [...ends, ...extra],
    numbered: ends.length,
    total: keys.findLastIndex((key) => TOTAL.test(key)),
    hammer: row.cells.findIndex(
      (cell, at) => HAMMER.test(keys[at]!) || (cell !== "" && !withoutHammerSign(cell)),
    ),
    color: find(/^((stone|rock) )?colou?r$/),
    name: NAMES.map(find).find((column) => column >= 0) ?? -1,
  };
}

/** Whether a row that is no header was meant for one, as its headings show. */
export function hasHeadings({ cells }: Row): boolean {
  return cells.slice(3).some((cell) => /^(total|final|lsfe)$/i.test(cell));
}

const lastFilled = ({ cells }: Row) => cells.findLastIndex(Boolean);

/** How far right of their headings a row's scores stand: a paste may lose or add a cell at the left. */
function shiftOf(row: Row, header: ScoreHeader): number {
  const overhang = lastFilled(row) - lastFilled(header.row);
  const first = row.cells[header.ends[0]!] ?? "";
  if (overhang > 0) return isScoreCell(first) ? 0 : overhang;
  const isShort = row.cells.length === header.row.cells.length - 1 && overhang === -1;
  return isShort && header.hammer >= 0 && /^[\dx]$/i.test(row.cells[header.hammer] ?? "") ? -1 : 0;
}

export function cutByHeader(row: Row, header: ScoreHeader): ScoreRow {
  const { line, cells } = row;
  const shift = shiftOf(row, header);
  const stray = cells.slice(header.row.cells.length + shift).find(Boolean);
  if (stray !== undefined && (header.total >= 0 || !isScoreCell(stray))) {
    throw new InputError(
      "bad-row",
      `the cell ${show(stray)} has no heading; check the row against the header`,
      { line },
    );
  }
  const cellAt = (column: number) => (column < 0 ? "" : (cells[column + shift] ?? ""));
  const labels = cells.slice(0, header.ends[0]! + shift);
  const texts = labels.filter(
    (_, at) => shift < 0 || (at !== header.hammer && at !== header.color),
  );
  const mark = shift < 0 ? "" : cellAt(header.hammer);
  return {
    line,
    name:
      (shift === 0 && cellAt(header.name)) ||
      (texts.find((cell) => /\p{L}/u.test(cell)) ?? texts.find(withoutHammerSign) ?? ""),
    hasHammerMark: !/^(0|n|no|false|[-–—]?)$/i.test(mark) || labels.some(hasHammerSign),
    color: cellAt(header.color),
    ends: header.ends.map(cellAt),
    total: stray ?? cellAt(header.total),
  };
}
