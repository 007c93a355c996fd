// What a match file says, before its moves are replayed and checked against the rules.
import { cleanText, InputError, overLimit, show } from "@games/internal";
import { NACKGAMMON, OPENING } from "../../rules/board";
import { LARGEST_CUBE_POWER } from "../../rules/check-position";
import type { Leg } from "../../rules/turn";
import type {
  Chances,
  Checkers,
  Cube,
  CubeEquities,
  Dice,
  JudgedResignation,
  MatchWarning,
  PerPlayer,
  Player,
} from "../../types";

const MOST_ENTRIES = 100_000;
/** A 25-point match that is analysed in full has some 25,000. */
const MOST_PLAYS = 150_000;
const LONGEST_COMMENT = 10_000;

/** Readers call this as they go, so that a huge file is refused before it fills the memory. */
export function checkEntryCount(count: number): void {
  if (count <= MOST_ENTRIES) return;
  throw overLimit("match", "100,000 actions");
}

export function checkPlayCount(count: number): void {
  if (count <= MOST_PLAYS) return;
  throw overLimit("analysis", "150,000 plays");
}

export interface WrittenPlay {
  readonly legs: readonly Leg[];
  readonly equity: number;
  /** Where the file prints it, since the difference of two rounded equities may be off by one. */
  readonly loss?: number | undefined;
  chances?: Chances | undefined;
  readonly level?: string | undefined;
  readonly played?: boolean | undefined;
}

/** What a printed analysis calls right. It settles what the rounded figures leave open. */
export interface WrittenVerdict {
  readonly doubles: boolean;
  readonly isTooGood: boolean;
  readonly passes: boolean;
  /** Which also shows that beavers are allowed. */
  readonly beavers: boolean;
}

/** What is left out is worked out from the equities. */
export interface WrittenAnalysis {
  readonly plays: readonly WrittenPlay[];
  readonly cube?: CubeEquities | undefined;
  readonly verdict?: WrittenVerdict | undefined;
  /** Which of the two hold match winning chances in place of equities. */
  readonly inMatchChances?: { readonly plays: boolean; readonly cube: boolean };
  readonly chances?: Chances | undefined;
  readonly level?: string | undefined;
  readonly error?: number | undefined;
  readonly cubeError?: number | undefined;
  readonly forced?: boolean | undefined;
}

interface Written {
  readonly player: Player;
  readonly line: number;
  readonly analysis?: WrittenAnalysis | undefined;
  readonly comment?: string | undefined;
}

export interface Roll extends Written {
  readonly type: "roll";
  readonly dice: Dice;
  /** Null for a roll that is marked as not played. */
  readonly legs: readonly Leg[] | null;
  /** The board after an illegal play, where the file gives that in place of its steps. */
  readonly board?: PerPlayer<Checkers> | undefined;
  /** Set where the file says so, since the steps that could be made may well look legal. */
  readonly isIllegal?: boolean | undefined;
  /** As an equity, or as the change in the chance of winning the match. */
  readonly luck?: { readonly value: number; readonly isChance: boolean } | undefined;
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

/** An edit of the position, such as placing checkers or setting the cube. */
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

/** The board before the next entry, in a file that records it. */
export interface Board {
  readonly type: "board";
  readonly line: number;
  readonly checkers: PerPlayer<Checkers>;
  readonly cube: Cube;
}

export type Entry = Roll | CubeEntry | Win | SetUp | Board;

export interface GameRecord {
  readonly line: number;
  /** Undefined where the file does not say, so that the game before decides. */
  players?: PerPlayer<string>;
  score?: PerPlayer<number>;
  crawford?: boolean | undefined;
  /** From 1, where the file may hold only some games of its match. */
  readonly number?: number | undefined;
  readonly resignation?: JudgedResignation | undefined;
  comment?: string | undefined;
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
  /** By their names in a .mat file. An empty one is left out. */
  readonly tags: readonly (readonly [name: string, value: string])[];
  readonly comment?: string | undefined;
}

/** Undefined for what is no value of the cube. */
export function cubeLimitOf(text: string | undefined): number | undefined {
  const power = Math.log2(Number(text));
  return Number.isInteger(power) && power >= 0 && power <= LARGEST_CUBE_POWER
    ? 2 ** power
    : undefined;
}

/** Each side's checkers at the start of a variation. */
export function openingOf(variation: string, line: number): Checkers {
  if (/^(backgammon|standard|)$/i.test(variation)) return OPENING;
  if (/^nackgammon$/i.test(variation)) return NACKGAMMON;
  const reason = `the variation is ${show(variation)}; expected Backgammon or Nackgammon`;
  throw new InputError("unknown-variation", reason, { line });
}

/** A comment with its line breaks and no other controls, or undefined for an empty one. */
export function cleanComment(text: string): string | undefined {
  const kept = text.length > LONGEST_COMMENT ? `${text.slice(0, LONGEST_COMMENT)}…` : text;
  const lines = kept.split("\n").map((line) => cleanText(line).trimEnd());
  return lines.join("\n").trim() || undefined;
}

/** Runs a check of something that a line of the file gave, and names that line if it fails. */
export function atLine<Result>(line: number, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, error.reason, { line, field: error.field });
  }
}

export function joinComments(...comments: (string | undefined)[]): string | undefined {
  return comments.filter(Boolean).join("\n\n") || undefined;
}
