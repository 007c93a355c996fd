// The actions in one row of a .mat file.
import { InputError, show } from "@games/internal";
import { readPlay } from "../../position/notation";
import { BAR, opponentOf, opposite, pairFor } from "../../rules/board";
import type { Checkers, Dice, PerPlayer, Player } from "../../types";
import type { Entry, Roll } from "../record/record";

/** A lone action that starts past this column is the right player's. */
const LAST_LEFT_COLUMN = 20;
const SNOWIE_FIELDS = 40;
const ACTION =
  /(?<![^\s)])(?:(\d\d):(?!\d\d(?:\s|$))(?: *illegal play *\(([^)]*)\))?|(double|take|accept|drop|pass(?:es)?|reject|beaver|raccoon|win|loss?e|resign(?:ed)?)s?\b)/gi;
const WORDS = {
  do: "double",
  ta: "take",
  ac: "take",
  dr: "drop",
  pa: "drop",
  be: "beaver",
  ra: "beaver",
} as const;

interface Row {
  readonly line: number;
  readonly text: string;
  warn(code: string, message: string): void;
}

function readSnowieBoard(text: string, mover: Player): PerPlayer<Checkers> | undefined {
  const fields = text.replace(/;\s*$/, "").split(";");
  // Counted from the end, since the names before the board may hold anything.
  const counts = fields.slice(12 - SNOWIE_FIELDS, -2).map(Number);
  if (fields.length < SNOWIE_FIELDS || !counts.every(Number.isInteger)) return undefined;
  const own: Record<number, number> = { [BAR]: Math.abs(counts[0]!) };
  const other: Record<number, number> = { [BAR]: Math.abs(counts[BAR]!) };
  for (let point = 1; point < BAR; point++) {
    other[point] = Math.max(counts[point]!, 0);
    own[opposite(point)] = Math.max(-counts[point]!, 0);
  }
  return pairFor(mover, own, other);
}

function readRoll(row: Row, player: Player, start: RegExpExecArray, rest: string): Roll[] {
  const [, digits, snowie] = start;
  if (!/^[1-6]{2}$/.test(digits!)) {
    // Backgammon Studio writes "00: ????" for a game given up before the roll.
    const isNoRoll = digits === "00" && /^\?*$/.test(rest);
    if (!isNoRoll)
      row.warn("bad-dice", `${digits} is not a roll of two dice, so its play is left out`);
    return [];
  }
  const dice: Dice = [Number(digits![0]), Number(digits![1])];
  const { line } = row;
  const board = snowie === undefined ? undefined : readSnowieBoard(snowie, player);
  const roll = (legs: Roll["legs"]): Roll[] => [{ type: "roll", player, line, dice, legs, board }];
  if (board || /^\?+$/.test(rest)) return roll(null);
  try {
    return roll(readPlay(snowie ?? rest));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    row.warn("bad-play", `the roll is left unplayed: ${error.reason}`);
    return roll(null);
  }
}

function readWord({ line }: Row, player: Player, word: string, rest: string): Entry {
  const digits = /^(?:=> *)?(\d{1,9})/.exec(rest)?.[1];
  const number = digits === undefined ? undefined : Number(digits);
  const type = word === "reject" ? "drop" : WORDS[word.slice(0, 2) as keyof typeof WORDS];
  if (type) return { type, player, line, value: number };
  // The others lose or resign.
  const winner = word === "win" ? player : opponentOf(player);
  return { type: "win", player: winner, line, points: number, isMatch: /^match/i.test(rest) };
}

/** After a roll in its row, `Pass` answers no double. It stands for a die that cannot be played. */
function isUnplayedDie(start: RegExpExecArray, earlier: readonly RegExpExecArray[]): boolean {
  const isPass = ([, , , word = ""]: RegExpExecArray) => /^pass/i.test(word);
  return isPass(start) && earlier.findLast((other) => !isPass(other))?.[1] !== undefined;
}

/** Splits a row at its actions. `before` is what stands between the row's number and the first. */
export function readRow(row: Row): { before: string; entries: Entry[] } {
  const { text } = row;
  const starts = [...text.matchAll(ACTION)].filter(
    (start, index, all) => !isUnplayedDie(start, all.slice(0, index)),
  );
  const [first] = starts;
  const before = text.slice(0, first?.index).replace(/^ *\d+\)/, "");
  if (starts.length > 3) row.warn("crowded-row", `${show(text.trim())} has more than two actions`);
  const isLoneRight = starts.length === 1 && first!.index >= LAST_LEFT_COLUMN;
  const entries = starts.flatMap((start, index): Entry[] => {
    const player = isLoneRight || index % 2 === 1 ? "bottom" : "top";
    const rest = text.slice(start.index + start[0].length, starts[index + 1]?.index).trim();
    const word = start[3]?.toLowerCase();
    return word ? [readWord(row, player, word, rest)] : readRoll(row, player, start, rest);
  });
  return { before: before.trim(), entries };
}
