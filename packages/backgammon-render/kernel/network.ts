// A network gives the mover's chances after a play. Its first layer is 16-bit sums, which a play
// changes by a few rows of weights. They are clipped at zero, and the first half is multiplied by
// the second. Most of the products are zero. Plain layers follow.
import { CHECKERS_A_SIDE } from "./board";
import { INPUTS, listInputs } from "./inputs";
import { applyLayers, Layer, narrow, VALUE_BITS } from "./layer";
import { allocate, shortAt } from "./memory";
import { Play } from "./plays";

@unmanaged
export class Network {
  /** How many sums the first layer has: a multiple of 64. */
  width: i32;
  rows: usize;
  products: usize;
  second: Layer | null;

  /** Adds a layer after the others, and gives the address for its weights. */
  addLayer(inputs: i32, outputs: i32): usize {
    if (this.width === 0) {
      this.width = outputs;
      this.rows = allocate(2 * (inputs + 1) * outputs);
      this.products = allocate(outputs);
      return this.rows;
    }
    const layer = new Layer(inputs, outputs, VALUE_BITS);
    const second = this.second;
    if (second) second.append(layer);
    else this.second = layer;
    return layer.rows;
  }
}

export const mainNetwork = new Network();
/** Small and quick: it picks the plays that are worth the main network's time. */
export const pruningNetwork = new Network();

const list = allocate(2 * 2 * CHECKERS_A_SIDE);

/** The first layer's sums for a board, from which each of its plays starts. */
export function sumBoard(network: Network, sums: usize, board: usize): void {
  listInputs(list, board);
  const rowBytes = 2 * network.width;
  for (let column = 0; column < rowBytes; column += 64) {
    const rows = network.rows + column;
    const biases = rows + INPUTS * rowBytes;
    let a = v128.load(biases);
    let b = v128.load(biases, 16);
    let c = v128.load(biases, 32);
    let d = v128.load(biases, 48);
    for (let checker = 0; checker < 2 * CHECKERS_A_SIDE; checker++) {
      const row = rows + shortAt(list, checker) * rowBytes;
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
    }
    v128.store(sums + column, a);
    v128.store(sums + column, b, 16);
    v128.store(sums + column, c, 32);
    v128.store(sums + column, d, 48);
  }
}

function productsOf(left: v128, right: v128): v128 {
  const a = i16x8.max_s(left, i16x8.splat(0));
  const b = i16x8.max_s(right, i16x8.splat(0));
  const low = i32x4.extmul_low_i16x8_s(a, b);
  return inline.always(narrow(low, i32x4.extmul_high_i16x8_s(a, b), VALUE_BITS));
}

function multiplyHalves(network: Network, sums: usize, play: Play): void {
  const halfBytes = network.width;
  const rowBytes = 2 * halfBytes;
  const shifts = play.shifts;
  for (let column = 0; column < halfBytes; column += 32) {
    const left = sums + column;
    const right = left + halfBytes;
    let a = v128.load(left);
    let b = v128.load(left, 16);
    let c = v128.load(right);
    let d = v128.load(right, 16);
    const rows = network.rows + column;
    for (let shift = 0; shift < shifts; shift++) {
      let added = rows + play.added(shift) * rowBytes;
      let removed = rows + play.removed(shift) * rowBytes;
      a = i16x8.add(a, i16x8.sub(v128.load(added), v128.load(removed)));
      b = i16x8.add(b, i16x8.sub(v128.load(added, 16), v128.load(removed, 16)));
      added += halfBytes;
      removed += halfBytes;
      c = i16x8.add(c, i16x8.sub(v128.load(added), v128.load(removed)));
      d = i16x8.add(d, i16x8.sub(v128.load(added, 16), v128.load(removed, 16)));
    }
    v128.store(network.products + column, inline.always(productsOf(a, c)));
    v128.store(network.products + column, inline.always(productsOf(b, d)), 16);
  }
}

/** Writes the chances after a play, given the sums of the board before it. */
export function runNetwork(network: Network, chances: usize, sums: usize, play: Play): void {
  multiplyHalves(network, sums, play);
  applyLayers(chances, changetype<Layer>(network.second), network.products);
}
