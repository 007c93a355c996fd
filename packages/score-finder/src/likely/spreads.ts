// The spreads under which a question's cards are weighed. The spread is not known, so the model
// averages over all, on a grid in log σ that is as fine as the shots need.
import type { Question } from "../query/question";
import { bestScore, sumOf } from "../query/tallies";
import { logChancesOf, logSum, spreadSpan } from "./chances";
import type { Conditions } from "./trellis/conditions";
import { type Rescaling, rescaler } from "./trellis/rescaling";

/** A line fixes log σ to no better than 0.58 / √shots. A grid this fine sums that to four digits. */
const STEP_FOR_ONE_SHOT = 0.8;
/** How far the search for a first spread goes past the rings' own sizes, as a logarithm. */
const SEARCH_MARGIN = 1;

export interface Spread extends Rescaling {
  readonly sigma: number;
  /** For each column of the card. */
  readonly logChances: readonly number[];
  readonly logPrior: number;
}

/** An upper limit on the logarithm of a spread's share, less a constant. */
export function logShareLimitOf({ logPrior, ceiling }: Spread): number {
  return logPrior + ceiling;
}

/**
 * The prior is flat in log σ, but fades where every shot would be in the innermost ring, or off the
 * face: nobody is known to be that good, or that bad.
 */
function logPriorOf({ tallies }: Question, logChances: readonly number[][]): number {
  const outsideCenter = logChances.flatMap((own, index) =>
    own.slice(tallies[index]!.target.hasX ? 1 : 2),
  );
  return logSum(outsideCenter) + logSum(logChances.flatMap((own) => own.slice(0, -1)));
}

/** The log σ at which the expected score is the question's, or the nearest that is sensible. */
function firstGuess({ tallies, score }: Question): number {
  const [tightest, widest] = spreadSpan(tallies).map(Math.log) as [number, number];
  let [low, high] = [tightest - SEARCH_MARGIN, widest + SEARCH_MARGIN];
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    const logChances = logChancesOf(tallies, Math.exp(middle));
    const expected = sumOf([...tallies.entries()], ([index, { shots, target }]) =>
      target.values.reduce(
        (sum, value, ring) => sum + shots * value * Math.exp(logChances[index]![ring]!),
        0,
      ),
    );
    if (expected > score) low = middle;
    else high = middle;
  }
  return low;
}

/** The spreads whose limit is within `depth` of the best, in order, and one more at either end. */
export function plausibleSpreads(
  question: Question,
  conditions: Conditions,
  depth: number,
): Spread[] {
  const step = STEP_FOR_ONE_SHOT / Math.sqrt(question.shots + 4);
  const start = firstGuess(question);
  const rescale = rescaler(conditions);
  const spreadAt = (place: number): Spread => {
    const sigma = Math.exp(start + place * step);
    const byTally = logChancesOf(question.tallies, sigma);
    const logChances = byTally.flat();
    return { sigma, logChances, logPrior: logPriorOf(question, byTally), ...rescale(logChances) };
  };

  const spreads = [spreadAt(0)];
  let best = logShareLimitOf(spreads[0]!);
  const isPlausible = (spread: Spread) => logShareLimitOf(spread) > best - depth;
  for (const direction of [1, -1]) {
    for (let place = direction; ; place += direction) {
      const spread = spreadAt(place);
      spreads.push(spread);
      best = Math.max(best, logShareLimitOf(spread));
      if (!isPlausible(spread)) break;
    }
  }
  spreads.sort((a, b) => a.sigma - b.sigma);
  return spreads.slice(spreads.findIndex(isPlausible) - 1, spreads.findLastIndex(isPlausible) + 2);
}

/** False for a perfect score or none, which any tighter or wider spread would fit better still. */
export function isSpreadDetermined({ score, tallies, totals }: Question): boolean {
  const mostXs = sumOf(tallies, ({ shots, target }) => (target.hasX ? shots : 0));
  const xCount = totals.find(({ kind }) => kind === "xCount")?.min ?? mostXs;
  return score > 0 && !(score === sumOf(tallies, bestScore) && xCount === mostXs);
}
