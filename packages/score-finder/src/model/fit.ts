import { tooLargeTo } from "../limits";
import type { Question } from "../query/question";
import { logChances, reachOf } from "./chances";
import { type TotalChance, totalChance } from "./total-chance";

const GRID_RATIO = 1.25;
const PRECISION = 1e-7;
const GOLDEN = 0.381966011250105;
/** The spreads tried, against the innermost and the outermost ring: enough for 10,000 shots. */
const TIGHTEST = 1 / 4;
const WIDEST = 200;
const MAX_POINTS = 5000;

/** The log-likelihood of the score and the X-count, up to a constant, with any number of misses. */
function likelihood({ score, xCount, shots, target }: Question, sigma: number): TotalChance {
  const points = [...target.values, 0];
  const chances = logChances(target, sigma);
  if (xCount === undefined) return totalChance({ points, logChances: chances }, shots, score);
  const others = { points: points.slice(1), logChances: chances.slice(1) };
  const rest = totalChance(others, shots - xCount, score - xCount * points[0]!);
  const xs = xCount === 0 ? 0 : xCount * chances[0]!;
  return { ceiling: xs + rest.ceiling, exact: () => xs + rest.exact() };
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

export function checkFittable({ score, shots, target }: Question): void {
  if (Math.min(score, shots * target.values[0]! - score) > MAX_POINTS) {
    throw tooLargeTo("fit", `it both scores and drops over ${MAX_POINTS} points`);
  }
}

/** False for a perfect score or none, which any tighter or wider spread would fit better still. */
export function isSpreadDetermined({ score, xCount, shots, target }: Question): boolean {
  const isAllInnermost = !target.hasX || (xCount ?? shots) === shots;
  return score > 0 && !(score === shots * target.values[0]! && isAllInnermost);
}

/** The spread that makes the score and the X-count most probable. Some card must give them. */
export function fitSpread(question: Question): number {
  const reach = reachOf(question.target).filter((radius) => radius > 0);
  const [tightest, widest] = [reach[0]! * TIGHTEST, reach.at(-1)! * WIDEST];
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
