import {
  type Game,
  type GameRecord,
  type ParseGameOptions,
  parseGame,
  replay,
  type TextInput,
} from "@games/carcassonne";
import { attempt, type Outcome } from "../../work/attempt";
import { lastOf } from "../../work/last-of";
import { unmarked } from "./seats";

/** A game's record, with no tile that its source lacks. Waiting for one does not make it a table game. */
export function recordFrom(game: Game, source: GameRecord): GameRecord {
  return { ...game.toRecord(), draws: source.draws };
}

/** Reads a game. Its `record` is what the input holds, and its `game` is dealt any tiles that that lacks. */
export function openGame(input: TextInput, options: ParseGameOptions = {}) {
  const { record: source, game: known, warnings } = parseGame(input, options);
  const record = recordFrom(known, source);
  const isDealt = !known.isOver && !record.deck && record.draws !== "manual";
  return {
    record,
    game: isDealt ? replay({ seed: 0, ...source }) : known,
    isDealt,
    warnings: warnings.map(({ move, message }) => (move ? `move ${move}: ${message}` : message)),
  };
}

export type OpenGame = ReturnType<typeof openGame>;

const lastRead = lastOf<Outcome<OpenGame>>();

/** The game in a document's `record`. It is shared, so change only a clone. */
export const gameIn = (text: string) => lastRead([text], () => attempt(() => openGame(text)));

/** The fields of a document for a file or a pasted link. */
export function importGame(input: TextInput, options: ParseGameOptions = {}) {
  const { record, warnings } = openGame(input, options);
  const players = record.names?.map(unmarked);
  return {
    record: JSON.stringify({ ...record, names: players?.map(({ name }) => name) }),
    seats: players?.map(({ seat }) => seat).join() ?? "",
    warnings: warnings.join("\n"),
  };
}
