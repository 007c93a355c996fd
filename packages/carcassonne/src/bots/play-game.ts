import { checkArray, checkFunction, checkOptions, InputError, plural, show } from "@games/internal";
import type { Game } from "../game/game";
import { positionOf } from "../game/position-of";
import type { Bot } from "./bots";

/** What `playGame` reports. */
export interface PlayOptions {
  /** Called with the game after each move. */
  readonly onMove?: ((game: Game) => void) | undefined;
}

function checkBots(bots: readonly Bot[], players: number): void {
  if (checkArray(bots, "bots").length !== players) {
    const reason = `bots has ${plural(bots.length, "bot")}; expected one for each of ${players} players`;
    throw new InputError("bad-bots", reason, { field: "bots" });
  }
  for (const [index, bot] of bots.entries()) {
    if (typeof bot?.chooseMove === "function") continue;
    const field = `bots[${index}]`;
    const reason = `${field} is ${show(bot)}; expected an object with a chooseMove method`;
    throw new InputError("bad-bots", reason, { field });
  }
}

/**
 * Has a bot in each seat play a game to its end, each seeing only a `view`. Resolves to that game. A
 * bot that is made to resign while it thinks has its move dropped.
 *
 * @param game A game that deals its own tiles, new or under way. It is played in place.
 * @param bots One for each player, in the order of the seats.
 * @param options A callback to follow the moves with.
 */
export async function playGame(
  game: Game,
  bots: readonly Bot[],
  options: PlayOptions = {},
): Promise<Game> {
  const position = positionOf(game);
  checkBots(bots, game.players);
  const { onMove } = checkOptions(options, "options", ["onMove"]);
  if (onMove !== undefined) checkFunction(onMove, "onMove");
  if (game.draws === "manual" && !game.isOver) {
    const reason = "bots cannot play out a game with manual draws, as nothing would deal its tiles";
    throw new InputError("no-tile", reason, { field: "game" });
  }
  while (!game.isOver) {
    const { player } = game;
    const move = await bots[player]!.chooseMove(game.view());
    if (position.isConceded || !position.engine.order.has(player)) continue;
    try {
      game.play(move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const reason = `${game.names[game.player]} chose an illegal move: ${error.reason}`;
      throw new InputError(error.code, reason, {
        field: error.field,
        move: position.turns.length + 1,
      });
    }
    onMove?.(game);
  }
  return game;
}
