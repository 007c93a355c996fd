// The arithmetic of backpropagation, in floats. An "error" is the slope of the loss at a value.
import { Layer, VALUE_BITS } from "../../../packages/backgammon-render/kernel/layer";
import {
  addScaled,
  setFloat,
  shortAt,
  sumLanes,
} from "../../../packages/backgammon-render/kernel/memory";

/** What the least of a 16-bit value or weight stands for. */
export const UNIT: f32 = 1 / <f32>(1 << VALUE_BITS);

/** Adds `factor` times the errors to a row of slopes. The width is a multiple of 8. */
export function addErrors(row: usize, errors: usize, width: i32, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (const end = errors + 4 * width; errors < end; errors += 32, row += 32) {
    const second = f32x4.add(v128.load(row, 16), f32x4.mul(factors, v128.load(errors, 16)));
    v128.store(row, addScaled(v128.load(row), factors, errors));
    v128.store(row, second, 16);
  }
}

/** Moving a checker adds the errors to one row's slopes, and takes them from another's. */
export function moveErrors(added: usize, removed: usize, errors: usize, width: i32): void {
  for (let at = 0; at < 4 * width; at += 32) {
    const first = v128.load(errors + at);
    const second = v128.load(errors + at, 16);
    v128.store(added + at, f32x4.add(v128.load(added + at), first));
    v128.store(added + at, f32x4.add(v128.load(added + at, 16), second), 16);
    v128.store(removed + at, f32x4.sub(v128.load(removed + at), first));
    v128.store(removed + at, f32x4.sub(v128.load(removed + at, 16), second), 16);
  }
}

/**
 * From the errors of a layer's outputs, adds to the slopes of its weights, and finds the errors of
 * its listed inputs. The other inputs have none. Rows go in pairs, as they do forwards.
 */
export function passBack(
  layer: Layer,
  weights: usize,
  slopes: usize,
  errors: usize,
  inputErrors: usize,
): void {
  const rowBytes = 4 * layer.outputs;
  const toWeights = weights - slopes;
  memory.fill(inputErrors, 0, 4 * layer.inputs);
  addErrors(slopes + layer.inputs * rowBytes, errors, layer.outputs, 1);
  for (let at = 0; at < layer.count; at += 2) {
    const input = shortAt(layer.list, at);
    const otherInput = shortAt(layer.list, at + 1);
    const value = f32x4.splat(UNIT * <f32>shortAt(layer.listedValues, at));
    const otherValue = f32x4.splat(UNIT * <f32>shortAt(layer.listedValues, at + 1));
    let row = slopes + input * rowBytes;
    let other = slopes + otherInput * rowBytes;
    let sum = f32x4.splat(0);
    let otherSum = sum;
    for (let next = errors; next < errors + rowBytes; next += 32, row += 32, other += 32) {
      const x = v128.load(next);
      const y = v128.load(next, 16);
      sum = f32x4.add(sum, weigh(x, y, row + toWeights));
      otherSum = f32x4.add(otherSum, weigh(x, y, other + toWeights));
      inline.always(addPair(row, value, x, y));
      inline.always(addPair(other, otherValue, x, y));
    }
    setFloat(inputErrors, input, sumLanes(sum));
    if (at + 1 < layer.count) setFloat(inputErrors, otherInput, sumLanes(otherSum));
  }
}

function weigh(x: v128, y: v128, weights: usize): v128 {
  return f32x4.add(f32x4.mul(x, v128.load(weights)), f32x4.mul(y, v128.load(weights, 16)));
}

function addPair(slopes: usize, factor: v128, x: v128, y: v128): void {
  v128.store(slopes, f32x4.add(v128.load(slopes), f32x4.mul(factor, x)));
  v128.store(slopes, f32x4.add(v128.load(slopes, 16), f32x4.mul(factor, y)), 16);
}
