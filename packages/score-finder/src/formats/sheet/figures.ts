// The figures of one result, from its row.
import { plural, show } from "@games/internal";
import type { Row } from "@games/internal/table";
import { type Figures, isBlank, readCount, readFigures, readScore, type ScoreCell } from "./cells";
import type { FigureColumn, PassColumns, ResultColumns } from "./layout";
import type { ResultLine } from "./types";

export type DraftLine = { -readonly [Field in keyof ResultLine]: ResultLine[Field] };

/** A ring's column has a count, and no figure. */
type AnyColumn = Pick<FigureColumn, "index" | "label"> & Partial<FigureColumn>;

function readCell(cell: string, { figure = "hits", figures }: AnyColumn) {
  const shared = figures && readFigures(cell, figures);
  if (shared) return shared;
  if (figure === "score") return readScore(cell);
  const count = readCount(cell);
  return count === undefined ? undefined : { [figure]: count };
}

/** The score in a row, with whatever shares its cell. */
export function scoreIn({ cells }: Row, { score }: ResultColumns): ScoreCell | undefined {
  return readCell(cells[score.index] ?? "", score) as ScoreCell | undefined;
}

function addPasses(line: DraftLine, passes: readonly Figures[]): void {
  const lists = { score: "subtotals", hits: "hitsByPass", xCount: "xCountByPass" } as const;
  for (const figure of ["score", "hits", "xCount"] as const)
    if (passes.some((pass) => pass[figure] !== undefined))
      line[lists[figure]] = passes.map((pass) => pass[figure] ?? null);
  for (const figure of ["hits", "golds", "tens", "nines", "xCount"] as const) {
    const isComplete = passes.length > 1 && passes.every((pass) => pass[figure] !== undefined);
    if (isComplete) line[figure] ??= passes.reduce((sum, pass) => sum + pass[figure]!, 0);
  }
}

/** How a column that adds up some passes disagrees with them, if it does. */
function mismatchIn(sum: Figures, parts: readonly Figures[], label: string): string | undefined {
  for (const figure of ["score", "xCount"] as const) {
    const numbers = parts.flatMap((part) => part[figure] ?? []);
    const total = Number(numbers.reduce((a, b) => a + b, 0).toFixed(1));
    const [printed = total, noun] = [sum[figure], figure === "score" ? "subtotals" : "Xs"];
    if (numbers.length === parts.length && printed !== total)
      return `the ${noun} ${numbers.join(" + ")} make ${total}, not the ${printed} under ${show(label)}`;
  }
  return undefined;
}

/** Gives a line its counts and subtotals, and says what is wrong if a cell cannot be read. */
export function readFiguresInto(
  line: DraftLine,
  { cells }: Row,
  result: ResultColumns,
): string | undefined {
  const unreadable: AnyColumn[] = [];
  const read = (column: AnyColumn): Figures => {
    const cell = cells[column.index] ?? "";
    const figures = readCell(cell, column) ?? (isBlank(cell) ? {} : undefined);
    if (!figures) unreadable.push(column);
    return figures ?? {};
  };
  const beside = line.xCount;
  for (const column of result.counts) Object.assign(line, read(column));
  if (beside !== undefined && beside !== line.xCount)
    return `the score has ${beside} Xs beside it, but the column of Xs has ${line.xCount}`;
  const passes = result.passes.map(({ parts }) => Object.assign({}, ...parts.map(read)));
  addPasses(line, passes);
  for (const sum of result.sums) {
    const isIn = ({ parts }: PassColumns) =>
      parts[0]!.index >= sum.from && parts[0]!.index < sum.index;
    const parts = passes.filter((_, at) => isIn(result.passes[at]!));
    const mismatch = mismatchIn(read(sum), parts, sum.label);
    if (mismatch) line.mismatch ??= mismatch;
  }
  for (const column of result.rings) {
    const count = read(column).hits;
    if (count === undefined) continue;
    const areXsTens = column.ring === "10" && !result.hasElevens;
    if (areXsTens && line.xCount !== undefined) line.tens = count + line.xCount;
    else line.rings = { ...line.rings, [column.ring]: count };
  }
  const [first, ...others] = unreadable;
  if (!first) return undefined;
  const more = others.length > 0 ? `, or ${plural(others.length, "other cell")} of the line` : "";
  return `cannot read ${show(cells[first.index])} under ${show(first.label)}${more}`;
}
