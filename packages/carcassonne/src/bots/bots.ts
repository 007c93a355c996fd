import { checkInteger, checkOptions, Random } from "@games/internal";
import { leadOf } from "../engine/lead";
import { listMoves, listPlacements } from "../engine/moves";
import { Budget, checkBudget, SEARCH_OPTIONS, type SearchOptions } from "../expert/budget";
import { checkTileInHand } from "../game/check-move";
import type { Game } from "../game/game";
import type { Position } from "../game/position";
import { positionOf } from "../game/position-of";
import type { Move, TileMove } from "../types";
import { searchTree } from "./tree-search";

/** A player. */
export interface Bot {
  /** What records call it. */
  readonly name?: string | undefined;
  /**
   * Chooses a move for `view.player`. The view is the bot's own copy of the game, to play on and
   * undo at will; its undrawn tiles are not in their true order.
   *
   * @param view The game as the player may know it, with a tile in hand.
   */
  chooseMove(view: Game): Move | Promise<Move>;
}

/** A bot that comes with the library. It answers at once, and keeps nothing between moves. */
export interface BuiltInBot extends Bot {
  readonly name: string;
  /**
   * Chooses a move for `view.player`, and leaves the game as it is.
   *
   * @param view A game with a tile in hand. The order of its undrawn tiles has no effect.
   */
  chooseMove(view: Game): TileMove;
}

/** What fixes a bot's choices. */
export interface BotOptions {
  /** Any safe integer; 0 by default. */
  readonly seed?: number | undefined;
}

/** It has numbers of its own for each turn, so that a position and a seed always give the same move. */
export function seededBot(
  name: string,
  seed: number,
  choose: (position: Position, random: Random) => number,
): BuiltInBot {
  return {
    name,
    chooseMove(view) {
      const position = positionOf(view, "view");
      checkTileInHand(position);
      const random = new Random(new Random(seed).uint32() * 1024 + position.engine.drawn);
      return position.moveOf(choose(position, random));
    },
  };
}

/** A bot that picks at random among the moves that `shortlist` gives. */
function pickingBot(
  name: string,
  options: BotOptions,
  shortlist: (position: Position, random: Random) => number[],
): BuiltInBot {
  const { seed = 0 } = checkOptions(options, "options", ["seed"]);
  return seededBot(name, checkInteger(seed, "seed"), (position, random) => {
    const codes = shortlist(position, random);
    return codes[random.below(codes.length)]!;
  });
}

/**
 * Chooses uniformly among the legal placements, and then among the legal spots, a recall and no figure.
 *
 * @param options The `seed` of its choices; 0 by default.
 */
export function randomBot(options: BotOptions = {}): BuiltInBot {
  return pickingBot("random", options, ({ engine, setup }, random) => {
    const placements = listPlacements(engine);
    return listMoves(engine, [placements[random.below(placements.length)]!], setup.scratch);
  });
}

/**
 * Takes the best lead if the game ended after the move, and breaks ties at random.
 *
 * @param options The `seed` that breaks its ties; 0 by default.
 */
export function greedyBot(options: BotOptions = {}): BuiltInBot {
  return pickingBot("greedy", options, ({ engine, setup: { scratch } }) => {
    const codes = listMoves(engine, listPlacements(engine), scratch);
    const leads = codes.map((code) => {
      scratch.copyFrom(engine).play(code);
      scratch.scoreEnd();
      return leadOf(scratch, engine.player);
    });
    const best = leads.reduce((a, b) => Math.max(a, b));
    return codes.filter((_, index) => leads[index] === best);
  });
}

/**
 * Plays by Monte Carlo tree search, with no learned judgement.
 *
 * @param options Its budget for a move and its seed; 10,000 playouts by default.
 */
export function mctsBot(options: SearchOptions = {}): BuiltInBot {
  const { seed, ...limits } = checkBudget(checkOptions(options, "options", SEARCH_OPTIONS));
  return seededBot("mcts", seed, ({ engine }, random) =>
    searchTree(engine, new Budget(limits), random.uint32()),
  );
}
