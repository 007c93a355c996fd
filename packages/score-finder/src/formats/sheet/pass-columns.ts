// The columns of a results sheet that hold each pass. A header may spread them over three rows.
import type { Row } from "@games/internal/table";
import { readNumber } from "./cells";
import { type Figure, figureNamed, meaningOf } from "./headings";

export interface FigureColumn {
  readonly column: number;
  readonly figures: readonly Figure[];
  readonly heading: string;
}

export interface PassColumns {
  /** The row that holds it, against the archer's own: a long round may take three. */
  readonly row: -1 | 0 | 1;
  /** As `70m` or `100y`. */
  readonly distance: string | undefined;
  /** Its place among passes that are numbered, as `70m-2` is. */
  readonly number: number | undefined;
  readonly parts: readonly FigureColumn[];
}

/** A heading's column, and those after it that have none of their own. */
export function spanOf(cells: readonly string[], column: number): number[] {
  const span = [column];
  while (cells[column + span.length] === "") span.push(column + span.length);
  return span;
}

/** The passes that some cells name. Each has the figures that stand `under` it, or else its score. */
function passesIn(
  cells: readonly string[],
  under: readonly (Figure | undefined)[],
  row: PassColumns["row"],
): PassColumns[] {
  return cells.flatMap((heading, first) => {
    const meaning = heading ? meaningOf(heading) : undefined;
    if (meaning?.kind !== "pass") return [];
    const span = spanOf(cells, first).filter((column) => under[column]);
    // Where a figure comes round again, the columns are the whole round's.
    const repeat = span.findIndex((column, index) =>
      span.slice(0, index).some((other) => under[other] === under[column]),
    );
    const parts = (repeat < 0 ? span : span.slice(0, repeat)).map((column) => ({
      column,
      figures: [under[column]!],
      heading,
    }));
    const { distance, number } = meaning;
    return [
      {
        row,
        distance,
        number,
        parts: parts.length > 0 ? parts : [{ column: first, figures: ["score" as const], heading }],
      },
    ];
  });
}

/** The figures of a row such as `H, S, H, S`, which stands under a header's passes. */
export function subheadings(row: Row | undefined): (Figure | undefined)[] | undefined {
  const figures = row?.cells.map(figureNamed) ?? [];
  const isSubheader =
    figures.filter((figure) => figure === "score").length > 1 &&
    figures.filter(Boolean).length > row!.cells.filter(Boolean).length / 2 &&
    !row!.cells.some((cell, column) => !figures[column] && readNumber(cell) !== undefined);
  return isSubheader ? figures : undefined;
}

function inOrder(passes: PassColumns[]): PassColumns[] {
  const isNumbered = passes.every(
    ({ number, distance }) => number !== undefined && distance === passes[0]!.distance,
  );
  const numbers = new Set(passes.map(({ number }) => number));
  return isNumbered && numbers.size === passes.length
    ? passes.sort((a, b) => a.number! - b.number!)
    : passes;
}

/** The passes of a header, in the order in which they are shot. */
export function passColumnsOf(
  { cells }: Row,
  above: Row | undefined,
  below: Row | undefined,
): PassColumns[] {
  /** Distances in a row of their own have their scores in a row of their own. */
  const stacked = (other: Row | undefined, row: -1 | 1) =>
    passesIn(other?.cells ?? [], [], row).filter(
      ({ distance, parts }) => distance && !cells[parts[0]!.column],
    );
  const own = cells.map(figureNamed);
  const overhead = passesIn(above?.cells ?? [], own, 0).filter(
    ({ parts }) => own[parts[0]!.column],
  );
  const inRow = overhead.length > 1 ? overhead : passesIn(cells, subheadings(below) ?? [], 0);
  return [...stacked(above, -1), ...inOrder(inRow), ...stacked(below, 1)];
}
