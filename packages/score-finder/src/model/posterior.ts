// What the weights say of the cards: each column's distribution, and the most probable cards.
import type { Level } from "../search/level";
import type { Root, Tables } from "../search/tables";
import type { LikelyCard } from "../types";
import { logSum } from "./chances";
import { eachChoice, finishesOf, type Weights, weighState } from "./weights";

/** Even millions of states with less probability than this add up to nothing that a double shows. */
const NEGLIGIBLE = 1e-25;
/** More than the rounding in any sum of log-weights. */
const ROUNDING = 1e-3;

/** A card as far as `level`, with its log-probability so far and with its best finish. */
interface Opening {
  readonly level: Level | undefined;
  readonly shots: number;
  readonly drop: number;
  readonly card: readonly number[];
  readonly weight: number;
  readonly best: number;
}

/** A root, with the logarithms of its cards' total probability and of its best card's. */
interface WeighedRoot extends Root {
  readonly weight: number;
  readonly all: number;
  readonly best: number;
}

export function weighRoots({ roots }: Tables, { ofHits, after }: Weights): WeighedRoot[] {
  const finishes = finishesOf(roots.length);
  const own = roots.map(({ level, shots, drop, misses }, index) => {
    weighState(level, shots, drop, ofHits[0]!, after.get(level)!, finishes, index);
    return ofHits.at(-1)![misses]!;
  });
  const total = logSum(own.map((weight, index) => weight + finishes.all[index]!));
  return roots.map((root, index) => {
    const weight = own[index]! - total;
    return {
      ...root,
      weight,
      all: weight + finishes.all[index]!,
      best: weight + finishes.best[index]!,
    };
  });
}

/** For each column, the probability of each count. Probability flows outwards, ring by ring. */
export function distributions(
  { layers }: Tables,
  { ofHits, after }: Weights,
  roots: readonly WeighedRoot[],
): Float64Array[] {
  const columns = ofHits.map(({ length }) => new Float64Array(length));
  const reached = new Map(layers.flat().map((level) => [level, new Float64Array(level.cells)]));
  /** `weight` is the log-probability of a state, less that of its finishes. */
  const share = (level: Level, shots: number, drop: number, weight: number) => {
    const [own, column] = [ofHits[level.ring]!, columns[level.ring]!];
    const [finishes, cells] = [after.get(level)!.all, reached.get(level)!];
    const origin = level.origin(drop);
    for (let onward = level.first(shots, drop); onward <= level.last(shots, drop); onward++) {
      const probability = Math.exp(weight + own[shots - onward]! + finishes[origin + onward]!);
      column[shots - onward]! += probability;
      cells[origin + onward]! += probability;
    }
  };

  for (const { level, shots, drop, misses, weight, all } of roots) {
    columns.at(-1)![misses] = Math.exp(all);
    share(level, shots, drop, weight);
  }
  for (const [level, cells] of reached) {
    const { next } = level;
    if (!next) continue;
    const finishes = after.get(level)!.all;
    eachChoice(level, (cell, shots, drop) => {
      if (cells[cell]! > NEGLIGIBLE)
        share(next, shots, drop, Math.log(cells[cell]!) - finishes[cell]!);
    });
  }
  return columns;
}

function bestOf(openings: Opening[], count: number): Opening[] {
  return openings.sort((a, b) => b.best - a.best).slice(0, count);
}

/** Keeps the best `count` openings at each ring. That loses nothing, as each one's best is exact. */
export function topCards(
  { ofHits, after }: Weights,
  roots: readonly WeighedRoot[],
  count: number,
  possible: bigint,
): LikelyCard[] {
  let kept = bestOf(
    roots.map((root) => ({ ...root, card: [root.misses] })),
    count,
  );
  while (kept[0]?.level) {
    // Each opening kept has a next step as good as itself, so no step below the worst can be needed.
    const floor = kept.length === count ? kept.at(-1)!.best - ROUNDING : -Infinity;
    const longer: Opening[] = [];
    for (const opening of kept) {
      const { shots, drop } = opening;
      const level = opening.level!;
      const finishes = after.get(level)!.best;
      for (let onward = level.first(shots, drop); onward <= level.last(shots, drop); onward++) {
        const weight = opening.weight + ofHits[level.ring]![shots - onward]!;
        const best = weight + finishes[level.origin(drop) + onward]!;
        if (best <= floor) continue;
        const card = [...opening.card, shots - onward];
        longer.push({
          level: level.next,
          shots: onward,
          drop: drop - level.gap * onward,
          card,
          weight,
          best,
        });
      }
    }
    kept = bestOf(longer, count);
  }
  // Rounding must not make a possible card impossible, or one of several certain.
  return kept.map(({ card: [misses, ...rings], weight }) => ({
    card: [...rings, misses!],
    probability:
      possible === 1n
        ? 1
        : Math.min(Math.max(Math.exp(weight), Number.MIN_VALUE), 1 - Number.EPSILON),
  }));
}
