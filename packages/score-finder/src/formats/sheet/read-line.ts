// One archer's line of a results sheet.
import { cleanName, plural, show, type Warning } from "@games/internal";
import type { Row } from "@games/internal/table";
import { type Figures, isBlank, readFigures } from "./cells";
import type { Layout } from "./layout";
import type { FigureColumn } from "./pass-columns";

/** A target number before a name, as `3- 016D` or `12A`. */
const TARGET_NUMBER = /^(\d{1,2} ?- ?)?\d{1,3}[A-F]( |$)/;

export interface LineFigures extends Figures {
  readonly score: number;
  subtotals?: (number | null)[];
  hitsByPass?: (number | null)[];
}

export function nameIn({ cells }: Row, { names }: Layout): string {
  const name = names.map((column) => cells[column] ?? "").join(" ");
  return cleanName(name.trim().replace(TARGET_NUMBER, "").replace(/\s+/g, " ").trim());
}

/** The score in a row, with whatever shares its cell. */
export function scoreIn({ cells }: Row, { score }: Layout): Figures | undefined {
  return readFigures(cells[score.column] ?? "", score.figures);
}

/** Whether a row holds only some distances of the archer above or below it. */
export function isPartRow(row: Row | undefined, layout: Layout): row is Row {
  if (!row || nameIn(row, layout) || row.cells[layout.score.column]) return false;
  return layout.passes.some((pass) => pass.row !== 0 && row.cells[pass.parts[0]!.column]);
}

/** The figures of a row that has a score. `around` holds the rows above and below, if they are its. */
export function readLine(
  row: Row,
  around: Readonly<Record<-1 | 1, Row | undefined>>,
  layout: Layout,
  warnings: Warning[],
): LineFigures {
  const unreadable: { cell: string; heading: string }[] = [];
  const read = (source: Row | undefined, columns: readonly FigureColumn[]): Figures => {
    const found: Figures = {};
    for (const { column, figures, heading } of columns) {
      const cell = source?.cells[column] ?? "";
      const numbers = isBlank(cell) ? {} : readFigures(cell, figures);
      Object.assign(found, numbers);
      if (!numbers) unreadable.push({ cell, heading });
    }
    return found;
  };
  const line = read(row, [layout.score, ...layout.counts]) as LineFigures;
  const passes = layout.passes.map((pass) =>
    read(pass.row === 0 ? row : around[pass.row], pass.parts),
  );
  const listOf = (figure: "score" | "hits") => passes.map((pass) => pass[figure] ?? null);
  if (passes.some((pass) => pass.score !== undefined)) line.subtotals = listOf("score");
  if (passes.some((pass) => pass.hits !== undefined)) line.hitsByPass = listOf("hits");
  for (const figure of ["hits", "golds", "xCount"] as const) {
    const isComplete = passes.length > 1 && passes.every((pass) => pass[figure] !== undefined);
    if (isComplete) line[figure] ??= passes.reduce((sum, pass) => sum + pass[figure]!, 0);
  }
  const [first, ...others] = unreadable;
  if (first) {
    const more =
      others.length > 0 ? `, like ${plural(others.length, "other cell")} of the line` : "";
    const message = `cannot read ${show(first.cell)} under ${show(first.heading)}, so it is left out${more}`;
    warnings.push({ code: "unreadable-cell", line: row.line, message });
  }
  return line;
}
