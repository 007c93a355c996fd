// A layer's weights while they learn: floats, from which the network's 16-bit rows are rounded.
import { allocate } from "../../../packages/backgammon-render/kernel/memory";
import { UNIT } from "./slopes";

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
/** Keeps the mean square of a weight that is never used from reaching zero. */
const LEAST_SQUARE: f32 = 1e-10;
/** A model's file holds twelve bits of each weight. */
const LARGEST: f32 = 2047 * UNIT;

function mix(old: v128, latest: v128, memory: f32): v128 {
  return f32x4.add(latest, f32x4.mul(f32x4.splat(memory), f32x4.sub(old, latest)));
}

function storeRounded(rows: usize, weights: v128): void {
  // Adding this leaves the nearest whole number in a float's lowest bits.
  const whole = f32x4.add(f32x4.mul(weights, f32x4.splat(1 / UNIT)), f32x4.splat(0xc0_0000));
  v128.store64_lane(rows, i16x8.shuffle(whole, whole, 0, 2, 4, 6, 0, 2, 4, 6), 0);
}

@unmanaged
export class Weights {
  /** Four arrays: the weights, their slopes, and the slopes' running mean and mean square. */
  floats: usize;
  slopes: usize;
  /** Those of the layer's outputs. */
  errors: usize;
  private bytes: i32;

  constructor(
    public rows: usize,
    inputs: i32,
    outputs: i32,
    public before: Weights | null,
  ) {
    this.bytes = 4 * (inputs + 1) * outputs;
    this.floats = allocate(4 * this.bytes);
    this.slopes = this.floats + this.bytes;
    this.errors = allocate(4 * outputs);
  }

  /** Adam's `step`th step, with weight decay. It clears the slopes. */
  takeStep(step: i32, rate: f32, decay: f32): void {
    const meanShare: f32 = 1 - Mathf.pow(MEAN_MEMORY, <f32>step);
    const stride = (rate * Mathf.sqrt(1 - Mathf.pow(SQUARE_MEMORY, <f32>step))) / meanShare;
    const kept = f32x4.splat(1 - rate * decay);
    const bytes = this.bytes;
    for (let at = this.floats, row = this.rows; at < this.slopes; at += 16, row += 8) {
      const slope = v128.load(at + bytes);
      const mean = mix(v128.load(at + 2 * bytes), slope, MEAN_MEMORY);
      const squared = f32x4.add(f32x4.mul(slope, slope), f32x4.splat(LEAST_SQUARE));
      const square = mix(v128.load(at + 3 * bytes), squared, SQUARE_MEMORY);
      const change = f32x4.mul(f32x4.splat(stride), f32x4.div(mean, f32x4.sqrt(square)));
      const moved = f32x4.sub(f32x4.mul(kept, v128.load(at)), change);
      const weights = f32x4.pmin(f32x4.pmax(moved, f32x4.splat(-LARGEST)), f32x4.splat(LARGEST));
      v128.store(at, weights);
      v128.store(at + bytes, f32x4.splat(0));
      v128.store(at + 2 * bytes, mean);
      v128.store(at + 3 * bytes, square);
      inline.always(storeRounded(row, weights));
    }
  }

  round(): void {
    for (let at = 0; at < this.bytes; at += 16) {
      storeRounded(this.rows + (at >> 1), v128.load(this.floats + at));
    }
  }
}
