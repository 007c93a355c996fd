import { checkOneOf, checkOptions, InputError } from "@games/internal";
import type { RecordedEnd } from "../formats/recorded-end";
import { checkLineScore, leadAndEndsLeft } from "../line-score/line-score";
import { startEnd } from "../play/end-state";
import { DEFAULT_SKILL, type Skill } from "../play/skill";
import { throwsPerEnd } from "../rules/format-rules";
import { TEAMS } from "../teams";
import type { Format, Team } from "../types";
import type { BestShotsOptions } from "./question";

/** Options of `nextThrowIn`, which stand over what the position says. */
export interface NextThrowOptions {
  /** Who throws, and so whose lead is given. */
  readonly team?: Team | undefined;
  /** By default the position's own, or else the team game. It sets how many stones are left. */
  readonly format?: Format | undefined;
}

/** What `nextThrowIn` returns. It has `stonesLeft` and `game` only if the position gives them. */
export interface NextThrow extends BestShotsOptions {
  readonly skill: Skill;
}

/**
 * Who throws next in a position of `parseStones`, by which rules and at what score, as the options
 * of `bestShots`. Where nothing says, it is red's last stone, played for points.
 *
 * @param position An end as `parseStones` returns it.
 * @param options Who throws and the format, which stand over what the position says.
 * @example
 * const position = parseStones("x_m,y_m,team\n0,0,yellow");
 * bestShots(position.stones, nextThrowIn(position))[0].target; // => 0
 */
export function nextThrowIn(position: RecordedEnd, options: NextThrowOptions = {}): NextThrow {
  const { hammer, thrown, lineScore, noTick, rules, skill = DEFAULT_SKILL } = position;
  const { format = lineScore?.format } = checkOptions(options, "options", ["team", "format"]);
  if (position.setup) {
    const reason = `no stone can be thrown yet; ${position.setup.team} has to choose where the stones of this end are placed`;
    throw new InputError("end-not-set-up", reason);
  }
  const turn =
    hammer && thrown !== undefined ? startEnd({ format, hammer, thrown, stones: [] }) : undefined;
  const { team = turn?.next ?? "red" } = options;
  checkOneOf(team, "team", TEAMS);
  // The reader takes a state's scores as they were written.
  const game = lineScore && leadAndEndsLeft(checkLineScore(lineScore), team);
  // After an end's last stone, Digital Curling 4 does not say who had the hammer.
  const stonesLeft = format && thrown === throwsPerEnd(format) ? 0 : turn?.stonesLeft;
  return { team, stonesLeft, format, skill, noTick, rules, game };
}
