import { type Game, type GameRecord, parseGame, replay, type TextInput } from "@games/carcassonne";

/** A game's record, with no tile that its source lacks. Waiting for one does not make it a table game. */
export function recordFrom(game: Game, source: GameRecord): GameRecord {
  return { ...game.toRecord(), draws: source.draws };
}

/** Reads a game. Its `record` is what the input holds, and its `game` is dealt any tiles that that lacks. */
export function openGame(input: TextInput) {
  const { record: source, game: known, warnings } = parseGame(input);
  const record = recordFrom(known, source);
  const isDealt = !known.isOver && !record.deck && record.draws !== "manual";
  return { record, game: isDealt ? replay({ seed: 0, ...source }) : known, isDealt, warnings };
}
