// The normal model's one spread.
import { tooLargeTo } from "../limits";
import type { Question } from "../query/question";
import { bestScore, sumOf } from "../query/tallies";
import { logChancesOf, logSum, spreadSpan } from "./chances";
import { type TotalChance, totalChance } from "./total-chance";

const GRID_RATIO = 1.25;
const PRECISION = 1e-7;
const GOLDEN = 0.381966011250105;
/** The spreads tried, against the innermost and the outermost ring: enough for 10,000 shots. */
const TIGHTEST = 1 / 4;
const WIDEST = 200;
const MAX_POINTS = 5000;

function xCountOf({ totals }: Question): number | undefined {
  return totals.find(({ kind }) => kind === "xCount")?.min;
}

/** The log-likelihood of the score and the X-count, up to a constant, with any number of misses. */
function likelihood(question: Question, sigma: number): TotalChance {
  const { score, shots, tallies } = question;
  const outcomes = logChancesOf(tallies, sigma, "normal").flatMap((chances, index) => {
    const { target, shots: own } = tallies[index]!;
    const logShare = tallies.length > 1 ? Math.log(own / shots) : 0;
    return chances.map((logChance, ring) => ({
      points: target.values[ring] ?? 0,
      logChance: logChance + logShare,
      isX: ring === 0 && target.hasX,
    }));
  });
  const shotOf = (some: typeof outcomes) => ({
    points: some.map(({ points }) => points),
    logChances: some.map(({ logChance }) => logChance),
  });
  const xs = shotOf(outcomes.filter(({ isX }) => isX));
  const xCount = xCountOf(question);
  if (xCount === undefined || new Set(xs.points).size !== 1)
    return totalChance(shotOf(outcomes), shots, score);
  const others = shotOf(outcomes.filter(({ isX }) => !isX));
  const rest = totalChance(others, shots - xCount, score - xCount * xs.points[0]!);
  const ofXs = xCount && xCount * logSum(xs.logChances);
  return { ceiling: ofXs + rest.ceiling, exact: () => ofXs + rest.exact() };
}

/** Golden-section search, from a point that is higher than the two ends. */
function climb(height: (x: number) => number, start: number, step: number): number {
  let [low, best, high] = [start - step, start, start + step];
  let bestHeight = height(best);
  while (high - low > PRECISION) {
    const isUpperWider = high - best > best - low;
    const probe = best + GOLDEN * ((isUpperWider ? high : low) - best);
    const probeHeight = height(probe);
    if (probeHeight > bestHeight) {
      if (isUpperWider) low = best;
      else high = best;
      [best, bestHeight] = [probe, probeHeight];
    } else if (isUpperWider) high = probe;
    else low = probe;
  }
  return best;
}

export function checkFittable({ score, tallies, target }: Question): void {
  if (Math.min(score, sumOf(tallies, bestScore) - score) > MAX_POINTS) {
    throw tooLargeTo("fit", `it both scores and drops over ${MAX_POINTS / target.scale} points`);
  }
}

/** False for a perfect score or none, which any tighter or wider spread would fit better still. */
export function isSpreadDetermined(question: Question): boolean {
  const { score, tallies } = question;
  const mostXs = sumOf(tallies, ({ shots, target }) => (target.hasX ? shots : 0));
  const isAllInnermost = (xCountOf(question) ?? mostXs) === mostXs;
  return score > 0 && !(score === sumOf(tallies, bestScore) && isAllInnermost);
}

/** The spread that makes the score and the X-count most probable. Some card must give them. */
export function fitSpread(question: Question): number {
  const [innermost, outermost] = spreadSpan(question.tallies);
  const [tightest, widest] = [innermost * TIGHTEST, outermost * WIDEST];
  if (!isSpreadDetermined(question)) return question.score === 0 ? widest : tightest;

  // A coarse grid finds the highest peak. Its ceilings rule out most points without the exact sum.
  const step = Math.log(GRID_RATIO);
  const grid = [];
  for (let x = Math.log(tightest); x < Math.log(widest); x += step) {
    grid.push({ x, ...likelihood(question, Math.exp(x)) });
  }
  grid.sort((a, b) => b.ceiling - a.ceiling);
  let best = { x: grid[0]!.x, height: -Infinity };
  for (const { x, ceiling, exact } of grid) {
    if (ceiling < best.height) break;
    const height = exact();
    if (height > best.height) best = { x, height };
  }
  const peak = climb((x) => likelihood(question, Math.exp(x)).exact(), best.x, step);
  return Math.exp(peak);
}
