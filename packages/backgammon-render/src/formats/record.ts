// What a match file says, before the rules have been over it.
import { InputError, show } from "@games/internal";
import { OPENING } from "../board";
import type { Leg } from "../rules/table";
import type { Checkers, Cube, Dice, MatchWarning, PerPlayer, Player } from "../types";

const MOST_ENTRIES = 100_000;

/** Readers call this as they go, so that a huge file is refused before it fills the memory. */
export function checkEntryCount(count: number): void {
  if (count <= MOST_ENTRIES) return;
  throw new InputError("too-large", "the match is over the limit of 100,000 actions; split it up");
}

interface Written {
  readonly player: Player;
  readonly line: number;
}

export interface Roll extends Written {
  readonly type: "roll";
  readonly dice: Dice;
  /** Null for a roll that is marked as not played. */
  readonly legs: readonly Leg[] | null;
  /** The board after an illegal play, where the file gives that in place of its steps. */
  readonly board?: PerPlayer<Checkers>;
}

export interface CubeEntry extends Written {
  readonly type: "double" | "take" | "drop" | "beaver";
  /** The value that the cube is turned to, if it is written. */
  readonly value?: number | undefined;
}

/** The end of a game. `player` is the winner. */
export interface Win extends Written {
  readonly type: "win";
  readonly points?: number | undefined;
  /** Whether the loser gave up the whole match. */
  readonly isMatch?: boolean;
}

/** A change to the position that is no play. */
export interface SetUp {
  readonly type: "set-up";
  readonly line: number;
  readonly clear: readonly number[];
  /** A point for each checker to add, in its owner's numbers. `clear` is in top's. */
  readonly add: PerPlayer<readonly number[]>;
  readonly turn?: Player | undefined;
  readonly dice?: Dice | undefined;
  readonly cube: Partial<Cube>;
}

export type Entry = Roll | CubeEntry | Win | SetUp;

export interface GameRecord {
  readonly line: number;
  /** Undefined where the file does not say, so that the game before decides. */
  players?: PerPlayer<string>;
  score?: PerPlayer<number>;
  crawford?: boolean;
  readonly entries: Entry[];
}

export interface MatchRecord {
  readonly length: number;
  readonly rules: {
    readonly crawford: boolean;
    readonly jacoby: boolean;
    readonly beavers: boolean;
    readonly cubeLimit?: number | undefined;
    readonly opening: Checkers;
  };
  readonly games: readonly GameRecord[];
  readonly warnings: MatchWarning[];
}

/** Each side's checkers at the start of a variation. */
export function openingOf(variation: string, line: number): Checkers {
  if (/^(backgammon|standard|)$/i.test(variation)) return OPENING;
  if (/^nackgammon$/i.test(variation)) return { 24: 2, 23: 2, 13: 4, 8: 3, 6: 4 };
  const reason = `the variation is ${show(variation)}; expected Backgammon or Nackgammon`;
  throw new InputError("unknown-variation", reason, { line });
}
