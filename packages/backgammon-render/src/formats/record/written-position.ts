import type { PerPlayer, Position } from "../../types";
import type { ActionTaken } from "./interpret-analysis";
import type { WrittenAnalysis } from "./record";

/** What a paste or a file says of one position. */
export interface WrittenPosition {
  readonly position: Position;
  readonly analysis: WrittenAnalysis | undefined;
  readonly taken: ActionTaken;
  readonly names: PerPlayer<string>;
  readonly comment: string | undefined;
}
