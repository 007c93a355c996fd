import { checkFunction, checkInteger, checkNumber, type OnProgress, Random } from "@games/internal";
import { WEIGHTS } from "../physics/aim";
import { simulate } from "../physics/simulate";
import { findViolation } from "../rules/guard-rules";
import type { Shot, Stones } from "../types";
import { nameShot, type ShotName } from "./call/name-shot";
import { expectation, finalCount } from "./evaluator";
import { shippedModel } from "./model/shipped";
import type { EndForecast } from "./outlook";
import { type BestShotsOptions, checkQuestion } from "./question";
import { type Budget, timeBudget, workBudget } from "./search/budget";
import { LEAST_WORK_FOR_REPLIES, withReplies } from "./search/replies";
import { type Decision, firstOfEachKind, type Rated, Search } from "./search/search";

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
}

/** Little enough to answer within a second on a busy machine. */
const DEFAULT_WORK = 220_000;
export const TIME_RANGE = { min: 1, max: 3_600_000 };
/** How far through its budget the search is when each stage ends. The rest is for naming. */
const STAGES = {
  usual: { explore: 0.72, polish: 0.87, appraise: 0.985 },
  beforeReplies: { explore: 0.3, polish: 0.37, appraise: 0.41 },
};
/** Finalists beyond those asked for, the most shots looked through for them, and variants of each. */
const FINALISTS = { spare: 2, mostNamed: 80, variants: 5 };
const RATING_ATTEMPTS = 400;
const SINGLE_TAKE_OUTS: readonly ShotName[] = ["hit and stick", "hit and roll", "take-out", "peel"];

type Stages = typeof STAGES.usual;

function describe(shot: Shot, { stones, rules }: Decision) {
  const simulation = simulate(stones, shot, { contacts: true, rules });
  return { ...nameShot(stones, shot.team, simulation), shot, stones: simulation.stones };
}

/** What a skip would call a shot, or nothing for one that nobody calls. */
function callOf(shot: Shot, decision: Decision): string | undefined {
  const { name, target, stones } = describe(shot, decision);
  if (findViolation(decision, decision.stones, stones)) return undefined;
  // One that falls short of the hog line does the same as a throw-through.
  return name === "throw-through" && shot.speed < WEIGHTS.hack ? undefined : `${name} ${target}`;
}

/** The first shot of each call. */
function distinctShots(
  ranked: readonly Rated[],
  decision: Decision,
  most: number,
): Map<string, Rated> {
  const chosen = new Map<string, Rated>();
  for (const [rank, rated] of ranked.entries()) {
    if (chosen.size === most || (rank >= FINALISTS.mostNamed && chosen.size > 0)) break;
    const call = callOf(rated.shot, decision);
    if (call && !chosen.has(call)) chosen.set(call, rated);
  }
  return chosen;
}

function finalists(search: Search, top: number, { explore, polish }: Stages): Shot[] {
  const { decision } = search;
  // A draw and a tap may leave the same stones in play, but they are different calls.
  const ranked = firstOfEachKind(
    search
      .explore(explore)
      .map((rated) => ({ ...rated, kind: 2 * rated.kind + Number(rated.touches) })),
  );
  const distinct = [...distinctShots(ranked, decision, top + FINALISTS.spare)];
  if (distinct.length === 0) return [ranked[0]!.shot];
  return distinct.map(([call, rated], at) => {
    const until = explore + ((polish - explore) * (at + 1)) / distinct.length;
    const polished = search.polish(rated, FINALISTS.variants, until);
    return polished.find(({ shot }) => callOf(shot, decision) === call)!.shot;
  });
}

/** Leaves out the runners-up that only remove an own stone, or do worse than throwing one away. */
function worthShowing(shots: readonly ShotAdvice[], before: Stones): ShotAdvice[] {
  const wasted = shots.findIndex(({ name }) => name === "throw-through");
  return shots
    .slice(0, wasted < 0 ? undefined : wasted + 1)
    .filter(({ name, target, shot }, rank) => {
      const isOwnTarget = target !== null && before[target]?.team === shot.team;
      return rank === 0 || !(isOwnTarget && SINGLE_TAKE_OUTS.includes(name));
    });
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
 * @example bestShots([{ x: 0, y: 0, team: "yellow" }], { team: "red" })[0].name; // "hit and stick"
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
  const { top = 3, seed = 0, onProgress = () => {} } = options;
  checkInteger(top, "top", { min: 1, max: 10 });
  checkFunction(onProgress, "onProgress");

  const { hammer, stonesLeft, stakes } = outlook.situation;
  const random = new Random(seed);
  const evaluator = shippedModel().evaluatorAfter(outlook.situation);
  const search = new Search(decision, evaluator, random, withProgress(budget, onProgress));
  const playsReplies = stonesLeft === 2 && budget.work >= LEAST_WORK_FOR_REPLIES;
  const stages = playsReplies ? STAGES.beforeReplies : STAGES.usual;
  const shots = finalists(search, top, stages);
  let forecasts = search.appraise(shots, () => search.spent() >= stages.appraise);
  if (playsReplies) {
    const lastStone = finalCount(hammer, stakes);
    forecasts = withReplies(search, shots, forecasts, lastStone, random, STAGES.usual.appraise);
  }
  const side = decision.hasHammer ? 1 : -1;
  const advice = forecasts
    .map((chances, at) => ({
      chances,
      shot: shots[at]!,
      value: side * expectation(chances, stakes),
    }))
    .sort((a, b) => b.value - a.value)
    .map(({ chances, shot }) => ({ ...describe(shot, decision), ...outlook.forecastOf(chances) }));
  onProgress(100, 100);
  return worthShowing(advice, decision.stones).slice(0, top);
}

/** What `bestShots` would say of a given shot. */
export function rateShot(stones: Stones, shot: Shot, options: BestShotsOptions): ShotAdvice {
  const { decision, outlook } = checkQuestion(stones, options);
  const evaluator = shippedModel().evaluatorAfter(outlook.situation);
  const search = new Search(decision, evaluator, new Random(options.seed ?? 0), workBudget(1));
  const [chances] = search.appraise([shot], (attempts) => attempts === RATING_ATTEMPTS);
  return { ...describe(shot, decision), ...outlook.forecastOf(chances!) };
}
