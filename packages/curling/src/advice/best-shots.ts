import { checkFunction, checkInteger, checkNumber, type OnProgress, Random } from "@games/internal";
import type { Shot, Stones } from "../types";
import type { ShotName } from "./call/name-shot";
import { type Preference, preferenceIn } from "./call/preferences";
import { type ByResult, finalCount } from "./evaluator";
import { describeShot, finalists } from "./finalists";
import { shippedModel } from "./model/shipped";
import type { EndForecast, Outlook } from "./outlook";
import { type BestShotsOptions, checkQuestion } from "./question";
import { type Budget, timeBudget, workBudget } from "./search/budget";
import { LEAST_WORK_FOR_REPLIES, withReplies } from "./search/replies";
import { type Decision, Search } from "./search/search";
import { shortlist } from "./shortlist";

/** A shot that `bestShots` recommends, with how the end then turns out for the thrower. */
export interface ShotAdvice extends EndForecast {
  readonly name: ShotName;
  /** The name with its stones, numbered from 1, such as `hit and stick on stone 2 (yellow)`. */
  readonly description: string;
  /** The index of the stone that it is played at, if any. */
  readonly target: number | null;
  readonly shot: Shot;
  /** The stones if it is thrown exactly. */
  readonly stones: Stones;
  /** Set on a shot that comes first because skips play it, though another rates a little higher. */
  readonly preference?: Preference | undefined;
}

/** Little enough to answer within a second on a busy machine. */
const DEFAULT_WORK = 220_000;
export const TIME_RANGE = { min: 1, max: 3_600_000 };
/** How far through its budget the search is when each stage ends. The rest is for naming. */
const STAGES = {
  usual: { explore: 0.72, polish: 0.87, appraise: 0.985 },
  beforeReplies: { explore: 0.3, polish: 0.37, appraise: 0.41 },
};
const RATING_ATTEMPTS = 400;

function adviceOn(shot: Shot, chances: ByResult, decision: Decision, outlook: Outlook): ShotAdvice {
  const { isBrush: _, ...described } = describeShot(shot, decision);
  return { ...described, ...outlook.forecastOf(chances, outlook.situation.stonesLeft - 1) };
}

function withProgress(budget: Budget, onProgress: OnProgress): Budget {
  let reported = 0;
  return {
    work: budget.work,
    spent(work) {
      const spent = budget.spent(work);
      const done = Math.min(99, Math.floor(100 * spent));
      if (done > reported) onProgress(done, 100);
      reported = done;
      return spent;
    },
  };
}

/**
 * Searches speed, angle and turn under release error, and returns a few distinct shots, best first.
 * Each is judged by how the whole end then turns out: by the points or, given `game`, by the chance
 * of winning.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param options Who throws. By default it is the end's last stone, played for points at elite
 *   skill.
 * @example
 * bestShots([{ x: 0, y: 0, team: "yellow" }], { team: "red" })[0].name; // => "hit and stick"
 */
export function bestShots(stones: Stones, options: BestShotsOptions): ShotAdvice[] {
  // The clock starts before the position is checked or the model unpacked.
  const budget =
    options?.timeMs === undefined
      ? workBudget(DEFAULT_WORK)
      : timeBudget(checkNumber(options.timeMs, "timeMs", TIME_RANGE));
  return bestShotsWithin(stones, options, budget);
}

/** `bestShots` on any budget. `fastest` replaces the heaviest weight of the skill. */
export function bestShotsWithin(
  stones: Stones,
  options: BestShotsOptions,
  budget: Budget,
  fastest?: number,
): ShotAdvice[] {
  const { decision, outlook } = checkQuestion(stones, options, fastest);
  const { top = 3, game: score, seed = 0, onProgress = () => {} } = options;
  checkInteger(top, "top", { min: 1, max: 10 });
  checkFunction(onProgress, "onProgress");

  const { hammer, stonesLeft, stakes } = outlook.situation;
  const random = new Random(seed);
  const evaluator = shippedModel().evaluatorAfter(outlook.situation);
  const search = new Search(decision, evaluator, random, withProgress(budget, onProgress));
  const playsReplies = stonesLeft === 2 && budget.work >= LEAST_WORK_FOR_REPLIES;
  const stages = playsReplies ? STAGES.beforeReplies : STAGES.usual;
  const preference = preferenceIn(decision, score);
  const { shots, graze } = finalists(search, top, preference, stages);
  let forecasts = search.appraise(shots, () => search.spent() >= stages.appraise);
  if (playsReplies) {
    const lastStone = finalCount(hammer, stakes);
    forecasts = withReplies(search, shots, forecasts, lastStone, random, STAGES.usual.appraise);
  }
  const advice = shots.map((shot, at) => adviceOn(shot, forecasts[at]!, decision, outlook));
  onProgress(100, 100);
  const occasion = { decision, stonesLeft, stakes, score, preference, graze };
  return shortlist(advice, occasion).slice(0, top);
}

/** What `bestShots` would say of a given shot. */
export function rateShot(stones: Stones, shot: Shot, options: BestShotsOptions): ShotAdvice {
  const { decision, outlook } = checkQuestion(stones, options);
  const evaluator = shippedModel().evaluatorAfter(outlook.situation);
  const search = new Search(decision, evaluator, new Random(options.seed ?? 0), workBudget(1));
  const [chances] = search.appraise([shot], (attempts) => attempts === RATING_ATTEMPTS);
  return adviceOn(shot, chances!, decision, outlook);
}
