import { Game, type GameOptions, playGame, type SearchOptions } from "@games/carcassonne";
import { InputError, Random } from "@games/internal";
import { type BotMaker, seatBots } from "./load-bot";

/** All that a worker needs in order to play any game of a match. */
export interface Match {
  readonly bots: readonly string[];
  readonly budget: SearchOptions;
  readonly options: GameOptions;
  readonly seed: number;
}

/**
 * Plays one game of a match, and gives the scores in the order of `makers`. Each deck is played
 * once for each bot, and the seats move round by one from game to game.
 */
export async function playMatchGame(match: Match, makers: readonly BotMaker[], index: number) {
  const count = makers.length;
  const seed = new Random(match.seed).uint32() + Math.floor(index / count);
  const seated = makers.map((_, seat) => makers[(seat + index) % count]!);
  const game = new Game({ ...match.options, seed, names: seated.map(({ name }) => name) });
  try {
    await playGame(game, await seatBots(seated, seed));
  } catch (error) {
    const message = `game ${index + 1} (seed ${seed}): ${(error as Error)?.message ?? error}`;
    throw error instanceof InputError ? new InputError(error.code, message) : new Error(message);
  }
  return makers.map((maker) => game.scores[seated.indexOf(maker)]!);
}
