// Filling a column by itself is slow, and finishing in a pool of unlimited columns is fast. So the
// pool is the longest stretch of rings that no bounded sum divides. The rings inside that stretch
// are filled from the centre, those outside it from the edge, and then any with bounds of their own.
import { onwardLimits, type TallyQuestion } from "../../query/constraints";
import { isBinding, type Range } from "../../query/totals";
import { Budget, type Column, Sequences } from "./sequences";
import type { Tables } from "./tables";

const ANY: Range = { min: 0, max: Infinity };

/** The first ring of the longest undivided stretch, and the first ring after it. */
function longestStretch({ shots, within, beyond }: TallyQuestion): [number, number] {
  const ends = within.flatMap((range, ring) =>
    ring === within.length - 1 || isBinding(range, shots) || isBinding(beyond[ring]!, shots)
      ? [ring + 1]
      : [],
  );
  return ends
    .map((end, index): [number, number] => [ends[index - 1] ?? 0, end])
    .reduce((best, next) => (next[1] - next[0] > best[1] - best[0] ? next : best));
}

/** The sum, over a question's cards, of the orders in which their shots can be fired. */
export function countSequences({ question, roots }: Tables): bigint {
  if (roots.length === 0) return 0n;
  const { shots, score, hits, target } = question;
  const rings = target.values.map((value, ring): Column => ({ value, hits: hits[ring]! }));
  const [start, end] = longestStretch(question);
  const budget = new Budget(shots);
  const unfilled = new Sequences(budget).add(shots, score, 1n);

  /** Fills the misses and the rings on either side of the stretch. */
  const fillSides = (misses: number, into: Sequences) => {
    const limitsAfter = (ring: number) => onwardLimits(question, ring, shots - misses);
    let inner = unfilled.fill({ value: 0, hits: { min: misses, max: misses } }, ANY, rings);
    for (let ring = 0; ring < start; ring++) {
      inner = inner.fill(rings[ring]!, limitsAfter(ring), rings.slice(ring + 1));
    }
    for (let [left, outer] of inner.split()) {
      for (let ring = rings.length - 1; ring >= end; ring--) {
        const { min, max } = limitsAfter(ring - 1);
        outer = outer.fill(
          rings[ring]!,
          { min: left - max, max: left - min },
          rings.slice(start, ring),
        );
      }
      into.addAll(outer);
    }
  };

  // With no sum to depend on them, the misses are a column like any other.
  const hasSums = end - start < rings.length;
  let sequences = hasSums ? new Sequences(budget) : unfilled;
  if (hasSums) for (const { misses } of roots) fillSides(misses, sequences);
  const rest = hasSums ? rings.slice(start, end) : [{ value: 0, hits: hits.at(-1)! }, ...rings];
  const bounded = rest.filter((column) => isBinding(column.hits, shots));
  const pool = rest.filter((column) => !bounded.includes(column));
  for (const [index, column] of bounded.entries()) {
    sequences = sequences.fill(column, ANY, [...bounded.slice(index + 1), ...pool]);
  }
  return sequences.finish(pool);
}
