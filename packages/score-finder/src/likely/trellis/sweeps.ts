// What a trellis (trellis.ts) gives for one set of weights, which has an array for each step.
import { advance, EDGE_SIZE, type Layer } from "./trellis";

type Weights = readonly Float64Array[];

/** More than the rounding in any sum of log-weights. */
const ROUNDING = 1e-6;

/** The weight that reaches each cell: of the start, and then of each layer. */
export function sweepForward(layers: readonly Layer[], weights: Weights): Float64Array[] {
  const reached: Float64Array[] = [Float64Array.of(1)];
  for (const [step, layer] of layers.entries()) {
    reached.push(advance(layer, reached[step]!, weights[step]!));
  }
  return reached;
}

function retreat(
  { edges }: Layer,
  reached: Float64Array,
  weights: Float64Array,
  worthAfter: Float64Array,
  slopes: Float64Array,
): Float64Array {
  const worth = new Float64Array(reached.length);
  for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
    const choice = edges[edge + 3]!;
    const weight = weights[choice]!;
    let from = edges[edge]!;
    let to = edges[edge + 1]!;
    let slope = 0;
    for (const end = to + edges[edge + 2]!; to < end; from++, to++) {
      const after = worthAfter[to]!;
      slope += reached[from]! * after;
      worth[from]! += weight * after;
    }
    slopes[choice]! += slope;
  }
  return worth;
}

/**
 * For each choice, the weight of the ways that take it, without its own factor. Each cell of the
 * last layer multiplies the ways that end there by its `endWorth`.
 */
export function sweepBack(
  layers: readonly Layer[],
  weights: Weights,
  reached: readonly Float64Array[],
  endWorth: Float64Array,
): Float64Array[] {
  const slopes = weights.map(({ length }) => new Float64Array(length));
  let worth = endWorth;
  for (let step = layers.length - 1; step >= 0; step--) {
    worth = retreat(layers[step]!, reached[step]!, weights[step]!, worth, slopes[step]!);
  }
  return slopes;
}

/** The log-weight of the heaviest way to each cell: of the start, and then of each layer. */
export function sweepBest(layers: readonly Layer[], logWeights: Weights): Float64Array[] {
  const best: Float64Array[] = [Float64Array.of(0)];
  for (const [step, { cells, edges }] of layers.entries()) {
    const [before, weights] = [best[step]!, logWeights[step]!];
    const after = new Float64Array(cells).fill(-Infinity);
    for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
      const weight = weights[edges[edge + 3]!]!;
      let from = edges[edge]!;
      let to = edges[edge + 1]!;
      for (const end = to + edges[edge + 2]!; to < end; from++, to++) {
        if (weight + before[from]! > after[to]!) after[to] = weight + before[from]!;
      }
    }
    best.push(after);
  }
  return best;
}

/** The choices of a way, from some step to the last. */
export interface Trail {
  readonly choice: number;
  readonly rest: Trail | undefined;
}

/** The end of a way, from a cell on. */
export interface Ending<Owner> {
  readonly cell: number;
  /** The log-weight of the heaviest whole way that ends so. */
  readonly best: number;
  readonly trail: Trail | undefined;
  readonly owner: Owner;
}

/**
 * Follows some endings back to the start, and keeps the heaviest `count` at each step. That loses
 * nothing, as each one's best is exact.
 */
export function traceBack<Owner>(
  layers: readonly Layer[],
  logWeights: Weights,
  best: readonly Float64Array[],
  ends: readonly Ending<Owner>[],
  count: number,
): Ending<Owner>[] {
  const heaviest = (endings: Ending<Owner>[]) =>
    endings.sort((a, b) => b.best - a.best).slice(0, count);
  let kept = heaviest(ends.filter((ending) => ending.best > -Infinity));
  for (let step = layers.length - 1; step >= 0; step--) {
    const { cells, edges } = layers[step]!;
    const [weights, before, after] = [logWeights[step]!, best[step]!, best[step + 1]!];
    // Each ending kept has a longer one as good as itself, so none below the worst can be needed.
    const floor = kept.length === count ? kept.at(-1)!.best - ROUNDING : -Infinity;
    kept.sort((a, b) => a.cell - b.cell);
    const firstFrom = new Int32Array(cells + 1);
    for (let cell = 0, index = 0; cell <= cells; cell++) {
      while (index < kept.length && kept[index]!.cell < cell) index++;
      firstFrom[cell] = index;
    }
    const longer: Ending<Owner>[] = [];
    for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
      const to = edges[edge + 1]!;
      const end = firstFrom[to + edges[edge + 2]!]!;
      for (let index = firstFrom[to]!; index < end; index++) {
        const ending = kept[index]!;
        const choice = edges[edge + 3]!;
        const cell = edges[edge]! + ending.cell - to;
        const total = ending.best - after[ending.cell]! + weights[choice]! + before[cell]!;
        if (total <= floor) continue;
        longer.push({
          cell,
          best: total,
          trail: { choice, rest: ending.trail },
          owner: ending.owner,
        });
      }
    }
    kept = heaviest(longer);
  }
  return kept;
}

export function choicesOf(trail: Trail | undefined): number[] {
  const choices: number[] = [];
  for (let link = trail; link; link = link.rest) choices.push(link.choice);
  return choices;
}
