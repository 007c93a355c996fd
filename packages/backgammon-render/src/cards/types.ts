import type { Names } from "../position/wording";
import type { Analysis, AnalysisInput, PerPlayer, Position, PositionInput } from "../types";

/** A problem and its answer. */
export interface Card {
  /** The same for the same problem, whichever file or seat it comes from. */
  readonly id: string;
  readonly position: Position;
  readonly names: PerPlayer<string>;
  readonly question: string;
  /** Such as `Best: 8/5 6/5`; empty if the source gives none. */
  readonly answer: string;
  /** The right play, for the arrows. */
  readonly play?: string | undefined;
  readonly analysis?: Analysis | undefined;
  /** An author's comment, and for an error what happened in the match. */
  readonly comment?: string | undefined;
  /** How many times the problem came up in the sources. */
  readonly times: number;
}

/** One position to make a card of: a row from `parsePositions`, or what `parseAnalysis` gives. */
export interface Problem {
  readonly position: PositionInput;
  /** The question. By default it follows from the position. */
  readonly caption?: string | undefined;
  /** The right play; by default the best of the analysis. */
  readonly play?: string | undefined;
  readonly answer?: string | undefined;
  readonly analysis?: AnalysisInput | undefined;
  readonly names?: Names | undefined;
  readonly comment?: string | undefined;
}
