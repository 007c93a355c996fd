// What built-in bots, modules and programs have in common.
import type { Bot, Game } from "@games/carcassonne";
import { show } from "@games/internal";

/** A bot in one game. */
export interface SeatedBot extends Bot {
  /** Called before the first move, and after each. */
  watch?(game: Game): void;
  /** Called when the game is over. */
  leave?(game: Game): Promise<void>;
}

/** Makes a bot afresh for each game. */
export interface BotMaker {
  readonly name: string;
  make(seed: number, seat: number): SeatedBot | Promise<SeatedBot>;
}

/** A bot may load a model as it starts, so that gets this much longer than a move. */
const START_MS = 10_000;

export function withTimeToStart(limitMs: number | undefined): number | undefined {
  return limitMs && limitMs + START_MS;
}

/** Begins an error about the move that a bot has been asked for. */
export function moveSubject({ moves, names, player }: Game): string {
  return `move ${moves.length + 1}: bot ${show(names[player])}`;
}
