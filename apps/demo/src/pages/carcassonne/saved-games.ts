// The games that this browser keeps, newest first, under `games:carcassonne` in local storage.
import { load, save } from "../../link/storage";

export interface SavedGame {
  readonly version: 1;
  readonly id: string;
  /** The link fields of the same names. */
  readonly record: string;
  readonly seats: string;
  /** Such as `You 24, Greedy bot 31; 12 tiles left`. */
  readonly summary: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

const KEY = "carcassonne";

function stored(): Partial<SavedGame>[] {
  const list = load("localStorage", KEY);
  return Array.isArray(list) ? list : [];
}

export function savedGames(): SavedGame[] {
  return stored().filter(
    (game): game is SavedGame =>
      game?.version === 1 &&
      [game.id, game.record, game.seats, game.summary].every((text) => typeof text === "string"),
  );
}

// Entries that this version cannot read are written back as they are.
const others = (id: string) => stored().filter((game) => game?.id !== id);

/** Returns whether the browser kept it. */
export function saveGame(game: Omit<SavedGame, "version" | "savedAt">): boolean {
  return save("localStorage", KEY, [
    { version: 1, ...game, savedAt: Date.now() },
    ...others(game.id),
  ]);
}

export function forgetGame(id: string): void {
  save("localStorage", KEY, others(id));
}
