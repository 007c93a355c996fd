// Line scores with no columns to go by: pasted with spaces, or saved without a header. A name may
// end in a number, so the two rows are read together, from the right.
import { InputError } from "@games/internal";
import type { Row } from "@games/internal/table";
import type { ScoreHeader } from "./score-columns";
import { isScoreCell, type ScoreRow } from "./score-row";

type Pair = readonly [Row, Row];

export function countScoreCells({ cells }: Row): number {
  const filled = cells.filter(Boolean);
  return filled.length - 1 - filled.findLastIndex((cell) => !isScoreCell(cell));
}

const pointsIn = (cell: string | undefined) => Number.parseInt(cell ?? "", 10) || 0;
const sum = (cells: readonly string[]) => cells.reduce((total, cell) => total + pointsIn(cell), 0);
const addsUp = (cells: readonly string[]) => sum(cells.slice(0, -1)) === pointsIn(cells.at(-1));

/** Without a header, the last cells are totals if they add up or could not be an end. */
function endsInTotals(tails: readonly string[][]): boolean {
  if (tails.every((cells) => /^x$/i.test(cells.at(-1)!))) return false;
  return (
    tails.every((cells) => pointsIn(cells.at(-1)) > 0) ||
    tails.some((cells) => /^[wl]$/i.test(cells.at(-1)!) || /^x$/i.test(cells.at(-2) ?? "")) ||
    tails.some((cells) => addsUp(cells) && pointsIn(cells.at(-1)) > 2) ||
    tails.every(addsUp)
  );
}

function refuseUnevenRows(rows: Pair, words: readonly string[][], count: number): void {
  const [first, second] = rows.map(countScoreCells) as [number, number];
  const longer = words[first > second ? 0 : 1]!;
  // One number more is part of a name, unless the total counts it.
  const isScore =
    pointsIn(longer.at(-count - 1)) > 0
      ? addsUp(longer.slice(-count - 1))
      : longer.at(-count - 1) === "0";
  if (first === second || (Math.abs(first - second) === 1 && !isScore)) return;
  const reason = `the rows have ${first} and ${second} scores; expected a number or X for both teams in each end`;
  throw new InputError("uneven-rows", reason, { line: rows[1].line });
}

export function cutFromRight(rows: Pair, header: ScoreHeader | undefined): ScoreRow[] {
  const words = rows.map(({ cells }) => cells.filter(Boolean));
  const most = header ? header.ends.length + Number(header.total >= 0) : Infinity;
  let count = Math.min(...rows.map(countScoreCells));
  if (count < most) refuseUnevenRows(rows, words, count);
  const tailsOf = (length: number) => words.map((cells) => cells.slice(-length));
  const hasTotals = header ? header.total >= 0 : endsInTotals(tailsOf(count));
  // Both teams cannot score in one end, so two numbers that the totals leave out end the names.
  const endsNames = count > 1 && tailsOf(count).every((cells) => pointsIn(cells[0]) > 0);
  if (endsNames && (count > most || (hasTotals && tailsOf(count - 1).every(addsUp)))) count--;
  if (count > most) {
    const reason = `the rows have ${count} scores, but the header has columns for ${most}`;
    throw new InputError("bad-row", reason, { line: rows[0].line });
  }
  return words.map((cells, side) => ({
    line: rows[side]!.line,
    name: cells.slice(0, -count).join(" "),
    hasHammerMark: false,
    ends: cells.slice(-count, hasTotals ? -1 : undefined),
    total: hasTotals ? cells.at(-1)! : "",
  }));
}
