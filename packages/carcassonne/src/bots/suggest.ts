import {
  checkFunction,
  checkInteger,
  checkNumber,
  checkOptions,
  type OnProgress,
} from "@games/internal";
import { checkTileInHand } from "../game/check-move";
import type { Game } from "../game/game";
import { positionOf } from "../game/position-of";
import type { TileMove } from "../types";
import { Search } from "./search";

const USUAL_PLAYOUTS = 10_000;
const PLAYOUTS_BETWEEN_LOOKS = 64;

/** How long a search runs. With both limits it stops at the first. */
export interface SearchOptions {
  /** How many games to play out; 10,000 if there is no `timeMs`. A seed repeats the result. */
  readonly playouts?: number | undefined;
  /** How long to think, in milliseconds. */
  readonly timeMs?: number | undefined;
  /** Any safe integer; 0 by default. */
  readonly seed?: number | undefined;
}

/** What `suggestMoves` looks for. */
export interface SuggestOptions extends SearchOptions {
  /** Called as the search goes on, which is over when `done` reaches `total`. */
  readonly onProgress?: OnProgress | undefined;
}

/** A move, with its results in the search's playouts. These are estimates for comparing moves. */
export interface Suggestion {
  readonly move: TileMove;
  /** The mover's mean final lead over the best of the others, in points. */
  readonly lead: number;
  /** The share of playouts that the mover won, a shared win counting as half. */
  readonly winRate: number;
  readonly playouts: number;
}

export const SEARCH_OPTIONS = ["playouts", "timeMs", "seed"] as const;

export function checkBudget({ playouts, timeMs, seed = 0 }: SearchOptions) {
  const usual = timeMs === undefined ? USUAL_PLAYOUTS : Infinity;
  return {
    playouts: playouts === undefined ? usual : checkInteger(playouts, "playouts", { min: 1 }),
    timeMs: timeMs === undefined ? Infinity : checkNumber(timeMs, "timeMs", { min: 1 }),
    seed: checkInteger(seed, "seed"),
  };
}

/**
 * The moves for the tile in hand, best first, by Monte Carlo tree search. Of rotations that play
 * alike only the lowest is listed. The order of the undrawn tiles has no effect.
 */
export function suggestMoves(game: Game, options: SuggestOptions = {}): Suggestion[] {
  const started = Date.now();
  const position = positionOf(game).clone();
  const { onProgress } = checkOptions(options, "options", [...SEARCH_OPTIONS, "onProgress"]);
  const { playouts, timeMs, seed } = checkBudget(options);
  if (onProgress !== undefined) checkFunction(onProgress, "onProgress");
  checkTileInHand(position);

  const search = new Search(position.engine, seed);
  for (let done = 0; done < 1; ) {
    const batch = Math.min(PLAYOUTS_BETWEEN_LOOKS, playouts - search.playouts);
    for (let run = 0; run < batch; run++) search.runPlayout();
    done = Math.min(1, Math.max(search.playouts / playouts, (Date.now() - started) / timeMs));
    onProgress?.(done, 1);
  }
  return search.ranking().map((branch) => ({
    move: position.moveOf(branch.code),
    lead: branch.lead / branch.playouts,
    winRate: branch.wins / branch.playouts,
    playouts: branch.playouts,
  }));
}
