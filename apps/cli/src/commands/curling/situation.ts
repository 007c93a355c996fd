// What a file and the flags say of the game around a throw. A flag stands over the file.
import {
  type Format,
  InputError,
  type RecordedEnd,
  type Rules,
  scoreGame,
  type Team,
} from "@games/curling";
import type { Command } from "commander";
import { decimal, integer, oneOf } from "../../verb";
import { turnIn } from "./stones";

export interface RuleFlags {
  readonly tick?: "allowed" | "forbidden";
  readonly guardStones?: 4 | 5;
  readonly hogLine?: "strict" | "usual";
  readonly sheetWidth?: number;
}

export interface SituationFlags extends RuleFlags {
  readonly team?: Team | undefined;
  readonly stonesLeft?: number | undefined;
  readonly format?: Format | undefined;
  readonly lead?: number | undefined;
  readonly endsLeft?: number | undefined;
}

const SLOTS_PER_TEAM = 8;

export function addRuleOptions(command: Command): Command {
  return command
    .option(
      "--tick <rule>",
      "allowed turns the no-tick rule off (default: forbidden, but allowed in Digital Curling 3)",
      oneOf(["allowed", "forbidden"]),
    )
    .option(
      "--guard-stones <count>",
      "the first 4 or 5 stones may not remove a guard (default: 5)",
      integer({ min: 4, max: 5 }),
    )
    .option(
      "--hog-line <rule>",
      "strict removes a short stone even after a contact (default: usual, but strict in Digital Curling 3)",
      oneOf(["strict", "usual"]),
    )
    .option("--sheet-width <metres>", "(default: 4.75)", decimal({ min: 3.5, max: 6 }));
}

export function rulesOf(file: RecordedEnd, flags: RuleFlags): { noTick: boolean; rules: Rules } {
  const {
    tick,
    hogLine,
    guardStones = file.rules?.guardStones,
    sheetWidth = file.rules?.sheetWidth,
  } = flags;
  const strictHogLine = hogLine ? hogLine === "strict" : file.rules?.strictHogLine;
  return {
    noTick: tick ? tick === "forbidden" : (file.noTick ?? true),
    rules: { guardStones, strictHogLine, sheetWidth },
  };
}

function gameOf({ lineScore }: RecordedEnd, team: Team, flags: SituationFlags) {
  if (!lineScore) {
    const { lead, endsLeft } = flags;
    if (lead !== undefined && endsLeft !== undefined) return { lead, endsLeft };
    if (lead === undefined && endsLeft === undefined) return undefined;
    throw new InputError(
      "missing-option",
      "to play for the game, give both --lead and --ends-left",
    );
  }
  const { totals } = scoreGame(lineScore);
  const played = lineScore.ends.filter(([points]) => points !== "X").length;
  return {
    lead: flags.lead ?? 2 * totals[team] - totals.red - totals.yellow,
    endsLeft: flags.endsLeft ?? Math.max(0, lineScore.scheduledEnds - played),
  };
}

/** The options of `bestShots` that say where the game stands. */
export function situationOf(file: RecordedEnd, flags: SituationFlags) {
  const format = flags.format ?? file.lineScore?.format;
  const turn = turnIn(file, format);
  const { team = turn?.next ?? "red", stonesLeft = turn?.stonesLeft ?? 1 } = flags;
  return { team, stonesLeft, format, ...rulesOf(file, flags), game: gameOf(file, team, flags) };
}

/** The number of the slot that a team's next stone fills, if the file has Digital Curling's slots. */
export function shooterNumberIn({ stones, thrown }: RecordedEnd, team: Team): number | undefined {
  if (thrown === undefined || stones.length !== 2 * SLOTS_PER_TEAM) return undefined;
  const slot = (team === "red" ? 0 : SLOTS_PER_TEAM) + Math.floor(thrown / 2);
  return stones[slot] === null ? slot + 1 : undefined;
}
