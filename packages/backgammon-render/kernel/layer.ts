// The layers after a network's first. Weights and values are 16-bit integers. The weights are a row
// for each input, and then a row of biases. Most inputs are zero, so a layer lists the others and
// adds up their rows alone.
import { allocate, setShort, shortAt } from "./memory";
import { sigmoid } from "./sigmoid";

/** A value of 1 is two to this power. */
export const VALUE_BITS = 10;
/** The five chances are padded to a row of one vector. */
export const OUTPUTS = 8;
export const WIDEST = 2048;

@unmanaged
export class Layer {
  rows: usize;
  /** What it gave in the latest run, before ReLU. */
  values: usize;
  /** The inputs that were above zero in the latest run: their numbers, their values, and how many. */
  list: usize;
  listedValues: usize;
  count: i32;
  next: Layer | null;

  /** `inputs` is a multiple of 32, and so is `outputs` unless it is OUTPUTS. */
  constructor(
    public inputs: i32,
    public outputs: i32,
    /** A weight of 1 is two to this power. */
    public weightBits: i32,
  ) {
    this.rows = allocate(2 * (inputs + 1) * outputs);
    this.values = allocate(2 * outputs);
    this.list = allocate(2 * inputs + 16);
    this.listedValues = allocate(2 * inputs + 16);
  }

  append(layer: Layer): void {
    const next = this.next;
    if (next) next.append(layer);
    else this.next = layer;
  }
}

/** For each mask of eight lanes, the shuffle that brings those lanes to the front. */
const gatherings = allocate(256 * 16);

function findGatherings(): void {
  for (let mask = 0; mask < 256; mask++) {
    for (let lanes = mask, count = 0; lanes !== 0; lanes &= lanes - 1) {
      const firstByte = 2 * ctz(lanes);
      setShort(gatherings + 16 * mask, count++, firstByte | ((firstByte + 1) << 8));
    }
  }
}
findGatherings();

/** A bit for each of a layer's inputs that is above zero. */
const positives = allocate(WIDEST / 8);

/** Appends those of eight inputs that a mask has, and gives the lists' new length in bytes. */
function gather(list: usize, listed: usize, bytes: i32, numbers: v128, at: usize, mask: i32): i32 {
  const gathering = v128.load(gatherings + 16 * mask);
  v128.store(list + bytes, i8x16.swizzle(numbers, gathering));
  v128.store(listed + bytes, i8x16.swizzle(v128.load(at), gathering));
  return bytes + (popcnt(mask) << 1);
}

/**
 * ReLU, without a branch that could not be predicted. The masks have a pass of their own, since a
 * processor may hold back each load until it knows where the stores before it go.
 */
export function listPositive(layer: Layer, values: usize): void {
  const end = values + 2 * layer.inputs;
  for (let at = values, mask = positives; at < end; at += 32, mask += 2) {
    const sixteen = i8x16.narrow_i16x8_s(v128.load(at), v128.load(at, 16));
    store<u16>(mask, i8x16.bitmask(i8x16.gt_s(sixteen, i8x16.splat(0))));
  }
  const list = layer.list;
  const listed = layer.listedValues;
  const eight = i16x8.splat(8);
  let numbers = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  let bytes = 0;
  for (let at = values, mask = positives; at < end; mask += 4) {
    let bits = load<u32>(mask);
    for (const blockEnd = at + 64; at < blockEnd; at += 16, bits >>= 8) {
      bytes = gather(list, listed, bytes, numbers, at, bits & 255);
      numbers = i16x8.add(numbers, eight);
    }
  }
  // Rows are taken in pairs, so an odd one out gets a partner that adds nothing.
  store<u16>(list + bytes, 0);
  store<u16>(listed + bytes, 0);
  layer.count = bytes >> 1;
}

/** `sums` plus the first four weights of two rows, each times its value. */
function addLow(sums: v128, twoValues: v128, row: v128, other: v128): v128 {
  const pairs = i16x8.shuffle(row, other, 0, 8, 1, 9, 2, 10, 3, 11);
  return i32x4.add(sums, i32x4.dot_i16x8_s(twoValues, pairs));
}

