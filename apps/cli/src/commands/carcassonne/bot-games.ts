// Every game between bots is played in a worker, so a user's bot runs one way in all verbs.
import type { GameOptions, GameRecord, SearchOptions } from "@games/carcassonne";
import { Random } from "@games/internal";
import { startProgress } from "../../io/messages";
import { runJobs } from "../../workers/pool";
import { budgetOf, gameOptionsOf, type TableFlags } from "./options";
import { isProgram } from "./program-command";

/** All that a worker needs in order to play any game of a run. */
export interface Table {
  readonly bots: readonly string[];
  readonly budget: SearchOptions;
  readonly botTimeoutMs: number | undefined;
  readonly options: GameOptions;
  readonly seed: number;
  /** In a match, each deck is played once for each bot, and the seats move round by one. */
  readonly isMatch: boolean;
  readonly wantsRecords: boolean;
}

/** Names and scores are in the order of `--bots`. A match keeps no record. */
export interface PlayedGame {
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly record?: GameRecord | undefined;
}

interface Match {
  readonly games: number;
  readonly jobs?: number | undefined;
  /** Called with each game as it finishes. */
  readonly onRecord?: ((record: GameRecord) => void) | undefined;
  /** Called with the finished games if the match is cut short. */
  readonly onStopped?: ((finished: PlayedGame[]) => void) | undefined;
}

export function seedOfGame({ seed, bots, isMatch }: Table, index: number): number {
  return isMatch ? new Random(seed).uint32() + Math.floor(index / bots.length) : seed;
}

/** Plays a match, or else one game on the deck for `seed`. */
export function playBotGames(
  flags: TableFlags,
  seed: number,
  match?: Match,
): Promise<PlayedGame[]> {
  const table: Table = {
    bots: flags.bots,
    budget: budgetOf(flags),
    botTimeoutMs: flags.botTimeoutMs,
    options: gameOptionsOf(flags),
    seed,
    isMatch: match !== undefined,
    wantsRecords: !match || match.onRecord !== undefined,
  };
  const handOver = ({ record, ...rest }: PlayedGame): PlayedGame => {
    if (record) match?.onRecord?.(record);
    return rest;
  };
  return runJobs({
    script: "carcassonne",
    setup: table,
    count: match?.games ?? 1,
    workers: match?.jobs,
    startsPrograms: flags.bots.some(isProgram),
    onResult: match && handOver,
    onStopped: match?.onStopped,
    placeOf: match && ((index) => `game ${index + 1} (seed ${seedOfGame(table, index)})`),
    onProgress: startProgress("playing"),
  });
}
