// A club's board: a row of points between the teams' rows, where the number of each end in which
// a team scores hangs at its running total. A blank end's number hangs nowhere, or at the far side.
import { cleanName, InputError, parseNumber, show } from "@games/internal";
import { filledLines } from "@games/internal/decode";
import { type Row, topRows } from "@games/internal/table";
import { MOST_ENDS } from "../../rules/format-rules";
import { refuseTooMany } from "../text";
import { type GameSource, type RawGame, speaksOfDoubles } from "./recorded-game";
import { hasHammerSign, joinRows, type ScoreRow } from "./score-row";
import { isDelimited, scoreRows } from "./score-table";

const POINTS = /^(points?|pts|score)$/i;
const BLANKS = /^blanks?( ends?)?$/i;

/** Where the 1 stands in a row of points, or −1 for any other row. */
function rulerStart({ cells }: Row): number {
  const start = cells.findIndex((cell) => parseNumber(cell) === 1);
  const marks = cells.slice(start).filter((cell) => cell && !BLANKS.test(cell));
  const isRuler =
    start >= 0 && marks.length > 2 && marks.every((cell, at) => parseNumber(cell) === at + 1);
  return isRuler ? start : -1;
}

/** A header's ends look like a row of points, but no team's scores only ever rise. */
function isBoard([above, ruler, below]: readonly (Row | undefined)[]): boolean {
  const start = above && ruler && below ? rulerStart(ruler) : -1;
  if (start < 0) return false;
  const cards = [above!, below!].map(({ cells }) =>
    cells
      .slice(1)
      .filter((cell) => /^\d+$/.test(cell))
      .map(Number),
  );
  const rises = cards.every((ends) => ends.every((end, at) => end > (ends[at - 1] ?? 0)));
  const isNamed = ruler!.cells.some((cell, at) => (at < start ? POINTS : BLANKS).test(cell));
  return isNamed ? !cards[1]!.includes(0) : rises && cards.every((ends) => ends.length > 0);
}

/** Between spaces a card belongs to the figure that it stands over, and a name to none. */
function lineUp(row: Row, ruler: Row, lines: ReadonlyMap<number, string>): Row {
  const wordsOf = ({ line }: Row) => [...lines.get(line)!.matchAll(/\S+/g)];
  const columns = wordsOf(ruler);
  const first = columns[rulerStart(ruler)]!.index;
  const cells = columns.map(() => "");
  const name: string[] = [];
  for (const { 0: word, index } of wordsOf(row)) {
    const at = columns.findIndex(
      (mark) => mark.index < index + word.length && index < mark.index + mark[0].length,
    );
    if (!/^\d+$/.test(word)) name.push(word);
    else if (index + word.length > first && at >= 0 && !cells[at]) cells[at] = word;
    else {
      const reason = `the card ${word} stands under no one figure of the points; line the rows up, or part the cells with tabs`;
      throw new InputError("bad-row", reason, { line: row.line });
    }
  }
  return { line: row.line, cells: [name.join(" "), ...cells.slice(rulerStart(ruler))] };
}

/** A team's points by the number of the end, with 0 for an end hung among the blanks. */
function readCards(
  { line, cells }: Row,
  start: number,
  marks: readonly string[],
): Map<number, number> {
  const points = new Map<number, number>();
  const most = marks.filter(parseNumber).length;
  let [total, last] = [0, 0];
  for (const [at, card] of cells.slice(start).entries()) {
    if (!card || hasHammerSign(card)) continue;
    const end = parseNumber(card) ?? Number.NaN;
    const isBlank = at >= most && marks.some((mark) => BLANKS.test(mark));
    if (
      !(Number.isInteger(end) && end > (isBlank ? 0 : last) && end <= MOST_ENDS) ||
      (at >= most && !isBlank)
    ) {
      const reason = `the card ${show(card)} is out of place; expected the numbers of ends, rising, each at a figure of the points`;
      throw new InputError("bad-row", reason, { line });
    }
    points.set(end, isBlank ? 0 : at + 1 - total);
    if (!isBlank) [total, last] = [at + 1, end];
  }
  return points;
}

function readBoard(
  [above, ruler, below]: readonly Row[],
  lines?: ReadonlyMap<number, string>,
): RawGame {
  const marks = ruler!.cells.slice(rulerStart(ruler!));
  const start = lines ? 1 : rulerStart(ruler!);
  const rows = [above!, below!].map((row) => (lines ? lineUp(row, ruler!, lines) : row));
  const cards = rows.map((row) => readCards(row, start, marks));
  const length = Math.max(0, ...cards.flatMap((points) => [...points.keys()]));
  const [first, second] = rows.map(
    ({ line, cells }, side): ScoreRow => ({
      line,
      name: cells.slice(0, start).join(" "),
      hasHammerMark: cells.slice(start).some(hasHammerSign),
      ends: Array.from({ length }, (_, at) => String(cards[side]!.get(at + 1) ?? 0)),
      total: "",
    }),
  );
  return joinRows(first!, second!);
}

/** The boards in a text, each under any title, or undefined if its top shows none. */
export function readClubBoards(text: string): GameSource[] | undefined {
  const hasColumns = isDelimited(text);
  const top = topRows(scoreRows(text, hasColumns));
  if (!top.some((_, at) => isBoard(top.slice(at, at + 3)))) return undefined;
  const games: GameSource[] = [];
  const wanted = new Set<number>();
  const lines = hasColumns ? undefined : new Map<number, string>();
  let [title, isDoubles] = ["", false];
  let board: Row[] = [];
  for (const row of scoreRows(text, hasColumns)) {
    if (board.push(row) < 3) continue;
    if (rulerStart(board[1]!) < 0) {
      title = cleanName(board.shift()!.cells.filter(Boolean).join(" "));
      isDoubles ||= speaksOfDoubles(title);
      continue;
    }
    const [own, format] = [board, isDoubles && { format: "doubles" as const }];
    for (const { line } of own) wanted.add(line);
    games.push({
      title,
      line: own[0]!.line,
      read: () => ({ ...readBoard(own, lines), ...format }),
    });
    refuseTooMany(games.length, "game");
    [title, board] = ["", []];
  }
  for (const { content, line } of lines ? filledLines(text) : [])
    if (wanted.has(line)) lines!.set(line, content);
  return games;
}
