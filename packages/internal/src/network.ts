// Small networks of fully connected layers, with ReLU between them. Inputs are sparse, and so is
// what a ReLU leaves, so a layer only ever adds up the rows of its inputs that are not zero.

/** `weights` has a row of `outputs` numbers for each input, and then a row of biases. */
export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  readonly weights: Float64Array;
}

// Adding several rows in one pass spares most of the loads and stores of the sums.
const ROWS_AT_ONCE = 4;

/** The entries of a vector that are not zero. An index that comes twice counts as their sum. */
export class SparseVector {
  count = 0;
  readonly indices: Int32Array;
  readonly values: Float64Array;

  constructor(capacity: number) {
    this.indices = new Int32Array(capacity + ROWS_AT_ONCE);
    this.values = new Float64Array(capacity + ROWS_AT_ONCE);
  }

  add(index: number, value: number): void {
    if (value === 0) return;
    this.indices[this.count] = index;
    this.values[this.count++] = value;
  }
}

export function emptyLayer(inputs: number, outputs: number): Layer {
  return { inputs, outputs, weights: new Float64Array((inputs + 1) * outputs) };
}

function applyLayer({ inputs, outputs, weights }: Layer, input: SparseVector, sums: Float64Array) {
  const { count, indices, values } = input;
  for (let unit = 0; unit < outputs; unit++) sums[unit] = weights[inputs * outputs + unit]!;
  for (let at = count; at < count + ROWS_AT_ONCE; at++) values[at] = indices[at] = 0;
  for (let at = 0; at < count; at += ROWS_AT_ONCE) {
    const a = values[at]!;
    const b = values[at + 1]!;
    const c = values[at + 2]!;
    const d = values[at + 3]!;
    const rowA = indices[at]! * outputs;
    const rowB = indices[at + 1]! * outputs;
    const rowC = indices[at + 2]! * outputs;
    const rowD = indices[at + 3]! * outputs;
    for (let unit = 0; unit < outputs; unit++) {
      // `| 0` spares a check for overflow on each index.
      sums[unit]! +=
        a * weights[(rowA + unit) | 0]! +
        b * weights[(rowB + unit) | 0]! +
        (c * weights[(rowC + unit) | 0]! + d * weights[(rowD + unit) | 0]!);
    }
  }
}

/** Layers in a chain. Several networks may share a layer. */
export class Network {
  /** What each layer but the last gave in the latest run, which training needs. */
  readonly hidden: readonly SparseVector[];
  private readonly sums: readonly Float64Array[];

  constructor(readonly layers: readonly Layer[]) {
    this.hidden = layers.slice(0, -1).map(({ outputs }) => new SparseVector(outputs));
    this.sums = layers.map(({ outputs }) => new Float64Array(outputs));
  }

  /** The last layer's sums, in an array that the next run overwrites. */
  run(input: SparseVector): Float64Array {
    for (let depth = 0, from = input; ; depth++) {
      const sums = this.sums[depth]!;
      applyLayer(this.layers[depth]!, from, sums);
      if (depth === this.hidden.length) return sums;
      from = this.hidden[depth]!;
      const { indices, values } = from;
      let count = 0;
      for (let unit = 0; unit < sums.length; unit++) {
        // Written always and kept if positive, since a branch here could not be predicted.
        indices[count] = unit;
        values[count] = sums[unit]!;
        count += Number(sums[unit]! > 0);
      }
      from.count = count;
    }
  }
}

/** Turns the scores from `first` to `last` into chances, in place, and the others into zero. */
export function softmax(scores: Float64Array, first = 0, last = scores.length - 1): Float64Array {
  let highest = Number.NEGATIVE_INFINITY;
  for (let at = first; at <= last; at++) if (scores[at]! > highest) highest = scores[at]!;
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    scores[at] = at < first || at > last ? 0 : Math.exp(scores[at]! - highest);
    total += scores[at]!;
  }
  for (let at = first; at <= last; at++) scores[at]! /= total;
  return scores;
}

/** A layer as it stands in a generated file: each weight is two base-64 digits, times `step`. */
export type PackedLayer = readonly [inputs: number, outputs: number, step: number, digits: string];

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const MOST_STEPS = 2047;

export function packLayer({ inputs, outputs, weights }: Layer): PackedLayer {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const step = largest / MOST_STEPS || 1;
  const pairs = Array.from(weights, (weight) => {
    const code = Math.round(weight / step) + MOST_STEPS;
    return DIGITS[code >> 6]! + DIGITS[code & 63]!;
  });
  return [inputs, outputs, step, pairs.join("")];
}

export function unpackLayer([inputs, outputs, step, digits]: PackedLayer): Layer {
  const worth = new Uint8Array(128);
  for (let digit = 0; digit < DIGITS.length; digit++) worth[DIGITS.charCodeAt(digit)] = digit;
  const layer = emptyLayer(inputs, outputs);
  for (let at = 0; at < layer.weights.length; at++) {
    const code = 64 * worth[digits.charCodeAt(2 * at)]! + worth[digits.charCodeAt(2 * at + 1)]!;
    layer.weights[at] = (code - MOST_STEPS) * step;
  }
  return layer;
}
