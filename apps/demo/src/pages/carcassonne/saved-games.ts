// The games that this browser keeps, newest first. A game is known by its record and seats, so a
// move from an old link or a second tab starts an entry of its own, and overwrites no later game.
import { type GameRecord, parseRecord, replay } from "@games/carcassonne";
import { load, save } from "../../link/storage";
import { attempt } from "../../work/attempt";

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
const allBut = (...gone: readonly GameFields[]) =>
  stored().filter(
    (game) =>
      !isReadable(game) ||
      !gone.some((other) => other.record === game.record && other.seats === game.seats),
  );

/** Saves a game in place of those that it came from. Returns whether the browser kept it. */
export function saveGame(
  game: GameFields,
  summary: string,
  from: readonly GameFields[] = [],
): boolean {
  const saved: SavedGame = { version: 1, ...game, summary, savedAt: Date.now() };
  return save("localStorage", KEY, [saved, ...allBut(game, ...from)]);
}

export function forgetGame(game: GameFields): void {
  save("localStorage", KEY, allBut(game));
}

export const isTableGame = ({ record }: GameFields) =>
  attempt(() => parseRecord(record)).value?.draws === "manual";

/** Who plays, and with shuffled draws the order of every tile. */
function dealOf({ names, sets, rules, moves, deck }: GameRecord): string {
  const tiles = deck && [
    ...moves.map((move) => ("tile" in move ? move.tile : move.discard)),
    ...deck,
  ];
  return JSON.stringify([names, sets, rules, tiles]);
}

interface Continuation extends SavedGame {
  readonly moves: number;
  readonly isOver: boolean;
}

/** The saved games that went through this position, and how far each has gone. */
export function savedFrom(record: GameRecord): Continuation[] {
  // Nothing tells two table games apart before their first tile.
  if (!record.deck && record.moves.length === 0) return [];
  const moves = JSON.stringify(record.moves);
  return savedGames().flatMap((saved) => {
    try {
      const other: GameRecord = JSON.parse(saved.record);
      if (JSON.stringify(other.moves.slice(0, record.moves.length)) !== moves) return [];
      const gone = other.resignations?.filter(
        ({ afterMove }, at) => afterMove < record.moves.length || record.resignations?.[at],
      );
      if (JSON.stringify(gone ?? []) !== JSON.stringify(record.resignations ?? [])) return [];
      // A stored record may leave out a rule that `toRecord` states.
      const game = replay(other);
      if (dealOf(game.toRecord()) !== dealOf(record)) return [];
      return { ...saved, moves: other.moves.length, isOver: game.isOver };
    } catch {
      return [];
    }
  });
}
