// The slow part of scouting a log, which needs nothing of the other games and so suits a worker.
import {
  checkOneOf,
  checkOptions,
  checkString,
  groupBy,
  total,
  type Warning,
} from "@games/internal";
import { throwProblem } from "../formats/recorded-end";
import { checkLoggedGame } from "../formats/shot-log/check";
import { namesOf } from "../line-score/score-game";
import type { LoggedEnd, LoggedGame, LoggedShot } from "../play/logged-game";
import { DEFAULT_SKILL, SKILLS, type Skill } from "../play/skill";
import { lineScoreOf, withOfficialScore } from "../review/game-score";
import { gainsIn } from "../review/shot-gains";
import { TEAMS } from "../teams";
import type { LineScore } from "../types";
import { keyOf } from "./outline";

/** Options of `scoutGame`, as a `Scout` gives them in `optionsFor`. */
export interface ScoutGameOptions {
  /** The standard that the shots are held to; by default the log's own, or else `elite`. */
  readonly skill?: Skill | undefined;
  /** The official score, in the log's colours. */
  readonly lineScore?: LineScore | undefined;
  /** The shots are judged only if a team of this name plays. */
  readonly team?: string | undefined;
}

/** A logged shot, with two figures in place of its stones. */
export interface ScoutedShot
  extends Pick<LoggedShot, "number" | "team" | "player" | "task" | "turn" | "grade"> {
  /** In points, as in a review; null if a fault of the log blurs it. */
  readonly gain: number | null;
  /** The sum of the stones' distances from the pin, by which a copy of the log is known. */
  readonly spread: number;
}

/** A logged end, with its shots judged. */
export interface ScoutedEnd extends Pick<LoggedEnd, "number" | "hammer" | "points"> {
  readonly shots: readonly ScoutedShot[];
}

/** What `scoutGame` returns, for a `Scout`'s `addLog`. */
export interface ScoutedGame
  extends Pick<LoggedGame, "title" | "event" | "names" | "format" | "line"> {
  readonly ends: readonly ScoutedEnd[];
  /** By the log's own points. */
  readonly lineScore: LineScore;
  /** The log's first warning of each kind. */
  readonly warnings: readonly Warning[];
  readonly skill: Skill;
}

function scoutedShot(shot: LoggedShot, gain: number | null): ScoutedShot {
  const { number, team, player, task, grade, stones } = shot;
  const turn = shot.turn ?? shot.called?.turn;
  const spread = total(stones.map((stone) => (stone ? Math.hypot(stone.x, stone.y) : 0)));
  return { number, team, player, task, turn, grade, gain, spread };
}

/**
 * What each shot of a log gained, as `reviewGame` has it, with no search for better calls.
 *
 * @param logged A game of `parseShotLog`, `parseResultsBook` or `playGame`.
 * @param options What `Scout.optionsFor` gives for this game.
 */
export function scoutGame(logged: LoggedGame, options: ScoutGameOptions = {}): ScoutedGame {
  const { title, event, names, format, line, warnings = [], error } = checkLoggedGame(logged);
  if (error) throwProblem(error);
  checkOptions(options, "options", ["skill", "lineScore", "team"]);
  const skill = checkOneOf(options.skill ?? logged.skill ?? DEFAULT_SKILL, "skill", SKILLS);
  const wanted = options.team === undefined ? undefined : keyOf(checkString(options.team, "team"));

  const own = lineScoreOf(logged);
  const [game, lineScore] =
    options.lineScore === undefined ? [logged, own] : withOfficialScore(logged, options.lineScore);
  const isWanted = !wanted || TEAMS.some((team) => keyOf(namesOf(lineScore)[team]) === wanted);
  const ends = logged.ends.map(({ number, hammer, points, shots }, at) => {
    const gains = isWanted ? gainsIn(game.ends[at]!, { game, lineScore, skill }) : [];
    const known = gains.map(({ gain, isDoubtful }) => (isDoubtful ? null : gain.expectedPoints));
    return {
      number,
      hammer,
      points,
      shots: shots.map((shot, at) => scoutedShot(shot, known[at] ?? null)),
    };
  });
  const kinds = [...groupBy(warnings, ({ code }) => code).values()].map(([first]) => first!);
  return { title, event, names, format, line, ends, lineScore: own, warnings: kinds, skill };
}
