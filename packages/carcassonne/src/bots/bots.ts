import { checkInteger, checkOptions, Random } from "@games/internal";
import { listMoves, listPlacements } from "../engine/moves";
import { checkTileInHand } from "../game/check-move";
import type { Game } from "../game/game";
import type { Position } from "../game/position";
import { positionOf } from "../game/position-of";
import type { Move, TileMove } from "../types";
import { leadOf } from "./lead";
import { checkBudget, SEARCH_OPTIONS, type SearchOptions, suggestMoves } from "./suggest";

/** A player. */
export interface Bot {
  /** What records call it. */
  readonly name?: string | undefined;
  /**
   * Chooses a move for `view.player`. The view is the bot's own copy of the game, to play on and
   * undo at will; its undrawn tiles are not in their true order.
   */
  chooseMove(view: Game): Move | Promise<Move>;
}

/** A bot that comes with the library. It answers at once, and keeps nothing between moves. */
export interface BuiltInBot extends Bot {
  readonly name: string;
  chooseMove(view: Game): TileMove;
}

/** What fixes a bot's choices. */
export interface BotOptions {
  /** Any safe integer; 0 by default. */
  readonly seed?: number | undefined;
}

/** Numbers of its own for each turn, so that a position and a seed always give the same move. */
function randomFor(seed: number, { engine }: Position): Random {
  return new Random(new Random(seed).uint32() * 1024 + engine.drawn);
}

/** A bot that picks at random among the moves that `shortlist` gives. */
function pickingBot(
  name: string,
  options: BotOptions,
  shortlist: (position: Position, random: Random) => number[],
): BuiltInBot {
  const { seed = 0 } = checkOptions(options, "options", ["seed"]);
  checkInteger(seed, "seed");
  return {
    name,
    chooseMove(view) {
      const position = positionOf(view, "view");
      checkTileInHand(position);
      const random = randomFor(seed, position);
      const codes = shortlist(position, random);
      return position.moveOf(codes[random.below(codes.length)]!);
    },
  };
}

/** Chooses uniformly among the legal placements, and then among the legal spots, a recall and no figure. */
export function randomBot(options: BotOptions = {}): BuiltInBot {
  return pickingBot("random", options, ({ engine, setup }, random) => {
    const placements = listPlacements(engine);
    return listMoves(engine, [placements[random.below(placements.length)]!], setup.scratch);
  });
}

/** Takes the best lead if the game ended after the move, and breaks ties at random. */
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

/** Plays the first move of `suggestMoves`, a Monte Carlo tree search. */
export function mctsBot(options: SearchOptions = {}): BuiltInBot {
  const budget = { ...checkOptions(options, "options", SEARCH_OPTIONS) };
  const { seed } = checkBudget(budget);
  return {
    name: "mcts",
    chooseMove(view) {
      const random = randomFor(seed, positionOf(view, "view"));
      return suggestMoves(view, { ...budget, seed: random.uint32() })[0]!.move;
    },
  };
}
