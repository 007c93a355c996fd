// The games that this browser keeps, newest first. A game is known by its record and seats, so a
// move from an old link or a second tab starts an entry of its own, and overwrites no later game.
import { load, save } from "../../link/storage";

/** The link fields of the same names. */
export interface GameFields {
  readonly record: string;
  readonly seats: string;
}

export interface SavedGame extends GameFields {
  readonly version: 1;
  /** Such as `You 24, Greedy bot 31; 12 tiles to come`. */
  readonly summary: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

const KEY = "carcassonne:saved";

function stored(): Partial<SavedGame>[] {
  const list = load("localStorage", KEY);
  return Array.isArray(list) ? list : [];
}

function isReadable(game: Partial<SavedGame>): game is SavedGame {
  return (
    game?.version === 1 &&
    [game.record, game.seats, game.summary].every((text) => typeof text === "string")
  );
}

export const savedGames = (): SavedGame[] => stored().filter(isReadable);

// Entries that this version cannot read are written back as they are.
const allBut = (...gone: (GameFields | undefined)[]) =>
  stored().filter(
    (game) =>
      !isReadable(game) ||
      !gone.some((other) => other?.record === game.record && other.seats === game.seats),
  );

/** Saves a game in place of the one that it came from. Returns whether the browser kept it. */
export function saveGame(game: GameFields, summary: string, from?: GameFields): boolean {
  const saved: SavedGame = { version: 1, ...game, summary, savedAt: Date.now() };
  return save("localStorage", KEY, [saved, ...allBut(game, from)]);
}

export function forgetGame(game: GameFields): void {
  save("localStorage", KEY, allBut(game));
}
