// Ordered sequences of shots. The columns that nothing limits form a pool: with n shots in it, the
// sequences that make each total are the coefficients of a polynomial's nth power. The other
// columns are walked one by one first, choosing which of the shots land in each.
import { tooLargeTo } from "../limits";
import { isBinding, type Range } from "../query/constraints";
import type { Question } from "../query/question";
import type { Tables } from "./tables";

// Work is counted in operations on big numbers, each weighed by the shots, which set its length.
const MAX_WORK = 4e10;
const SHOTS_PER_OVERHEAD = 500;

/** For each number of shots left, and of points left, the sequences that lead there. */
type States = Map<number, Map<number, bigint>>;
type Spend = (operations: number) => void;

interface Column {
  readonly value: number;
  readonly hits: Range;
  /** How many shots may be left once it is filled, where a sum ends at it. */
  left?: Range;
}

function add(states: States, shots: number, points: number, ways: bigint): void {
  const row = states.get(shots) ?? new Map<number, bigint>();
  states.set(shots, row.set(points, ways + (row.get(points) ?? 0n)));
}

/** The columns in the order of a walk, which goes from whichever end passes the sums sooner. */
function columnsFor(question: Question, misses: Range): Column[] {
  const { shots, hits, within, beyond, target } = question;
  const rings = target.values.map((value, ring): Column => ({ value, hits: hits[ring]! }));
  const scoring = shots - misses.min;
  const sums = rings.flatMap((_, ring) => {
    const [inner, outer] = [within[ring]!, beyond[ring]!];
    if (!isBinding(inner, shots) && !isBinding(outer, shots)) return [];
    const min = Math.max(outer.min, scoring - inner.max);
    return [{ ring, min, max: Math.min(outer.max, scoring - inner.min) }];
  });
  const isInward = sums.length > 0 && rings.length - 2 - sums[0]!.ring < sums.at(-1)!.ring;
  for (const { ring, min, max } of sums) {
    if (isInward) rings[ring + 1]!.left = { min: scoring - max, max: scoring - min };
    else rings[ring]!.left = { min, max };
  }
  return [{ value: 0, hits: misses }, ...(isInward ? rings.reverse() : rings)];
}

/** Fills one column. `later` holds the values of those still to come. */
function walk(states: States, column: Column, later: readonly number[], spend: Spend): States {
  const { value, hits, left = { min: 0, max: Infinity } } = column;
  const [lowest, highest] = [Math.min(...later), Math.max(...later)];
  const next: States = new Map();
  for (const [shots, row] of states) {
    const most = Math.min(hits.max, shots - left.min, shots);
    const fewest = Math.max(hits.min, shots - left.max);
    let choices = 1n;
    for (let count = 0; count <= most; count++) {
      if (count > 0) choices = (choices * BigInt(shots - count + 1)) / BigInt(count);
      if (count < fewest) continue;
      const rest = shots - count;
      for (const [before, ways] of row) {
        const points = before - count * value;
        if (rest === 0 ? points === 0 : points >= rest * lowest && points <= rest * highest) {
          spend(4);
          add(next, rest, points, ways * choices);
        }
      }
    }
    spend(most + 1);
  }
  return next;
}

/** The first coefficients of (Σ z^drop)^power, by J. C. P. Miller's recurrence. */
function powerCoefficients(drops: readonly number[], power: number, last: number): bigint[] {
  const undropped = drops.filter((drop) => drop === 0).length;
  const coefficients = [BigInt(undropped) ** BigInt(power)];
  for (let total = 1; total <= last; total++) {
    let sum = 0n;
    for (const drop of drops) {
      if (drop === 0 || drop > total) continue;
      sum += BigInt((power + 1) * drop - total) * coefficients[total - drop]!;
    }
    coefficients.push(sum / BigInt(total * undropped));
  }
  return coefficients;
}

function finishInPool(states: States, pool: readonly number[], spend: Spend): bigint {
  const top = Math.max(0, ...pool);
  const drops = pool.map((value) => top - value);
  const rows = [...states].map(([shots, row]) => {
    const fewestPoints = [...row.keys()].reduce((a, b) => Math.min(a, b));
    const last = shots * top - fewestPoints;
    spend(last * pool.length);
    return { shots, row, last };
  });
  let total = 0n;
  for (const { shots, row, last } of rows) {
    const coefficients = powerCoefficients(drops, shots, last);
    for (const [points, ways] of row) total += ways * coefficients[shots * top - points]!;
  }
  return total;
}

/** The sum, over a question's cards, of the orders in which their shots can be fired. */
export function countSequences({ question, roots }: Tables): bigint {
  if (roots.length === 0) return 0n;
  const { shots, score, hits, within, beyond } = question;
  let work = 0;
  const spend: Spend = (operations) => {
    work += operations * (shots + SHOTS_PER_OVERHEAD);
    if (work > MAX_WORK) throw tooLargeTo("count in sequences", "it would take minutes");
  };

  // A sum's limits depend on the misses, so each number of them then has a walk of its own.
  const hasSums = [...within, ...beyond].some((range) => isBinding(range, shots));
  const missRanges = hasSums
    ? roots.map(({ misses }) => ({ min: misses, max: misses }))
    : [hits.at(-1)!];
  const ends: States = new Map();
  let pool: number[] = [];
  for (const misses of missRanges) {
    const columns = columnsFor(question, misses);
    const lastSum = columns.findLastIndex(({ left }) => left);
    const walked = columns.filter(({ hits }, index) => index <= lastSum || isBinding(hits, shots));
    pool = columns.filter((column) => !walked.includes(column)).map(({ value }) => value);
    let states: States = new Map([[shots, new Map([[score, 1n]])]]);
    for (const [index, column] of walked.entries()) {
      const later = [...walked.slice(index + 1).map(({ value }) => value), ...pool];
      states = walk(states, column, later, spend);
    }
    for (const [left, row] of states)
      for (const [points, ways] of row) add(ends, left, points, ways);
  }
  return finishInPool(ends, pool, spend);
}
