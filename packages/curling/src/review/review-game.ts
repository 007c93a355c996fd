import {
  checkFunction,
  checkInteger,
  checkOneOf,
  checkOptions,
  type OnProgress,
  unlessRefused,
} from "@games/internal";
import { bestShots, rateShot, type ShotAdvice } from "../advice/best-shots";
import { type CallOptions, callShot, checkCallOptions } from "../advice/call/call-shot";
import type { BestShotsOptions } from "../advice/question";
import { throwProblem } from "../formats/recorded-end";
import { checkLoggedGame } from "../formats/shot-log/check";
import { DIAGRAM_PRECISION } from "../formats/shot-log/settle-game";
import type { LoggedEnd, LoggedGame } from "../play/logged-game";
import { DEFAULT_SKILL, SKILLS, type Skill } from "../play/skill";
import { throwsPerEnd } from "../rules/format-rules";
import { checkRules } from "../rules/local-rules";
import { measureAsGiven } from "../rules/measure";
import { byTeam } from "../teams";
import type { LineScore, Stones } from "../types";
import { lineScoreOf, withOfficialScore } from "./game-score";
import { nameChange } from "./name-change";
import { gainsIn, optionsFor, prospectsOf, type Setting } from "./shot-gains";
import { positionOf, totalsByPlayer, totalsByPosition, totalsOf } from "./totals";
import type { GameReview, ReviewedShot, TurningPoint } from "./types";

/** Options of `reviewGame`. `hand` and `curl` are for the words of the better calls. */
export interface ReviewOptions extends CallOptions {
  /** The standard that the shots are held to; by default the log's own, or else `elite`. */
  readonly skill?: Skill | undefined;
  /** The official score, which overrides the points that the log's positions give. */
  readonly lineScore?: LineScore | undefined;
  /** Picks the samples of the search; 0 by default. */
  readonly seed?: number | undefined;
  /** Called as the search for better calls goes on. */
  readonly onProgress?: OnProgress | undefined;
}

/** A reviewed shot, with what it takes to search its position. */
interface Moment {
  readonly shot: ReviewedShot;
  readonly stones: Stones;
  readonly question: BestShotsOptions;
  readonly called: ShotAdvice | undefined;
}

type Search = typeof bestShots;

/** How many turning points are given, how many shots are searched for them, and their least cost. */
const TURNING_POINTS = { most: 5, searched: 8, leastCost: 0.02 };
/** In per cent. */
const GRADES = { missed: 25, made: 100 };

function reviewEnd(end: LoggedEnd, setting: Setting, seed: number): Moment[] {
  const { format, rules } = setting.game;
  const throws = throwsPerEnd(format);
  return gainsIn(end, setting).map(({ logged, from, isFromKnown, isDoubtful, ...figures }) => {
    const { number, team, stones } = logged;
    const question = {
      ...optionsFor(team, end, setting),
      team,
      stonesLeft: throws - number + 1,
      rules,
      seed,
    };
    const called =
      isFromKnown && logged.called
        ? unlessRefused(() => rateShot(from, logged.called!, question))
        : undefined;
    // A last position that is in doubt only by a measure still shows what the shot did.
    const isMeasure = number === throws && measureAsGiven(stones, DIAGRAM_PRECISION).needsMeasure;
    const shot = {
      end: end.number,
      number,
      team,
      position: positionOf(number, format),
      player: logged.player ?? null,
      name:
        isFromKnown && (!logged.isDoubtful || isMeasure)
          ? nameChange(from, stones, team)
          : "not shown",
      task: logged.task ?? called?.name ?? null,
      turn: logged.turn ?? logged.called?.turn ?? null,
      grade: logged.grade ?? null,
      stones: stones.map((stone) => stone && { ...stone }),
      ...figures,
      called: called ? prospectsOf(called) : null,
      isDoubtful,
    };
    return { shot, stones: from, question, called };
  });
}

