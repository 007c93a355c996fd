// What the readers of other programs' games share.
import { cleanText, InputError, type Warning } from "@games/internal";
import { LONGEST_NAME } from "../game/setup";
import type { GameRecord } from "../types";

/** The scores that a log gives after one of its moves, or after the final scoring. */
export interface LoggedScores {
  readonly move: number;
  readonly final: boolean;
  readonly scores: readonly number[];
}

export interface ImportedGame {
  readonly record: GameRecord;
  readonly warnings: readonly Warning[];
  readonly logged: readonly LoggedScores[];
}

/** An object from a file, of which nothing is known yet. */
export type Loose = Readonly<Record<string, unknown>>;

/** A number that may be written as text or as `true`. Anything else is NaN. */
export function numberIn(value: unknown): number {
  return typeof value === "object" ? Number.NaN : Number(value);
}

export function unsupported(what: string, field: string, where = ""): InputError {
  const reason = `this game is played with ${what}, which is not supported${where}`;
  return new InputError("unsupported-expansion", reason, { field });
}

export function nameOf(name: unknown, seat: number): string {
  const clean = typeof name === "string" ? cleanText(name.slice(0, LONGEST_NAME)).trim() : "";
  return clean || `Player ${seat + 1}`;
}
