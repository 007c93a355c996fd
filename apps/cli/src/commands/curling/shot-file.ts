// The shot log of a match, written as its games finish.
import { type Format, formatShotLog, type LoggedGame, startEnd } from "@games/curling";
import { plural } from "@games/internal";
import { openGrowingFile } from "../../io/growing-file";
import { warn } from "../../io/messages";

/** The limit of `parseShotLog`. */
const MOST_SHOTS_READ = 100_000;

interface MatchSize {
  readonly count: number;
  readonly scheduledEnds: number;
  readonly format: Format;
}

export interface ShotFile {
  readonly isStandardOutput: boolean;
  /** A game waits for those that began before it, so that a seed gives one file on any number of cores. */
  add(game: LoggedGame, index: number): void;
  /** Writes the games that still wait, if the match was cut short. */
  finish(): void;
}

export function openShotFile(path: string, { count, scheduledEnds, format }: MatchSize): ShotFile {
  const file = openGrowingFile(path);
  const shotsAnEnd = startEnd({ format, hammer: "red" }).stonesLeft;
  // With room for an extra end in each.
  const mostGames = Math.floor(MOST_SHOTS_READ / ((scheduledEnds + 1) * shotsAnEnd));
  if (count > mostGames) {
    warn(
      `review reads a log of at most ${plural(MOST_SHOTS_READ, "shot")}, which this one may pass; to review its games, play at most ${mostGames} at a time`,
    );
  }
  const waiting = new Map<number, LoggedGame>();
  let written = 0;
  const write = (index: number) => {
    file.add(formatShotLog([waiting.get(index)!], { firstGame: ++written }));
    waiting.delete(index);
  };
  return {
    isStandardOutput: file.isStandardOutput,
    add(game, index) {
      waiting.set(index, game);
      while (waiting.has(written)) write(written);
    },
    finish() {
      for (const index of [...waiting.keys()].sort((a, b) => a - b)) write(index);
      file.close();
    },
  };
}
