import { checkInteger } from "./checks";

const TWO_TO_32 = 2 ** 32;
const WARM_UP_ROUNDS = 15;

/**
 * Seeded random numbers: the SFC32 generator, in integer arithmetic that every engine agrees on.
 * Saved Carcassonne games rest on `shuffle`, so its order for a seed must never change.
 */
export class Random {
  // A typed array, since 32-bit fields would be boxed where small integers have 31 bits.
  private readonly state = new Int32Array(4);

  /** `seed` is any safe integer. */
  constructor(seed: number) {
    this.reseed(seed);
  }

  reseed(seed: number): void {
    const { state } = this;
    state[0] = 0;
    state[1] = checkInteger(seed, "seed");
    state[2] = Math.floor(seed / TWO_TO_32);
    state[3] = 1;
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.uint32();
  }

  uint32(): number {
    const { state } = this;
    const b = state[1]!;
    const c = state[2]!;
    const counter = state[3]!;
    const result = (state[0]! + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    state[3] = counter + 1;
    return result >>> 0;
  }

  /** Uniform from 0 up to, but without, 1. */
  next(): number {
    return this.uint32() / TWO_TO_32;
  }

  /** A whole number from 0 to `bound - 1`. The bias is at most `bound` in 2^32. */
  below(bound: number): number {
    return (this.next() * bound) | 0;
  }

  /** Standard normal, by the Box-Muller transform. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
  }

  /** Shuffles in place, by Fisher-Yates from the end. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = list[last];
      list[last] = list[other];
      list[other] = held;
    }
    return list;
  }
}
