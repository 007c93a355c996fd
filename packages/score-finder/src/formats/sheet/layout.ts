// Which columns of a results sheet hold what, from a header and the rows next to it.
import { InputError, show, type Warning } from "@games/internal";
import type { Row } from "@games/internal/table";
import { isNoScore, readNumber } from "./cells";
import { isWeakScore, type Meaning, meaningOf, mentionsFigure } from "./headings";
import {
  type FigureColumn,
  type PassColumns,
  passColumnsOf,
  spanOf,
  subheadings,
} from "./pass-columns";

/** The highest number that heads a column, as the tens do. */
const HIGHEST_HEADING = 10;

export interface Layout {
  readonly width: number;
  readonly names: readonly number[];
  readonly bow: number | undefined;
  readonly round: number | undefined;
  readonly score: FigureColumn;
  /** The round's other figures. */
  readonly counts: readonly FigureColumn[];
  readonly passes: readonly PassColumns[];
  /** Whether the row just below the header is part of it. */
  readonly takesBelow: boolean;
  /** What had to be assumed or left out. */
  readonly warnings: readonly Warning[];
}

function mayBeHeader({ cells }: Row): boolean {
  const isResult = (cell: string) =>
    isNoScore(cell) || (readNumber(cell.split("/", 1)[0]!) ?? 0) > HIGHEST_HEADING;
  return cells.filter(Boolean).length > 1 && !cells.some(isResult);
}

/** In a language that is not known, the total comes after the passes and before the counts. */
function guessScore(cells: readonly string[], meanings: readonly Meaning[]): FigureColumn[] {
  const lastPass = meanings.findLastIndex(({ kind }) => kind === "pass");
  const column = meanings.findIndex(({ kind }) => kind === "figures") - 1;
  const isPlaced =
    lastPass >= 0 ? column === lastPass + 1 : /10.*x/i.test(cells.slice(column + 1).join());
  const isSure = isPlaced && column > 0 && cells[column] && meanings[column]!.kind === "other";
  return isSure ? [{ column, figures: ["score"], heading: cells[column]! }] : [];
}

/** With no heading that is known to mean a name, the first unknown one that is not over a rank does. */
function guessName(unknown: readonly number[], below: Row | undefined): number[] {
  const isFirstRank =
    unknown.length > 1 && readNumber(below?.cells[unknown[0]!] ?? "") !== undefined;
  return unknown.slice(isFirstRank ? 1 : 0).slice(0, 1);
}

function refuseRepeats(columns: readonly FigureColumn[], line: number): void {
  const seen = new Map<string, string>();
  for (const { figures, heading } of columns) {
    for (const figure of figures) {
      const other = seen.get(figure);
      if (other !== undefined) {
        const reason = `the columns ${show(other)} and ${show(heading)} mean the same; rename one`;
        throw new InputError("repeated-column", reason, { line, field: figure });
      }
      seen.set(figure, heading);
    }
  }
}

function doubtsAbout(
  scores: readonly FigureColumn[],
  passes: readonly PassColumns[],
  unknown: readonly string[],
) {
  const lengths = passes.map(({ distance }) => Number.parseInt(distance ?? "", 10));
  const doubts = unknown.filter(mentionsFigure).map((heading) => ({
    code: "unknown-column",
    message: `the column ${show(heading)} is left out; head it 10+X, X, 9, Hits or Golds if it is one of those`,
  }));
  if (scores.length > 1) {
    const message = `${scores.length} columns could hold the score, and the last is taken, ${show(scores.at(-1)!.heading)}`;
    doubts.push({ code: "several-scores", message });
  }
  if (lengths.some((length, index) => length > lengths[index - 1]!)) {
    const message =
      "the distances do not go from the longest down; the subtotals are taken in the order printed";
    doubts.push({ code: "rising-distances", message });
  }
  return doubts;
}

/** The layout that a row sets out, if it is a header. One known heading is enough only at the top. */
export function layoutAt(
  header: Row,
  above: Row | undefined,
  below: Row | undefined,
  isFirst: boolean,
): Layout | undefined {
  if (!mayBeHeader(header)) return undefined;
  const { cells, line } = header;
  const meanings = cells.map(meaningOf);
  const known = meanings.filter(({ kind }) => kind !== "other").length;
  if (known === 0) return undefined;
  const passes = passColumnsOf(header, above, below);
  const taken = new Set(passes.flatMap(({ parts }) => parts.map(({ column }) => column)));
  const figures = meanings.flatMap((meaning, column) =>
    meaning.kind === "figures" && !taken.has(column)
      ? [{ column, figures: meaning.figures, heading: cells[column]! }]
      : [],
  );
  const named = figures.filter((column) => column.figures.includes("score"));
  const strong = named.filter(({ heading }) => !isWeakScore(heading));
  const scores = [strong, named, guessScore(cells, meanings)].find((some) => some.length > 0);
  if (!scores || (known === 1 && !(isFirst && strong.length > 0))) return undefined;

  const score = scores.at(-1)!;
  const counts = figures.filter((column) => !named.includes(column));
  refuseRepeats([score, ...counts], line);
  const columnsOf = (kind: Meaning["kind"]) =>
    [...cells.keys()].filter(
      (column) => cells[column] && meanings[column]!.kind === kind && column !== score.column,
    );
  const [names, unknown] = [columnsOf("name"), columnsOf("other")];
  return {
    width: cells.length,
    // A target number may stand under the heading, and the name itself in the next column.
    names: (names.length > 0 ? names : guessName(unknown, below))
      .flatMap((column) => spanOf(cells, column).slice(0, 2))
      .filter((column) => !taken.has(column)),
    bow: columnsOf("bow")[0],
    round: columnsOf("round")[0],
    score,
    counts,
    passes,
    takesBelow:
      passes.some(({ row }) => row === 1) ||
      (passes.length > 0 && subheadings(below) !== undefined),
    warnings: doubtsAbout(
      scores,
      passes,
      unknown.map((column) => cells[column]!),
    ).map((doubt) => ({ ...doubt, line })),
  };
}