function addHigh(sums: v128, twoValues: v128, row: v128, other: v128): v128 {
  const pairs = i16x8.shuffle(row, other, 4, 12, 5, 13, 6, 14, 7, 15);
  return i32x4.add(sums, i32x4.dot_i16x8_s(twoValues, pairs));
}

/** Four biases, as sums. */
function startSums(biases: usize): v128 {
  return i32x4.shl(v128.load16x4_s(biases), VALUE_BITS);
}

/** Eight sums, rounded to 16 bits after losing their lowest `bits`. */
export function narrow(low: v128, high: v128, bits: i32): v128 {
  const half = i32x4.splat(1 << (bits - 1));
  const first = i32x4.shr_s(i32x4.add(low, half), bits);
  return i16x8.narrow_i32x4_s(first, i32x4.shr_s(i32x4.add(high, half), bits));
}

/** Thirty-two sums at a time stay in registers while the listed rows go by. */
function addListedRows(layer: Layer): void {
  const rowBytes = 2 * layer.outputs;
  const list = layer.list;
  const listedValues = layer.listedValues;
  const count = layer.count;
  for (let column = 0; column < rowBytes; column += 64) {
    const rows = layer.rows + column;
    const biases = rows + layer.inputs * rowBytes;
    let a = startSums(biases);
    let b = startSums(biases + 8);
    let c = startSums(biases + 16);
    let d = startSums(biases + 24);
    let e = startSums(biases + 32);
    let f = startSums(biases + 40);
    let g = startSums(biases + 48);
    let h = startSums(biases + 56);
    for (let at = 0; at < count; at += 2) {
      const two = v128.load32_splat(listedValues + 2 * at);
      const row = rows + shortAt(list, at) * rowBytes;
      const other = rows + shortAt(list, at + 1) * rowBytes;
      let x = v128.load(row);
      let y = v128.load(other);
      a = addLow(a, two, x, y);
      b = addHigh(b, two, x, y);
      x = v128.load(row, 16);
      y = v128.load(other, 16);
      c = addLow(c, two, x, y);
      d = addHigh(d, two, x, y);
      x = v128.load(row, 32);
      y = v128.load(other, 32);
      e = addLow(e, two, x, y);
      f = addHigh(f, two, x, y);
      x = v128.load(row, 48);
      y = v128.load(other, 48);
      g = addLow(g, two, x, y);
      h = addHigh(h, two, x, y);
    }
    const values = layer.values + column;
    const bits = layer.weightBits;
    v128.store(values, inline.always(narrow(a, b, bits)));
    v128.store(values, inline.always(narrow(c, d, bits)), 16);
    v128.store(values, inline.always(narrow(e, f, bits)), 32);
    v128.store(values, inline.always(narrow(g, h, bits)), 48);
  }
}

/** The last layer has too few inputs to be worth listing. Its outputs are floats. */
function applyLastLayer(chances: usize, layer: Layer, values: usize): void {
  const biases = layer.rows + 2 * OUTPUTS * layer.inputs;
  let low = startSums(biases);
  let high = startSums(biases + 8);
  for (let row = layer.rows; row < biases; row += 4 * OUTPUTS, values += 4) {
    const two = i16x8.max_s(i16x8.splat(0), v128.load32_splat(values));
    const x = v128.load(row);
    const y = v128.load(row, 16);
    low = addLow(low, two, x, y);
    high = addHigh(high, two, x, y);
  }
  const unit = f32x4.splat(1 / <f32>(1 << (VALUE_BITS + layer.weightBits)));
  v128.store(chances, inline.always(sigmoid(f32x4.mul(unit, f32x4.convert_i32x4_s(low)))));
  v128.store(chances, inline.always(sigmoid(f32x4.mul(unit, f32x4.convert_i32x4_s(high)))), 16);
}

/** Runs a layer and those after it. */
export function applyLayers(chances: usize, layer: Layer, values: usize): void {
  while (layer.next) {
    listPositive(layer, values);
    addListedRows(layer);
    values = layer.values;
    layer = changetype<Layer>(layer.next);
  }
  applyLastLayer(chances, layer, values);
}
