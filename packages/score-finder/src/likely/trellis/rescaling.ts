// A card's weight is the product of chance^count / count! over its columns. Multiplying the chances
// of a sum's columns by one factor changes every allowed card's weight alike, where the sum is
// fixed. So the chances are rescaled into the means of independent Poisson counts that meet each
// condition on average. The allowed cards are then ordinary ones, however unlikely the line was:
// nothing underflows, and whatever is very rare among those counts can be left out.
//
// Any rescaling gives the right answer, since it is undone exactly; a good one only gives it sooner.
import { type Conditions, columnsIn, type Sum } from "./conditions";

const MAX_ROUNDS = 200;
/** The rescaling is good enough when a round gains about this much log-probability. */
const SETTLED = 0.003;
/** Where a mean could only be right at 0, it is brought down to this. */
const NEAR_NONE = 0.01;
/** A step that may change the logarithm of a mean by more than this is tried before it is taken. */
const BOLD_STEP = 2;

export interface Rescaling {
  /** For each column, the logarithm of its mean count. */
  readonly logMeans: readonly number[];
  /** For each column, the logarithm of what its chance was multiplied by. */
  readonly logShifts: readonly number[];
  /** For each of the conditions' sums, the logarithm of its factor. */
  readonly logFactors: readonly number[];
  /**
   * What turns the rescaled weights back into true ones, as a logarithm. They add up to at most 1,
   * so it is also an upper limit on the question's log-probability, less a constant.
   */
  readonly ceiling: number;
}

/** The end of a sum's range that its factor pulls towards. */
function anchorOf({ min, max }: Sum, logFactor: number): number {
  return logFactor > 0 ? min : max;
}

/** What undoes a sum's factor, where the sum is not at its anchor. It is at most 1. */
export function slackWeight(sum: Sum, logFactor: number, value: number): number {
  return Math.exp(-logFactor * (value - anchorOf(sum, logFactor)));
}

function largestOf(logMeans: readonly number[], columns: readonly number[]): number {
  let largest = -Infinity;
  for (const column of columns) if (logMeans[column]! > largest) largest = logMeans[column]!;
  return largest;
}

/** log(Σ exp(logMeans[column])). */
function logTotal(logMeans: readonly number[], columns: readonly number[]): number {
  const largest = largestOf(logMeans, columns);
  if (largest === -Infinity) return largest;
  let total = 0;
  for (const column of columns) total += Math.exp(logMeans[column]! - largest);
  return largest + Math.log(total);
}

/** The columns that drop more than a pool's mean, or less, and by how much. */
function sideOf(columns: readonly number[], excessOf: (column: number) => number) {
  const side = columns.filter((column) => excessOf(column) > 0);
  const sizes = side.map(excessOf);
  return (logMeans: readonly number[]) => {
    const largest = largestOf(logMeans, side);
    if (largest === -Infinity) return { pull: Math.log(NEAR_NONE), lever: 0 };
    let total = 0;
    let squares = 0;
    for (let index = 0; index < side.length; index++) {
      const part = Math.exp(logMeans[side[index]!]! - largest) * sizes[index]!;
      total += part;
      squares += part * sizes[index]!;
    }
    return { pull: largest + Math.log(total), lever: squares / total };
  };
}

/** Returns a function that rescales a card's log-chances. It starts from its last answer. */
export function rescaler({ tallies, sums, pools, drops, most }: Conditions) {
  const all: readonly Sum[] = [
    ...sums,
    ...tallies.map((tally) => ({ columns: columnsIn(tally), min: tally.shots, max: tally.shots })),
  ];
  const sides = pools.map(({ columns, meanDrop }) => ({
    more: sideOf(columns, (column) => drops[column]! - meanDrop),
    less: sideOf(columns, (column) => meanDrop - drops[column]!),
  }));
  const logFactors = all.map(() => 0);
  const shifts = drops.map(() => 0);
  const widestDrop = drops.reduce((widest, drop) => Math.max(widest, drop), 0);

  /** Each step meets one condition, and returns roughly what that gained. */
  function meetSum(logMeans: number[], index: number): number {
    const { columns, min, max } = all[index]!;
    const unscaled = logTotal(logMeans, columns) - logFactors[index]!;
    if (unscaled === -Infinity) return 0;
    const wanted = Math.min(Math.max(unscaled, Math.log(min)), Math.log(max));
    const change = wanted - unscaled - logFactors[index]!;
    logFactors[index]! += change;
    for (const column of columns) {
      logMeans[column]! += change;
      shifts[column]! += change;
    }
    return change ** 2 * Math.exp(wanted);
  }

  /**
   * The right step lowers the sum of the means. A long one can overshoot, as a far ring that was too
   * rare to count takes over, and the rescaling would then never settle.
   */
  function safeStep(logMeans: readonly number[], index: number, change: number): number {
    const { columns, meanDrop } = pools[index]!;
    const largest = largestOf(logMeans, columns);
    const totalAfter = (step: number) => {
      let total = 0;
      for (const column of columns)
        total += Math.exp(logMeans[column]! - largest + step * (drops[column]! - meanDrop));
      return total;
    };
    const before = totalAfter(0);
    let step = change;
    while (Math.abs(step) * widestDrop > BOLD_STEP && totalAfter(step) > before) step /= 2;
    return step;
  }

  function meetDrop(logMeans: number[], index: number): number {
    const { columns, meanDrop } = pools[index]!;
    const [more, less] = [sides[index]!.more(logMeans), sides[index]!.less(logMeans)];
    const lever = more.lever + less.lever;
    if (lever === 0) return 0;
    const change = (less.pull - more.pull) / lever;
    const isBold = more.lever > 0 && less.lever > 0 && Math.abs(change) * widestDrop > BOLD_STEP;
    const step = isBold ? safeStep(logMeans, index, change) : change;
    for (const column of columns) {
      logMeans[column]! += step * (drops[column]! - meanDrop);
      shifts[column]! += step * (drops[column]! - meanDrop);
    }
    return change ** 2 * lever * Math.exp(Math.max(more.pull, less.pull));
  }

  return (logChances: readonly number[]): Rescaling => {
    const logMeans = logChances.slice();
    for (let column = 0; column < logMeans.length; column++) {
      logMeans[column]! += most[column]! > 0 ? shifts[column]! : -Infinity;
    }
    for (let round = 0, gain = Infinity; round < MAX_ROUNDS && gain > SETTLED; round++) {
      gain = 0;
      for (let index = 0; index < pools.length; index++) gain += meetDrop(logMeans, index);
      for (let index = 0; index < all.length; index++) gain += meetSum(logMeans, index);
    }
    let ceiling = logMeans.reduce((total, logMean) => total + Math.exp(logMean), 0);
    for (const [index, sum] of all.entries()) {
      ceiling -= logFactors[index]! * anchorOf(sum, logFactors[index]!);
    }
    return {
      logMeans,
      logShifts: shifts.slice(),
      logFactors: logFactors.slice(0, sums.length),
      ceiling,
    };
  };
}
