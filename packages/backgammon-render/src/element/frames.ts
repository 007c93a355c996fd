// A match as the row of positions that a reader steps along.
import { InputError, plural, show } from "@games/internal";
import { findErrors } from "../analysis/ratings";
import { summarizeMatch } from "../match/describe";
import type { Action, Match, PerPlayer, Position } from "../types";

/** An action with the position before it or, to end each game, its last position. */
export interface Frame {
  /** From 1. */
  readonly game: number;
  /** From 1, in its game. */
  readonly move: number;
  readonly position: Position;
  readonly players: PerPlayer<string>;
  readonly action?: Action;
  /** How the game ended, in the frame without an action. */
  readonly result?: string;
  readonly comments: readonly string[];
  readonly isError: boolean;
}

export function framesOf(match: Match): Frame[] {
  const summary = summarizeMatch(match);
  const errors = new Set(findErrors(match).map(({ game, move }) => `${game} ${move}`));
  return match.games.flatMap(({ actions, players, finalPosition, comment }, index) => {
    const game = index + 1;
    const isLast = game === match.games.length;
    const result = `${summary.games[index]}.${isLast ? ` ${summary.result}.` : ""}`;
    const introduction = [game === 1 ? match.comment : undefined, comment];
    return [...actions, undefined].map((action, at) => ({
      game,
      move: at + 1,
      players,
      ...(action ? { action, position: action.position } : { result, position: finalPosition }),
      comments: [...(at === 0 ? introduction : []), action?.comment].flatMap((text) => text || []),
      isError: errors.has(`${game} ${at + 1}`),
    }));
  });
}

/** The index of the frame that the attributes `game` and `move` ask for. A late move is the game's end. */
export function findFrame(frames: readonly Frame[], game: string, move: string): number {
  const inGame = frames.filter((frame) => frame.game === Number(game));
  if (inGame.length === 0) {
    const reason = `there is no game ${show(game)}; the match has ${plural(frames.at(-1)!.game, "game")}`;
    throw new InputError("out-of-range", reason, { field: "game" });
  }
  const frame = inGame[Math.min(Number(move), inGame.length) - 1];
  if (frame) return frames.indexOf(frame);
  const reason = `move is ${show(move)}; expected a whole number from 1`;
  throw new InputError("out-of-range", reason, { field: "move" });
}

type Jump = (frames: readonly Frame[], from: number) => number;

const startOfGame =
  (offset: number): Jump =>
  (frames, from) =>
    frames.findIndex(({ game }) => game === frames[from]!.game + offset);

/** Where each button and key leads: an index, or -1 for nowhere. */
export const JUMPS = {
  previous: (_, from) => from - 1,
  next: (frames, from) => (from + 1 < frames.length ? from + 1 : -1),
  previousError: (frames, from) => frames.findLastIndex(({ isError }, at) => isError && at < from),
  nextError: (frames, from) => frames.findIndex(({ isError }, at) => isError && at > from),
  previousGame: startOfGame(-1),
  nextGame: startOfGame(1),
  start: startOfGame(0),
  end: (frames, from) => frames.findLastIndex(({ game }) => game === frames[from]!.game),
} satisfies Record<string, Jump>;
