import { type ParsedGame, parseGame, replay, type TextInput } from "@games/carcassonne";

/** Reads a game to play on. One that comes without its deck is dealt one, which its record then keeps. */
export function openGame(input: TextInput): ParsedGame {
  const parsed = parseGame(input);
  return parsed.record.deck ? parsed : { ...parsed, game: replay({ seed: 0, ...parsed.record }) };
}
