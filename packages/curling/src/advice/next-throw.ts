import {
  checkBoolean,
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  InputError,
} from "@games/internal";
import type { RecordedEnd } from "../formats/recorded-end";
import { checkLineScore, leadAndEndsLeft } from "../line-score/line-score";
import { startEnd } from "../play/end-state";
import { DEFAULT_SKILL, SKILLS, type Skill } from "../play/skill";
import { FORMATS } from "../rules/format-rules";
import { checkRules } from "../rules/local-rules";
import { TEAMS } from "../teams";
import type { Format, Rules, Team } from "../types";
import type { GameState } from "./outlook";

/** What is known of an end besides its stones, as `parseStones` gives it. */
export type EndFacts = Pick<
  RecordedEnd,
  "hammer" | "thrown" | "lineScore" | "noTick" | "rules" | "skill"
>;

/** Options of `nextThrowIn`. Each overrides what the position says. */
export interface NextThrowOptions {
  readonly team?: Team | undefined;
  readonly stonesLeft?: number | undefined;
  readonly format?: Format | undefined;
  readonly skill?: Skill | undefined;
  readonly noTick?: boolean | undefined;
  readonly rules?: Rules | undefined;
  /** The thrower's, before this end. If the position has no line score, `endsLeft` is needed too. */
  readonly lead?: number | undefined;
  readonly endsLeft?: number | undefined;
}

/** The options of `bestShots` that describe a throw. */
export interface NextThrow {
  readonly team: Team;
  readonly stonesLeft: number;
  readonly format: Format;
  readonly skill: Skill;
  readonly noTick: boolean;
  readonly rules: Rules;
  /** Missing if the score is not known. */
  readonly game: GameState | undefined;
}

function gameIn(
  { lineScore }: EndFacts,
  team: Team,
  given: NextThrowOptions,
): GameState | undefined {
  const known = lineScore && leadAndEndsLeft(checkLineScore(lineScore), team);
  const { lead = known?.lead, endsLeft = known?.endsLeft } = given;
  if (lead === undefined && endsLeft === undefined) return undefined;
  if (lead !== undefined && endsLeft !== undefined)
    return { lead: checkInteger(lead, "lead"), endsLeft: checkInteger(endsLeft, "endsLeft") };
  const reason = "to play for the game, give both the lead and the ends left";
  throw new InputError("missing-option", reason, {
    field: lead === undefined ? "lead" : "endsLeft",
  });
}

/**
 * Who throws next in a position, by which rules and at what score. Where nothing says, it is red's
 * last stone, played for points.
 *
 * @example bestShots(position.stones, nextThrowIn(position));
 */
export function nextThrowIn(position: EndFacts, options: NextThrowOptions = {}): NextThrow {
  const { hammer, thrown, lineScore } = checkObject(position, "position");
  checkOptions(options, "options", [
    "team",
    "stonesLeft",
    "format",
    "skill",
    "noTick",
    "rules",
    "lead",
    "endsLeft",
  ]);
  const { format = lineScore?.format ?? "team" } = options;
  const turn =
    hammer && thrown !== undefined ? startEnd({ format, hammer, thrown, stones: [] }) : undefined;
  const {
    team = turn?.next ?? "red",
    stonesLeft = turn?.stonesLeft ?? 1,
    skill = position.skill ?? DEFAULT_SKILL,
    noTick = position.noTick ?? true,
  } = options;
  return {
    team: checkOneOf(team, "team", TEAMS),
    stonesLeft: checkInteger(stonesLeft, "stonesLeft"),
    format: checkOneOf(format, "format", FORMATS),
    skill: checkOneOf(skill, "skill", SKILLS),
    noTick: checkBoolean(noTick, "noTick"),
    rules: checkRules(options.rules, checkRules(position.rules)),
    game: gameIn(position, team, options),
  };
}
