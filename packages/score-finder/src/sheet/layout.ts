// Which columns of a results sheet hold what, from a header and the rows next to it.

import { InputError, show } from "@games/internal";
import type { Row } from "@games/internal/table";
import { isBlank, readNumber } from "./cells";
import { type Figure, figureNamed, type Meaning, meaningOf } from "./headings";

export interface FigureColumn {
  readonly column: number;
  readonly figures: readonly Figure[];
  readonly heading: string;
}

export interface PassColumns {
  /** The row that holds it, against the archer's own: a long round may take three. */
  readonly row: -1 | 0 | 1;
  readonly distance: string | undefined;
  readonly parts: readonly FigureColumn[];
}

export interface Layout {
  readonly width: number;
  readonly names: readonly number[];
  readonly bow: number | undefined;
  readonly round: number | undefined;
  readonly figures: readonly FigureColumn[];
  readonly scoreColumn: number;
  readonly passes: readonly PassColumns[];
  /** Whether the rows just above and below the header are part of it. */
  readonly takesAbove: boolean;
  readonly takesBelow: boolean;
}

const isScore = (meaning: Meaning) =>
  meaning.kind === "figures" && meaning.figures.includes("score");

/** In a language that is not known, the total comes after the passes and before the counts. */
function guessScore(cells: readonly string[], meanings: readonly Meaning[]): number {
  const lastPass = meanings.findLastIndex(({ kind }) => kind === "pass");
  const firstCount = meanings.findIndex(({ kind }) => kind === "figures");
  const isSure =
    lastPass >= 0 ? firstCount === lastPass + 2 : /x/i.test(cells.slice(firstCount).join(""));
  return isSure &&
    firstCount > 1 &&
    cells[firstCount - 1] &&
    meanings[firstCount - 1]!.kind === "other"
    ? firstCount - 1
    : -1;
}

/** Whether a row could be a header: no cell of it is a score, or a rank with a name after it. */
function mayBeHeader({ cells }: Row): boolean {
  return (
    cells.filter(Boolean).length > 1 &&
    !cells.some((cell) => (readNumber(cell.split("/")[0]!) ?? 0) > 10)
  );
}

/** The passes that a row above or below a header names, in columns that the header leaves blank. */
function stackedPasses(other: Row | undefined, header: Row, row: -1 | 1): PassColumns[] {
  return (other?.cells ?? []).flatMap((heading, column) => {
    const meaning = heading && !header.cells[column] ? meaningOf(heading) : undefined;
    if (meaning?.kind !== "pass" || !meaning.distance) return [];
    return [
      {
        row,
        distance: meaning.distance,
        parts: [{ column, figures: ["score" as const], heading }],
      },
    ];
  });
}

/** The figures of a row such as `H, S, H, S` under a header's passes. */
function subheadings(below: Row | undefined): (Figure | undefined)[] | undefined {
  const figures = below?.cells.map(figureNamed);
  const isSubheader =
    figures?.includes("score") && below!.cells.every((cell, column) => !cell || figures[column]);
  return isSubheader ? figures : undefined;
}

function refuseRepeats(figures: readonly FigureColumn[], line: number): void {
  const seen = new Map<Figure, FigureColumn>();
  for (const column of figures) {
    for (const figure of column.figures) {
      const other = seen.get(figure);
      if (other) {
        const reason = `the columns ${show(other.heading)} and ${show(column.heading)} mean the same; rename one`;
        throw new InputError("repeated-column", reason, { line, field: figure });
      }
      seen.set(figure, column);
    }
  }
}

/** The layout that a row sets out, if it is a header. */
export function layoutAt(
  header: Row,
  above: Row | undefined,
  below: Row | undefined,
): Layout | undefined {
  if (!mayBeHeader(header)) return undefined;
  const { cells } = header;
  const meanings = cells.map(meaningOf);
  const named = meanings.findLastIndex(isScore);
  const scoreColumn = named >= 0 ? named : guessScore(cells, meanings);
  if (scoreColumn < 0) return undefined;
  if (named < 0) meanings[scoreColumn] = { kind: "figures", figures: ["score"] };

  const columnsOf = (kind: Meaning["kind"]) =>
    [...cells.keys()].filter((column) => meanings[column]!.kind === kind);
  /** A heading's column, and those after it that have none of their own. */
  const spanOf = (column: number) => {
    const span = [column];
    while (cells[column + span.length] === "") span.push(column + span.length);
    return span;
  };
  const firstWords = columnsOf("other").filter((column) => !isBlank(cells[column]!));
  // With no heading that is known to mean a name, the first that is unknown and not a rank's does.
  const isFirstRank =
    meanings[0]!.kind === "other" &&
    firstWords.length > 1 &&
    readNumber(below?.cells[0] ?? "") !== undefined;
  const nameColumns =
    columnsOf("name").length > 0
      ? columnsOf("name")
      : firstWords.slice(isFirstRank ? 1 : 0).slice(0, 1);
  if (nameColumns.length === 0 && meanings.some(({ kind }) => kind === "pass") && !cells[0])
    return undefined;

  const under = subheadings(below);
  const inRow = columnsOf("pass").map((first): PassColumns => {
    const heading = cells[first]!;
    const parts = spanOf(first).flatMap((column) =>
      under?.[column] ? [{ column, figures: [under[column]], heading }] : [],
    );
    const { distance } = meanings[first] as Extract<Meaning, { kind: "pass" }>;
    return {
      row: 0,
      distance,
      parts: parts.length > 0 ? parts : [{ column: first, figures: ["score"], heading }],
    };
  });
  const [upper, lower] = [stackedPasses(above, header, -1), stackedPasses(below, header, 1)];
  const figures = columnsOf("figures")
    // Of several totals, the last is the round's.
    .filter((column) => column === scoreColumn || !isScore(meanings[column]!))
    .map((column) => ({
      column,
      heading: cells[column]!,
      ...(meanings[column] as Extract<Meaning, { kind: "figures" }>),
    }));
  refuseRepeats(figures, header.line);
  const passes = [...upper, ...inRow, ...lower];
  const isTaken = (column: number) =>
    passes.some(({ parts }) => parts.some((part) => part.column === column));
  return {
    width: cells.length,
    names: nameColumns
      .flatMap((column) => spanOf(column).slice(0, 2))
      .filter((column) => !isTaken(column)),
    bow: columnsOf("bow")[0],
    round: columnsOf("round")[0],
    figures,
    scoreColumn,
    passes,
    takesAbove: upper.length > 0,
    takesBelow: lower.length > 0 || under !== undefined,
  };
}
