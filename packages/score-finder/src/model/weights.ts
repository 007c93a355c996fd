// A card's weight is the product of chance^count / count! over its columns. This sums the weights
// over the search's own states (search/level.ts), in logarithms, from the outermost ring inwards.
import { tooLargeTo } from "../limits";
import type { Level } from "../search/level";
import type { Tables } from "../search/tables";

/** A term this far below the largest changes no bit of a sum. */
const NEGLIGIBLE = -40;
const MAX_STEPS = 4e9;
const MAX_CELLS = 15e6;
const STEPS_PER_REPORT = 5e6;

/** For each cell of a level, the ways to finish after that choice. */
export interface Finishes {
  /** The logarithm of their total weight. */
  readonly all: Float64Array;
  /** The logarithm of the greatest weight among them. */
  readonly best: Float64Array;
}

export interface Weights {
  /** For each column and count, log(chance^count / count!). */
  readonly ofHits: readonly Float64Array[];
  readonly after: ReadonlyMap<Level, Finishes>;
}

/** Calls back with each choice of a level, and the state that it leads to. */
export function eachChoice(
  level: Level,
  callback: (cell: number, shots: number, drop: number) => void,
): void {
  const { firstDrop, fewest, most, gap } = level;
  for (let column = 0; column < most.length; column++) {
    const drop = firstDrop + column;
    const origin = level.origin(drop);
    for (let onward = fewest[column]!; onward <= most[column]!; onward++) {
      callback(origin + onward, onward, drop - gap * onward);
    }
  }
}

function stepsAt(level: Level): number {
  const { next } = level;
  let steps = 0;
  if (next) {
    eachChoice(level, (_, shots, drop) => {
      steps += Math.max(0, next.last(shots, drop) - next.first(shots, drop) + 1);
    });
  }
  return steps;
}

/** How many steps `weigh` will take. It refuses tables that would take too long. */
export function stepsToWeigh({ layers }: Tables): number {
  const levels = layers.flat();
  if (levels.reduce((sum, { cells }) => sum + cells, 0) <= MAX_CELLS) {
    const steps = levels.reduce((sum, level) => sum + stepsAt(level), 0);
    if (steps <= MAX_STEPS) return steps;
  }
  throw tooLargeTo("weigh its cards", "it would take minutes");
}

function weightsOfHits(logChance: number, shots: number): Float64Array {
  const weights = new Float64Array(shots + 1);
  for (let hits = 1; hits <= shots; hits++) {
    weights[hits] = weights[hits - 1]! + logChance - Math.log(hits);
  }
  return weights;
}

/** Sums the finishes from a state of `level` into one cell of `into`, and returns the steps taken. */
export function weighState(
  level: Level,
  shots: number,
  drop: number,
  ofHits: Float64Array,
  after: Finishes,
  into: Finishes,
  cell: number,
): number {
  const origin = level.origin(drop);
  const first = level.first(shots, drop);
  const last = level.last(shots, drop);
  let largest = -Infinity;
  let best = -Infinity;
  for (let onward = first; onward <= last; onward++) {
    const own = ofHits[shots - onward]!;
    const allWay = own + after.all[origin + onward]!;
    const bestWay = own + after.best[origin + onward]!;
    if (allWay > largest) largest = allWay;
    if (bestWay > best) best = bestWay;
  }
  let sum = 0;
  for (let onward = first; onward <= last; onward++) {
    const term = ofHits[shots - onward]! + after.all[origin + onward]! - largest;
    if (term > NEGLIGIBLE) sum += Math.exp(term);
  }
  into.all[cell] = largest + Math.log(sum);
  into.best[cell] = best;
  return Math.max(0, last - first + 1);
}

export function finishesOf(cells: number): Finishes {
  return { all: new Float64Array(cells), best: new Float64Array(cells) };
}

/** Weighs every state. `onSteps` hears how many steps have been taken. */
export function weigh(
  { layers, question }: Tables,
  logChances: readonly number[],
  onSteps: (done: number) => void,
): Weights {
  const ofHits = logChances.map((logChance) => weightsOfHits(logChance, question.shots));
  const after = new Map<Level, Finishes>();
  let done = 0;
  let reported = 0;
  for (const level of layers.flat().reverse()) {
    const finishes = finishesOf(level.cells);
    after.set(level, finishes);
    const { next } = level;
    if (!next) continue;
    const [nextHits, afterNext] = [ofHits[next.ring]!, after.get(next)!];
    eachChoice(level, (cell, shots, drop) => {
      done += weighState(next, shots, drop, nextHits, afterNext, finishes, cell);
      if (done - reported < STEPS_PER_REPORT) return;
      reported = done;
      onSteps(done);
    });
  }
  return { ofHits, after };
}
