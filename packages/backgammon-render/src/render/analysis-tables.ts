// The tables that books print under a diagram, as words and figures for a picture or a text board.
import {
  checkOptions,
  cleanText,
  percent,
  signed,
  signedInPrint,
  unlessRefused,
} from "@games/internal";
import { checkAnalysis } from "../analysis/check-analysis";
import { cubeVerdict, isBelowCubeLimit, rightOutcome } from "../analysis/cube";
import type { DescribeOptions } from "../match/describe";
import { toPosition } from "../position/parse-position";
import { stepsToDraw } from "../position/plays";
import { nameOf } from "../position/wording";
import { isSameBoard } from "../rules/board";
import { positionAfter } from "../rules/turn";
import type {
  Analysis,
  AnalysisInput,
  AnalyzedPlay,
  Chances,
  CubeEquities,
  Position,
  PositionInput,
} from "../types";
import { resolveView, type View } from "./view";

/** A loss that prints as 0.001. */
const VISIBLE_LOSS = 0.0005;

/** A row of a table of plays or of the cube, as it is printed. A cell with nothing to say is empty. */
export interface AnalysisRow {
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
  /** In a table of plays, the play as `renderPosition` takes it. */
  readonly play?: string | undefined;
}

/** A table of plays, or of the cube's equities. */
export interface AnalysisTable {
  /** The headings. A column without one is empty. */
  readonly head: AnalysisRow;
  readonly rows: readonly AnalysisRow[];
  /** Such as `Best: double, take`; empty for plays. */
  readonly verdict: string;
}

/** `play` is marked as played if the analysis does not say which was made. */
interface TableView extends Pick<View, "names" | "maxPlays" | "play"> {
  /** Whether a negative figure has a hyphen, for a text board, in place of a minus sign. */
  readonly isAscii?: boolean;
}

const HEAD = { rank: "", equity: "Equity", isBest: false, isPlayed: false };

function equityText(equity: number, { isAscii }: TableView): string {
  return isAscii ? signed(equity, { decimals: 3 }) : signedInPrint(equity, 3);
}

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
  return plays.findIndex(({ play }) =>
    unlessRefused(() => isSameBoard(leadsTo(position, play), result)),
  );
}

/** For a picture of the best play, whose arrows would otherwise mark it as the one that was made. */
export function withPlayedStated(analysis: Analysis): Analysis {
  return { ...analysis, plays: analysis.plays.map((play) => ({ played: false, ...play })) };
}

/** The best few plays, and the one made. */
function playRows(position: Position, { plays }: Analysis, view: TableView): AnalysisRow[] {
  const { maxPlays } = view;
  const played = findPlayed(position, plays, view.play);
  return plays.flatMap(({ play, equity, loss, level = "", chances }, index) => {
    if (index >= maxPlays && index !== played) return [];
    return {
      rank: `${index + 1}.`,
      label: cleanText(play) || "Cannot move",
      level: cleanText(level),
      wins: winsOf(chances),
      equity: equityText(equity, view),
      difference: index === 0 ? "" : equityText(-loss, view),
      isBest: index === 0,
      isPlayed: index === played,
      play,
    };
  });
}

function cubeTable(position: Position, analysis: Analysis, cube: CubeEquities, view: TableView) {
  const { names } = view;
  const double = position.cube.owner ? "Redouble" : "Double";
  const labels = {
    noDouble: `No ${double.toLowerCase()}`,
    doubleTake: `${double}, take`,
    doublePass: `${double}, pass`,
  };
  const right = rightOutcome(position, cube);
  const rows = (Object.keys(labels) as (keyof CubeEquities)[]).map(
    (key): AnalysisRow => ({
      rank: "",
      label: labels[key],
      level: key === "noDouble" ? cleanText(analysis.level ?? "") : "",
      wins: key === "noDouble" ? winsOf(analysis.chances) : "",
      equity: equityText(cube[key], view),
      difference: key === right ? "" : equityText(cube[key] - cube[right], view),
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
  rows: readonly AnalysisRow[],
  verdict = "",
): AnalysisTable {
  const level = rows.some((row) => row.level) ? "Level" : "";
  const wins = rows.some((row) => row.wins) ? "Wins" : "";
  return { head: { ...HEAD, label, level, wins, difference }, rows, verdict };
}

/** After a roll, the cube is shown only if a double was missed, or if it is all that there is. */
export function tablesOf(position: Position, analysis: Analysis, view: TableView): AnalysisTable[] {
  const { plays, cube, cubeError } = analysis;
  const tables: AnalysisTable[] = [];
  const isMissedDouble = (cubeError ?? 0) >= VISIBLE_LOSS && isBelowCubeLimit(position);
  const isCubeAlone = cubeError === null && plays.length === 0;
  if (cube && (!position.dice || isMissedDouble || isCubeAlone)) {
    tables.push(cubeTable(position, analysis, cube, view));
  }
  // A roll that cannot be played needs no table.
  if (plays.some(({ play }) => play !== "")) {
    tables.push(tableOf("Play", "Loss", playRows(position, analysis, view)));
  }
  return tables;
}

/**
 * The tables that `renderPosition` draws for an analysis, as words and figures for a page of your own.
 *
 * @example describeAnalysis(position, analysis)[0].rows[0].equity; // "+0.200"
 */
export function describeAnalysis(
  position: PositionInput,
  analysis: AnalysisInput,
  options: DescribeOptions = {},
): AnalysisTable[] {
  const start = toPosition(position);
  const view = resolveView(start, checkOptions(options, "options", ["names"]));
  return tablesOf(start, checkAnalysis(analysis, "analysis"), view);
}

/** For a screen reader. */
export function describeTable({ head, rows, verdict }: AnalysisTable): string {
  const phrases = rows.map(({ rank, label, equity, difference, isPlayed }) =>
    `${rank} ${label}${isPlayed ? " (played)" : ""}, equity ${equity}${difference && ` (${difference})`}`.trim(),
  );
  return ` ${head.label}: ${phrases.join("; ")}.${verdict && ` ${verdict}.`}`;
}
