// A table under a diagram, as words and figures for a picture, a text board or a page.
import { cleanText, percent, signed, signedInPrint } from "@games/internal";
import type { AnalyzedPlay } from "../types";
import type { View } from "./view";

/** A loss that prints as 0.001. */
export const VISIBLE_LOSS = 0.0005;

/** A row of a table of plays or of the cube, as it is printed. A cell with nothing to say is empty. */
export interface AnalysisRow {
  /** Such as `2.`; empty outside a table of plays. */
  readonly rank: string;
  readonly label: string;
  readonly level: string;
  readonly wins: string;
  /** The chance of winning a gammon or a backgammon. */
  readonly gammonsWon: string;
  /** The chance of losing one. */
  readonly gammonsLost: string;
  readonly equity: string;
  /** Against the best row, for which it is empty. */
  readonly difference: string;
  readonly isBest: boolean;
  readonly isPlayed: boolean;
  /** In a table of plays, the play as `renderPosition` takes it. */
  readonly play?: string | undefined;
}

/** A table of plays, of the cube's equities, or of an offer to resign. */
export interface AnalysisTable {
  /** The headings. A column without one is empty. */
  readonly head: AnalysisRow;
  readonly rows: readonly AnalysisRow[];
  /** Such as `Best: double, take`; empty for plays. */
  readonly verdict: string;
}

/** `play` is marked as played if the analysis does not say which was made. */
export interface TableView extends Pick<View, "names" | "maxPlays" | "play"> {
  /** Whether a negative figure has a hyphen, for a text board, in place of a minus sign. */
  readonly isAscii?: boolean;
}

export const CHANCES = ["wins", "gammonsWon", "gammonsLost"] as const;
/** The cells that follow a row's label. */
export const FIGURES = [
  "level",
  "wins",
  "gammonsWon",
  "gammonsLost",
  "equity",
  "difference",
] as const;

export function equityText(equity: number, { isAscii }: Pick<TableView, "isAscii"> = {}): string {
  return isAscii ? signed(equity, { decimals: 3 }) : signedInPrint(equity, 3);
}

function chanceText(chance: number | undefined): string {
  if (chance === undefined) return "";
  return percent(chance, { decimals: 1, isEstimate: chance > 0 && chance < 1 });
}

/** The cells of a row that an analysis may leave out. */
export function detailsOf({ level = "", chances }: Pick<AnalyzedPlay, "level" | "chances">) {
  return {
    level: cleanText(level),
    wins: chanceText(chances?.win),
    gammonsWon: chanceText(chances?.winGammon),
    gammonsLost: chanceText(chances?.loseGammon),
  };
}

export function tableOf(
  label: string,
  difference: string,
  rows: readonly AnalysisRow[],
  verdict = "",
): AnalysisTable {
  const hasChances = rows.some((row) => row.wins);
  const head = {
    rank: "",
    label,
    level: rows.some((row) => row.level) ? "Level" : "",
    wins: hasChances ? "Wins" : "",
    gammonsWon: hasChances ? "G won" : "",
    gammonsLost: hasChances ? "G lost" : "",
    equity: rows.some((row) => row.equity) ? "Equity" : "",
    difference,
    isBest: false,
    isPlayed: false,
  };
  return { head, rows, verdict };
}

/** Such as `wins 55.2%, gammons 17.4% won and 12.4% lost`; empty for a row without chances. */
export function describeChances({
  wins,
  gammonsWon,
  gammonsLost,
}: Pick<AnalysisRow, (typeof CHANCES)[number]>): string {
  return wins && `wins ${wins}, gammons ${gammonsWon} won and ${gammonsLost} lost`;
}

/** For a screen reader. */
export function describeTable({ head, rows, verdict }: AnalysisTable): string {
  const phrases = rows.map((row) => {
    const { rank, label, equity, difference, isPlayed } = row;
    const name = `${rank} ${label}${isPlayed ? " (played)" : ""}`.trim();
    const worth = equity && `equity ${equity}${difference && ` (${difference})`}`;
    return [name, describeChances(row), worth].filter(Boolean).join(", ");
  });
  return ` ${head.label}: ${phrases.join("; ")}.${verdict && ` ${verdict}.`}`;
}
