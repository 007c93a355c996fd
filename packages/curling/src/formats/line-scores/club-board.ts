// A club's board: a row of points and a row for each team, where the number of each end in which
// a team scores hangs at its running total. A blank end's number hangs nowhere, or at the far side.
import { InputError, parseNumber, show } from "@games/internal";
import { filledLines } from "@games/internal/decode";
import { type Row, type Table, topRows } from "@games/internal/table";
import { MOST_ENDS } from "../../rules/format-rules";
import { throwProblem } from "../recorded-end";
import { refuseTooMany, wordsOf } from "../text";
import { type GameSource, type RawGame, withTitles } from "./recorded-game";
import { isDelimited, scoreRows } from "./row-kinds";
import { hasHammerSign, joinRows, type ScoreRow } from "./score-row";
import { Titles } from "./titles";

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

const cardsOf = ({ cells }: Row) =>
  cells
    .slice(1)
    .filter((cell) => /^\d+$/.test(cell))
    .map(Number);

/** Three rows whose `place`th is the points, as the first team's, the points and the second's. */
function arrange(rows: readonly Row[], place: number): Row[] {
  return rows.toSpliced(place, 1).toSpliced(1, 0, rows[place]!);
}

/** A header's ends look like a row of points, but no team's scores only ever rise. */
function isBoard(rows: readonly Row[], place: number): boolean {
  const [first, ruler, second] = arrange(rows, place) as [Row, Row, Row];
  const start = rulerStart(ruler);
  const cards = [first, second].map(cardsOf);
  const rises = cards.every((ends) => ends.every((end, at) => end > (ends[at - 1] ?? 0)));
  const hasCards = cards.every((ends) => ends.length > 0);
  const isNamed = ruler.cells.some((cell, at) => (at < start ? POINTS : BLANKS).test(cell));
  if (place === 1) return isNamed ? !cards[1]!.includes(0) : rises && hasCards;
  // Over the teams, "Score" heads a line score.
  const isHeader = place === 0 && !ruler.cells.some((cell) => /^(points?|pts)$/i.test(cell));
  return isNamed && !isHeader && rises && new Set(cards.flat()).size === cards.flat().length;
}

/** Whether the points stand above, between or below the teams: where most cards make a board. */
function findRulerPlace(top: readonly Row[]): number | undefined {
  const at = top.findIndex((row) => rulerStart(row) >= 0);
  if (at < 0) return undefined;
  const rowsFor = (place: number) => (at < place ? [] : top.slice(at - place, at - place + 3));
  const cardsFor = (place: number) =>
    new Set(rowsFor(place).toSpliced(place, 1).flatMap(cardsOf)).size;
  const places = [1, 2, 0].filter((place) => rowsFor(place)[2] && isBoard(rowsFor(place), place));
  if (places.includes(2) && rulerStart(top.at(-1)!) >= 0) return 2;
  return places.sort((a, b) => cardsFor(b) - cardsFor(a))[0];
}

/** Between spaces a card belongs to the figure that it stands over, and a name to none. */
function lineUp(row: Row, ruler: Row, lines: ReadonlyMap<number, string>): Row {
  const placesIn = ({ line }: Row) => [...lines.get(line)!.matchAll(/\S+/g)];
  const columns = placesIn(ruler);
  const first = columns[rulerStart(ruler)]!.index;
  const cells = columns.map(() => "");
  const name: string[] = [];
  for (const { 0: word, index } of placesIn(row)) {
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
export function readClubBoards(table: Table): GameSource[] | undefined {
  const hasColumns = isDelimited(table);
  const place = findRulerPlace(topRows(scoreRows(table, hasColumns)));
  if (place === undefined) return undefined;
  const games: GameSource[] = [];
  const wanted = new Set<number>();
  const lines = hasColumns ? undefined : new Map<number, string>();
  const titles = new Titles();
  let rows: Row[] = [];
  const addStray = ({ line }: Row) => {
    const message = "the row of points lacks a team's row; a board has two";
    games.push({ line, read: () => throwProblem({ code: "missing-row", message, line }) });
  };
  for (const row of scoreRows(table, hasColumns)) {
    if (rows.push(row) < 3) continue;
    if (rulerStart(rows[place]!) < 0) {
      const above = rows.shift()!;
      if (rulerStart(above) >= 0) addStray(above);
      titles.add(wordsOf(above));
      continue;
    }
    const [board, title, said] = [arrange(rows, place), titles.own(), titles.take()];
    for (const { line } of board) wanted.add(line);
    games.push({
      title,
      event: titles.event,
      gender: titles.gender,
      line: rows[0]!.line,
      read: () => withTitles(readBoard(board, lines), said),
    });
    refuseTooMany(games.length, "game");
    rows = [];
  }
  for (const row of rows) if (rulerStart(row) >= 0) addStray(row);
  const texts =
    typeof table === "string"
      ? filledLines(table)
      : table.map(({ line, cells }) => ({ line, content: cells.join(" ") }));
  for (const { content, line } of lines ? texts : [])
    if (wanted.has(line)) lines!.set(line, content);
  return games;
}
