// The tables that books print under a diagram: which an analysis gets, and that of its plays.
import { checkOptions, cleanText, unlessRefused } from "@games/internal";
import { checkAnalysis } from "../analysis/check-analysis";
import { isBelowCubeLimit } from "../analysis/cube";
import type { DescribeOptions } from "../match/describe";
import { toPosition } from "../position/parse-position";
import { stepsToDraw } from "../position/plays";
import { nameOf } from "../position/wording";
import { isSameBoard } from "../rules/board";
import { positionAfter } from "../rules/turn";
import type { Analysis, AnalysisInput, AnalyzedPlay, Position, PositionInput } from "../types";
import { cubeTable, resignationTable } from "./offer-tables";
import {
  type AnalysisRow,
  type AnalysisTable,
  detailsOf,
  equityText,
  type TableView,
  tableOf,
  VISIBLE_LOSS,
} from "./table";
import { resolveView } from "./view";

function leadsTo(position: Position, play: string): Position["checkers"] {
  return positionAfter(position, stepsToDraw(position, play)).checkers;
}

/**
 * The index of the analysed play that leads where `play` does, however each is written; or -1.
 *
 * @param position The ID or object that the analysis is of.
 * @param plays The analysis's `plays`.
 * @param play The one to find, in the mover's numbers.
 * @example
 * const plays = [{ play: "24/20", equity: 0, loss: 0 }];
 * findPlay("4HPwATDgc/ABMA:cIkFAAAAAAAE", plays, "24/23 23/20"); // => 0
 */
export function findPlay(
  position: PositionInput,
  plays: readonly AnalyzedPlay[],
  play: string,
): number {
  const start = toPosition(position);
  const result = leadsTo(start, play);
  return plays.findIndex((listed) =>
    unlessRefused(() => isSameBoard(leadsTo(start, listed.play), result)),
  );
}

export function findPlayed(
  position: Position,
  plays: readonly AnalyzedPlay[],
  shown: string | undefined,
) {
  return shown === undefined || plays.some(({ played }) => played !== undefined)
    ? plays.findIndex(({ played }) => played)
    : findPlay(position, plays, shown);
}

/** For a picture of the best play, whose arrows would otherwise mark it as the one that was made. */
export function withPlayedStated(analysis: Analysis): Analysis {
  return { ...analysis, plays: analysis.plays.map((play) => ({ played: false, ...play })) };
}

/** The best few plays, and the one made. A roll that cannot be played needs no table. */
export function playsTable(
  position: Position,
  { plays }: Analysis,
  view: TableView,
): AnalysisTable | undefined {
  if (plays.every(({ play }) => play === "")) return undefined;
  const { maxPlays } = view;
  const played = findPlayed(position, plays, view.play);
  const rows = plays.flatMap((candidate, index): AnalysisRow | [] => {
    const { play, equity, loss } = candidate;
    if (index >= maxPlays && index !== played) return [];
    return {
      rank: `${index + 1}.`,
      label: cleanText(play) || "Cannot move",
      ...detailsOf(candidate),
      equity: equityText(equity, view),
      difference: index === 0 ? "" : equityText(-loss, view),
      isBest: index === 0,
      isPlayed: index === played,
      play,
    };
  });
  return tableOf("Play", "Loss", rows);
}

/** All that is to be said before the roll of a player who cannot double. */
function chancesTable(position: Position, analysis: Analysis, view: TableView): AnalysisTable {
  const row = {
    rank: "",
    label: "Before the roll",
    ...detailsOf(analysis),
    equity: "",
    difference: "",
    isBest: false,
    isPlayed: false,
  };
  return tableOf(`Chances, for ${nameOf(position.turn, view.names)}`, "", [row]);
}

/** After a roll, the cube is shown only if a double was missed, or if it is all that there is. */
export function tablesOf(position: Position, analysis: Analysis, view: TableView): AnalysisTable[] {
  const { plays, cube, cubeError, resignation } = analysis;
  const tables = resignation ? [resignationTable(resignation, view)] : [];
  const isMissedDouble = (cubeError ?? 0) >= VISIBLE_LOSS && isBelowCubeLimit(position);
  const isCubeAlone = cubeError === null && plays.length === 0;
  if (cube && (!position.dice || isMissedDouble || isCubeAlone)) {
    tables.push(cubeTable(position, analysis, cube, view));
  } else if (analysis.chances && !position.dice) {
    tables.push(chancesTable(position, analysis, view));
  }
  const ranking = playsTable(position, analysis, view);
  return ranking ? [...tables, ranking] : tables;
}

/**
 * The tables that `renderPosition` draws for an analysis, as words and figures for a page of your
 * own.
 *
 * @param position The ID or object that the analysis is of.
 * @param analysis From a file or the engine, or written by hand with any field left out.
 * @param options The players' names, for the tables' heads.
 * @example
 * const plays = [{ play: "8/5 6/5", equity: 0.2, loss: 0 }];
 * describeAnalysis("4HPwATDgc/ABMA:cIkFAAAAAAAE", { plays })[0].rows[0].equity; // => "+0.200"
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
