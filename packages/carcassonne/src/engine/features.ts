// Roads, cities and fields as disjoint sets of nodes (see tables.ts). Each node points straight
// at its root, and a feature's nodes form a ring, so a join relabels the smaller ring.
//
// A root also holds the feature's open sides, and its strength: four bits a player, player 0
// lowest, so that strengths add when features join.
import type { Tables } from "./tables";

enum Slot {
  root,
  next,
  /** Open sides in the low 16 bits, and the number of nodes above them. */
  counts,
  strength,
  size,
}

/** One player's share of a number that holds four bits a player. */
export function shareOf(packed: number, player: number): number {
  return (packed >> (player * 4)) & 15;
}

export class Features {
  readonly #slots: Int32Array;

  /** Every node on its own. A field or monastery has one open side that no join closes. */
  constructor({ sideCount }: Tables) {
    this.#slots = new Int32Array(sideCount.length * Slot.size);
    for (let node = 0; node < sideCount.length; node++) {
      const at = node * Slot.size;
      this.#slots[at + Slot.root] = node;
      this.#slots[at + Slot.next] = node;
      this.#slots[at + Slot.counts] = (1 << 16) | (sideCount[node] || 1);
    }
  }

  copyFrom(other: Features): void {
    this.#slots.set(other.#slots);
  }

  rootOf(node: number): number {
    return this.#slots[node * Slot.size + Slot.root]!;
  }

  /** The next node in the feature's ring. */
  next(node: number): number {
    return this.#slots[node * Slot.size + Slot.next]!;
  }

  isComplete(root: number): boolean {
    return (this.#slots[root * Slot.size + Slot.counts]! & 0xffff) === 0;
  }

  /** How many nodes it has. */
  sizeOf(root: number): number {
    return this.#slots[root * Slot.size + Slot.counts]! >> 16;
  }

  strengthOf(root: number): number {
    return this.#slots[root * Slot.size + Slot.strength]!;
  }

  addStrength(root: number, strength: number): void {
    this.#slots[root * Slot.size + Slot.strength]! += strength;
  }

  /** Takes some open sides off a feature, and says whether that completes it. */
  close(root: number, sides: number): boolean {
    this.#slots[root * Slot.size + Slot.counts]! -= sides;
    return this.isComplete(root);
  }

  /** Makes one feature of two nodes' features, and returns its root. */
  join(a: number, b: number): number {
    const slots = this.#slots;
    let root = this.rootOf(a);
    let joined = this.rootOf(b);
    if (root === joined) return root;
    const rootCounts = slots[root * Slot.size + Slot.counts]!;
    const joinedCounts = slots[joined * Slot.size + Slot.counts]!;
    // Swaps the two if `joined` is the larger, without a branch.
    const swap = (root ^ joined) & ((rootCounts - joinedCounts) >> 31);
    root ^= swap;
    joined ^= swap;

    const afterJoined = this.next(joined);
    slots[joined * Slot.size + Slot.root] = root;
    for (let node = afterJoined; node !== joined; node = this.next(node)) {
      slots[node * Slot.size + Slot.root] = root;
    }
    slots[joined * Slot.size + Slot.next] = this.next(root);
    slots[root * Slot.size + Slot.next] = afterJoined;
    slots[root * Slot.size + Slot.counts] = rootCounts + joinedCounts;
    this.addStrength(root, this.strengthOf(joined));
    return root;
  }
}
