import {
  checkArray,
  checkFunction,
  checkOptions,
  InputError,
  type OnProgress,
} from "@games/internal";
import { Budget, checkBudget, SEARCH_OPTIONS, type SearchOptions } from "../expert/budget";
import { Changes } from "../expert/changes";
import { expertFor } from "../expert/expert";
import { reasonFor } from "../expert/reasons";
import { checkMove, checkTileInHand } from "../game/check-move";
import type { Game } from "../game/game";
import type { Position } from "../game/position";
import { positionOf } from "../game/position-of";
import type { Move, TileMove } from "../types";

/** What `suggestMoves` looks for. */
export interface SuggestOptions extends SearchOptions {
  /** Legal moves to compare, in any rotation. Only these are listed, and all are searched equally. */
  readonly moves?: readonly Move[] | undefined;
  /** Called as the search goes on, which is over when `done` reaches `total`. */
  readonly onProgress?: OnProgress | undefined;
}

/** A move, with how the game should end after it if all play well. */
export interface Suggestion {
  readonly move: TileMove;
  /** The mover's expected final lead over the best of the others, in points. */
  readonly lead: number;
  /** The mover's chance of winning, a shared win counting as half. */
  readonly winRate: number;
  /** Whether `lead` and `winRate` come from every way in which the game can end. */
  readonly exact: boolean;
  /** What the move does, such as `completes your city for 12 and returns a meeple`. */
  readonly reason: string;
}

function codesOf(position: Position, moves: readonly Move[]): number[] {
  if (checkArray(moves, "moves").length === 0) {
    const reason = "moves is empty; give at least one, or leave it out to compare them all";
    throw new InputError("no-moves", reason, { field: "moves" });
  }
  return Array.from(moves, (move, index) => {
    try {
      return checkMove(position, move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const field = `moves[${index}]`;
      throw new InputError(error.code, `${field}: ${error.reason}`, { field });
    }
  });
}

/**
 * The moves for the tile in hand, best first, as the expert judges them. Of rotations that play alike
 * only the lowest is listed, unless `moves` names another. The order of the undrawn tiles has no effect.
 * Without `timeMs`, the same position always gets the same answer.
 *
 * @param game A game with a tile in hand. It is left as it is.
 * @param options The budget, 10,000 positions by default, and any moves of your own to compare.
 */
export function suggestMoves(game: Game, options: SuggestOptions = {}): Suggestion[] {
  const position = positionOf(game).clone();
  checkOptions(options, "options", [...SEARCH_OPTIONS, "moves", "onProgress"]);
  const { moves, onProgress = () => {} } = options;
  const { seed, ...limits } = checkBudget(options);
  const budget = new Budget(limits, checkFunction(onProgress, "onProgress"));
  checkTileInHand(position);

  const { engine } = position;
  const expert = expertFor(position.setup);
  const kept = moves === undefined ? [] : codesOf(position, moves);
  const codes = moves === undefined ? expert.lookahead.moves(engine) : kept;
  // The reasons come first, so that their time is part of the budget.
  const changes = new Changes(expert.model, engine);
  const reasons = new Map(codes.map((code) => [code, reasonFor(changes.madeBy(code)).words]));
  const estimates = expert.estimate(engine, codes, kept, budget, seed);
  onProgress(1, 1);
  return estimates.map(({ code, lead, winRate, isExact }) => ({
    move: position.moveOf(code),
    lead,
    winRate,
    exact: isExact,
    reason: reasons.get(code)!,
  }));
}
