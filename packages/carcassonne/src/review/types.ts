import type { TileMove } from "../types";
import type { Stakes } from "./explain";
import type { ReviewedResult } from "./summary";

/** How a move compares with the best. */
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** One move of a game, as the expert judges it. All figures are for its player. */
export interface ReviewedMove {
  /** Its place in the record, from 1. Discards count there, but are not reviewed. */
  readonly number: number;
  readonly player: number;
  readonly move: TileMove;
  /** It is `move` itself where nothing was better. */
  readonly best: TileMove;
  /** The points of expected lead that it gave away against `best`. It is never negative. */
  readonly loss: number;
  /** The expected final lead after it, over the best of the others. */
  readonly lead: number;
  /** The chance of winning after it. */
  readonly winRate: number;
  /** The chance of winning after `best`. */
  readonly bestWinRate: number;
  /** In points, how much more the tile was worth than the average of those that could have come. */
  readonly luck: number;
  readonly grade: Grade;
  /** The numbers of all the moves at which its player missed the same chance; none for a good move. */
  readonly missedAt: readonly number[];
  /** What `move` does, in a few words. */
  readonly reason: string;
  /** What `best` does. */
  readonly bestReason: string;
  /** The features and gaps that `reason` is about. */
  readonly stakes: Stakes;
  /** Those that `bestReason` is about. */
  readonly bestStakes: Stakes;
  /** Whether so few tiles were left that its grade goes by the chance of winning. */
  readonly nearEnd: boolean;
  /** Whether all but `luck` comes from every way in which the game could end. */
  readonly exact: boolean;
}

/** One player's game in figures. */
export interface ReviewedPlayer {
  readonly name: string;
  /** Their points where the record ends. */
  readonly score: number;
  /** The mean of their moves' losses. */
  readonly meanLoss: number;
  /** Their mistakes and blunders. A chance that they missed several times counts once. */
  readonly mistakes: number;
  /** The sum of their moves' luck. */
  readonly luck: number;
  /**
   * Their chance of winning after each move, by its number, with an even share at 0. With more than
   * two players it changes only at their own moves.
   */
  readonly chances: readonly number[];
}

/** What `reviewGame` finds. */
export interface GameReview {
  readonly moves: readonly ReviewedMove[];
  readonly players: readonly ReviewedPlayer[];
  readonly result: ReviewedResult;
  /** For each chance that was missed, the number of the move at which that cost most; the costliest first. */
  readonly costliest: readonly number[];
}