/** A grade says how nearly a shot did what was called, and so stands in for the call itself. */
function faultOf({ called, after, grade }: ReviewedShot, best: number): TurningPoint["fault"] {
  if (called) {
    const worth = called.winProbability;
    return best - worth > worth - after.winProbability ? "call" : "throw";
  }
  if (grade === null) return null;
  if (grade <= GRADES.missed) return "throw";
  return grade >= GRADES.made && best - after.winProbability >= TURNING_POINTS.leastCost
    ? "call"
    : null;
}

/** A costly shot is a turning point only if some call would have been expected to do better. */
function turningPointAt(
  { shot, stones, question, called }: Moment,
  speech: CallOptions,
  search: Search,
): TurningPoint | undefined {
  const [best] = unlessRefused(() => search(stones, { ...question, top: 1 })) ?? [];
  // Two shots can be compared only when they are rated in the same way.
  const found = best && called ? rateShot(stones, best.shot, question) : best;
  const better =
    called && (!found || called.winProbability! >= found.winProbability!) ? called : found;
  if (!better || better.winProbability! <= shot.after.winProbability) return undefined;
  const fault = faultOf(shot, better.winProbability!);
  return { ...shot, better, betterCall: callShot(stones, better.shot, speech), fault };
}

function findTurningPoints(
  moments: readonly Moment[],
  speech: CallOptions,
  onProgress: OnProgress,
  search: Search,
): TurningPoint[] {
  const costliest = moments
    .filter(({ shot }) => !shot.isDoubtful && shot.gain.winProbability <= -TURNING_POINTS.leastCost)
    .sort((a, b) => a.shot.gain.winProbability - b.shot.gain.winProbability)
    .slice(0, TURNING_POINTS.searched);
  const points: TurningPoint[] = [];
  for (const moment of costliest) {
    onProgress(points.length, TURNING_POINTS.most);
    const point = turningPointAt(moment, speech, search);
    if (point && points.push(point) === TURNING_POINTS.most) break;
  }
  onProgress(TURNING_POINTS.most, TURNING_POINTS.most);
  return points.sort((a, b) => a.end - b.end || a.number - b.number);
}

/**
 * Reviews a game of `parseShotLog`: what each shot gained or cost, the totals of each team and player,
 * and the costliest shots with a better call for each. All its chances are estimates.
 *
 * @param logged A game of `parseShotLog`, `parseResultsBook` or `playGame`.
 * @param options The official score, the skill that shots are held to, and how to word the better
 *   calls.
 */
export function reviewGame(logged: LoggedGame, options: ReviewOptions = {}): GameReview {
  return reviewGameBy(logged, options, bestShots);
}

/** As `reviewGame`, with the search that finds the better calls. */
export function reviewGameBy(
  logged: LoggedGame,
  options: ReviewOptions,
  search: Search,
): GameReview {
  const { error } = checkLoggedGame(logged);
  if (error) throwProblem(error);
  checkOptions(options, "options", ["skill", "lineScore", "seed", "hand", "curl", "onProgress"]);
  const {
    skill = logged.skill ?? DEFAULT_SKILL,
    seed = 0,
    hand,
    curl,
    onProgress = () => {},
  } = options;
  checkOneOf(skill, "skill", SKILLS);
  checkInteger(seed, "seed");
  checkCallOptions({ hand, curl });
  checkFunction(onProgress, "onProgress");

  const [game, lineScore] =
    options.lineScore === undefined
      ? [logged, lineScoreOf(logged)]
      : withOfficialScore(logged, options.lineScore);
  const moments = game.ends.flatMap((end) => reviewEnd(end, { game, lineScore, skill }, seed));
  const shots = moments.map(({ shot }) => shot);
  const { title, event, date, format, noTick = true } = game;
  const { guardStones } = checkRules(game.rules);
  return {
    ...(title && { title }),
    ...(event && { event }),
    ...(date && { date }),
    guardRules: format === "team" ? { guardStones, noTick } : null,
    skill,
    lineScore,
    ends: game.ends.map(({ shots: _, ...end }) => end),
    shots,
    totals: byTeam((team) => totalsOf(shots.filter((shot) => shot.team === team))),
    positions: totalsByPosition(shots, game.format),
    players: totalsByPlayer(shots, format),
    turningPoints: findTurningPoints(moments, { hand, curl }, onProgress, search),
  };
}
