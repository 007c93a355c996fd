// The tables that books print under a diagram, as words and figures for a picture or a text board.
import { cleanText, InputError, percent, signed } from "@games/internal";
import { cubeVerdict, rightOutcome } from "../analysis/cube";
import { stepsToDraw } from "../position/plays";
import { type Names, nameOf } from "../position/wording";
import { isSameBoard } from "../rules/board";
import { positionAfter } from "../rules/turn";
import type { Analysis, AnalyzedPlay, Chances, CubeEquities, Position } from "../types";

/** A loss that prints as 0.001. */
const VISIBLE_LOSS = 0.0005;

export interface Row {
  /** Such as `2.`; empty in the cube's table. */
  readonly rank: string;
  readonly label: string;
  readonly level: string;
  readonly wins: string;
  readonly equity: string;
  /** Against the best row, for which it is empty. */
  readonly difference: string;
  readonly isBest: boolean;
  readonly isPlayed: boolean;
}

export interface AnalysisTable {
  readonly head: Row;
  readonly rows: readonly Row[];
  readonly verdict: string;
}

export interface TableOptions {
  readonly names: Names;
  readonly maxPlays: number;
  /** The play that the diagram shows, which is marked if the analysis does not say which was made. */
  readonly play: string | undefined;
  readonly minus: "-" | "−";
}

const HEAD = { rank: "", equity: "Equity", isBest: false, isPlayed: false };

function winsOf(chances: Chances | undefined): string {
  return chances ? percent(chances.win, { decimals: 1, isEstimate: true }) : "";
}

function leadsTo(position: Position, play: string): Position["checkers"] {
  return positionAfter(position, stepsToDraw(position, play)).checkers;
}

function findPlayed(position: Position, plays: readonly AnalyzedPlay[], shown: string | undefined) {
  const marked = plays.findIndex(({ played }) => played);
  if (shown === undefined || plays.some(({ played }) => played !== undefined)) return marked;
  const result = leadsTo(position, shown);
  return plays.findIndex(({ play }) => {
    try {
      return isSameBoard(leadsTo(position, play), result);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
}

/** For a picture of the best play, whose arrows would otherwise mark it as the one that was made. */
export function withPlayedStated(analysis: Analysis): Analysis {
  return { ...analysis, plays: analysis.plays.map((play) => ({ played: false, ...play })) };
}

/** The best few plays, and the one made, each with its index in the analysis. */
export function playRows(position: Position, { plays }: Analysis, options: TableOptions) {
  const { maxPlays, minus } = options;
  const played = findPlayed(position, plays, options.play);
  return plays.flatMap(({ play, equity, loss, level = "", chances }, index) => {
    if (index >= maxPlays && index !== played) return [];
    const row: Row = {
      rank: `${index + 1}.`,
      label: cleanText(play) || "Cannot move",
      level: cleanText(level),
      wins: winsOf(chances),
      equity: signed(equity, { decimals: 3, minus }),
      difference: index === 0 ? "" : signed(-loss, { decimals: 3, minus }),
      isBest: index === 0,
      isPlayed: index === played,
    };
    return { ...row, index };
  });
}

function cubeTable(
  position: Position,
  analysis: Analysis,
  cube: CubeEquities,
  options: TableOptions,
) {
  const { names, minus } = options;
  const double = position.cube.owner ? "Redouble" : "Double";
  const labels = {
    noDouble: `No ${double.toLowerCase()}`,
    doubleTake: `${double}, take`,
    doublePass: `${double}, pass`,
  };
  const right = rightOutcome(cube);
  const rows = (Object.keys(labels) as (keyof CubeEquities)[]).map(
    (key): Row => ({
      rank: "",
      label: labels[key],
      level: key === "noDouble" ? cleanText(analysis.level ?? "") : "",
      wins: key === "noDouble" ? winsOf(analysis.chances) : "",
      equity: signed(cube[key], { decimals: 3, minus }),
      difference: key === right ? "" : signed(cube[key] - cube[right], { decimals: 3, minus }),
      isBest: key === right,
      isPlayed: key === "noDouble" && (analysis.cubeError ?? 0) > 0,
    }),
  );
  const label = `Cube, for ${nameOf(position.turn, names)}`;
  return tableOf(label, "Diff.", rows, `Best: ${cubeVerdict(position, cube)}`);
}

function tableOf(
  label: string,
  difference: string,
  rows: readonly Row[],
  verdict = "",
): AnalysisTable {
  const level = rows.some((row) => row.level) ? "Level" : "";
  const wins = rows.some((row) => row.wins) ? "Wins" : "";
  return { head: { ...HEAD, label, level, wins, difference }, rows, verdict };
}

/** After a roll, the cube is shown only if a double was missed, or if it is all that there is. */
export function tablesOf(
  position: Position,
  analysis: Analysis,
  options: TableOptions,
): AnalysisTable[] {
  const { plays, cube, cubeError } = analysis;
  const tables: AnalysisTable[] = [];
  if (
    cube &&
    (!position.dice || (cubeError === null ? plays.length === 0 : cubeError >= VISIBLE_LOSS))
  ) {
    tables.push(cubeTable(position, analysis, cube, options));
  }
  // A roll that cannot be played needs no table.
  if (plays.some(({ play }) => play !== "")) {
    tables.push(tableOf("Play", "Loss", playRows(position, analysis, options)));
  }
  return tables;
}

export function describeTable({ head, rows, verdict }: AnalysisTable): string {
  const phrases = rows.map(({ rank, label, equity, difference, isPlayed }) =>
    `${rank} ${label}${isPlayed ? " (played)" : ""}, equity ${equity}${difference && ` (${difference})`}`.trim(),
  );
  return ` ${head.label}: ${phrases.join("; ")}.${verdict && ` ${verdict}.`}`;
}
