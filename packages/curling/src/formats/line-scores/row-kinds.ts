// The rows of a file of line scores, and what each of them looks like.
import { parseNumber } from "@games/internal";
import { eachRow, type Row, splitAtSpaces, type Table } from "@games/internal/table";
import { refuseTooMany } from "../text";
import { lastFilled } from "./score-cells";
import type { ScoreHeader } from "./score-columns";
import { isScoreCell } from "./score-row";
import { countScoreCells } from "./score-words";

// Wider than any line score, so that a row costs a bounded time.
export const MOST_CELLS = 250;
// The Cyrillic letter, the Greek one, and the wide one of Japanese text.
const LIKE_X = /^[хχｘ]$/i;

// Four ends or more, of which one gave no points, and a total. A header counts 1, 2, 3, 4 instead.
const PLAIN_TEAM_ROW =
  /^(?=.*[ \t,;]0[ \t,;])(?!.*\b1\W2\W3\W4\b).*(?:[ \t,;][\dX]){4}[ \t,;]\d\d?$/gm;

/** Refuses too many games before any row is cut into cells. It may miss some, so the reader counts too. */
export function refuseTooManyRows(table: Table): void {
  if (typeof table !== "string") return;
  let rows = 0;
  for (const _ of table.matchAll(PLAIN_TEAM_ROW)) refuseTooMany(++rows / 2, "game");
}

/** Whether cells keep their columns. Between spaces, an empty one is lost. */
export function isDelimited(table: Table): boolean {
  if (typeof table !== "string") return table.some(({ cells }) => cells.slice(1).some(isScoreCell));
  return /[\t;|,][ "]*([\dx]|e(nd)?[ _]?1)([.,]0+)?[ "*]*[\t;|,]|[\t;,|][WL] *$/im.test(table);
}

function wordRows(table: Table): Iterable<Row> {
  if (typeof table === "string") return splitAtSpaces(table);
  return table.map(({ line, cells }) => ({ line, cells: cells.join(" ").trim().split(/\s+/) }));
}

export function* scoreRows(table: Table, hasColumns: boolean): Generator<Row, undefined> {
  for (const { line, cells } of hasColumns ? eachRow(table) : wordRows(table)) {
    const isRule = cells.every((cell) => /^[-=:+]*$/.test(cell));
    // Markdown's bold, as for a winner, is no star for the hammer.
    const plain = (cell: string) =>
      cell.length > 2 ? cell.replaceAll("**", "") : cell.replace(LIKE_X, "X");
    if (!isRule) yield { line, cells: cells.slice(0, MOST_CELLS).map(plain) };
  }
}

/** Each row with the two after it. */
export function* withNext(rows: Iterable<Row>): Iterable<[Row, ...Row[]]> {
  const window: Row[] = [];
  for (const row of rows) if (window.push(row) > 2) yield [window.shift()!, ...window];
  while (window.length > 0) yield [window.shift()!, ...window];
}

export function isTeamRow(row: Row, header: ScoreHeader | undefined, hasColumns: boolean): boolean {
  if (header && hasColumns) {
    const cells = row.cells.slice(Math.max(0, header.ends[0]! - 1)).filter(Boolean);
    const scores = cells.filter(isScoreCell);
    // One cell before the ends is counted, since a paste may have lost one at the left.
    const isMostlyScores = scores.length * 2 >= cells.length - 1 && /\w/.test(scores.join(""));
    const isAsWide = scores.length > 0 && lastFilled(row) === lastFilled(header.row);
    return (isMostlyScores || isAsWide) && row.cells.filter(Boolean).length > 1;
  }
  const isForfeit = /^[WL]$/.test(row.cells.findLast(Boolean) ?? "");
  return isForfeit || countScoreCells(row) >= 2 || row.cells.filter(isScoreCell).length >= 5;
}

/** Whether a row that is no header of a line score was meant for one, as its headings show. */
export function hasHeadings({ cells }: Row): boolean {
  const isHeading = (cell: string) => /^(total|final|lsfe)$/i.test(cell);
  return cells.slice(3).some(isHeading) && cells.filter(parseNumber).length > 2;
}

/** Whether it heads a table of something else, such as standings: it has a word over each column. */
export function headsOtherTable(row: Row, next: Row | undefined): boolean {
  const words = new Set(row.cells.filter(Boolean));
  if (!next || words.size < 3 || lastFilled(row) < lastFilled(next)) return false;
  return [...words].every((word) => !isScoreCell(word) || /^[WL]$/.test(word));
}

export function isSame({ cells }: Row, other: Row): boolean {
  return cells.length === other.cells.length && cells.every((cell, at) => cell === other.cells[at]);
}
