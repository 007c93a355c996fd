// A game shot by shot, as `parseShotLog` gives it and `reviewGame` takes it.

import type { Warning } from "@games/internal";
import type { ByTeam, Format, Rules, Shot, Stones, Team, Turn } from "../types";
import type { Skill } from "./skill";

/** One throw of a log. */
export interface LoggedShot {
  /** Its place in the end, from 1. */
  readonly number: number;
  readonly team: Team;
  /** Who threw it, where the log says. */
  readonly player?: string | undefined;
  /** The stones after it: any placed ones, and then an entry for each throw, so this one is last. */
  readonly stones: Stones;
  /** The shot that was intended, where the log has it. */
  readonly called?: Shot | undefined;
  /** A statistician's name for the shot, its turn, and its grade in per cent, where the log has them. */
  readonly task?: string | undefined;
  readonly turn?: Turn | undefined;
  readonly grade?: number | undefined;
  /** Whether the log has a fault in this position, such as a stone that cannot be there. */
  readonly isDoubtful?: boolean | undefined;
}

/** One end of a log. */
export interface LoggedEnd {
  /** From 1. */
  readonly number: number;
  readonly hammer: Team;
  /** The stones before the first throw: in doubles the hammer team's and the guard, or else none. */
  readonly placed: Stones;
  /** In order. A log may lack some. */
  readonly shots: readonly LoggedShot[];
  /** The end's score; missing if it was not played out. */
  readonly points?: readonly [red: number, yellow: number] | undefined;
}

/** A game, shot by shot. */
export interface LoggedGame {
  readonly title?: string | undefined;
  /** The competition, alike for all its games, with any category: `Northern Cup 2030 Women`. */
  readonly event?: string | undefined;
  readonly names?: ByTeam<string> | undefined;
  /** The day on which it was played, as `2019-05-08`. */
  readonly date?: string | undefined;
  readonly format: Format;
  readonly scheduledEnds: number;
  readonly ends: readonly LoggedEnd[];
  /** The official result, where the log has one that its ends do not give, as after a concession. */
  readonly result?: Team | "tie" | undefined;
  /** True if the log lacks some end's points, which were then counted from its stones and may be wrong. */
  readonly isScoreFromStones?: boolean | undefined;
  /** False for the team game without the no-tick rule. */
  readonly noTick?: boolean | undefined;
  readonly rules?: Rules | undefined;
  /** How well the players throw, where the log says, as a log of programs does. */
  readonly skill?: Skill | undefined;
  /** The line on which the game starts. */
  readonly line?: number | undefined;
  /** The faults that were found in reading it. */
  readonly warnings?: readonly Warning[] | undefined;
  /** Why this game of many could not be read. It then has no ends. */
  readonly error?: Warning | undefined;
}
