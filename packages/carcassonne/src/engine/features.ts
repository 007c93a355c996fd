// Roads, cities and fields as disjoint sets of nodes (see tables.ts). Each node points straight
// at its root, and a feature's nodes form a ring, so a join relabels the smaller ring.
//
// A root also holds the feature's open sides, and its strength: what each player's figures on it
// count for a majority, as player counts (see player-counts.ts), so that strengths add when
// features join.
import type { Tables } from "./tables";

enum Slot {
  root,
  next,
  /** Open sides in the low 16 bits, and the number of nodes above them. */
  counts,
  strength,
  size,
}

// Fields, monasteries and gardens start with more open sides than a tile's eight halves can close.
const NEVER_CLOSED = 9;

function countsOf(nodes: number, openSides: number): number {
  return (nodes << 16) | openSides;
}

function nodesIn(counts: number): number {
  return counts >> 16;
}

function openSidesIn(counts: number): number {
  return counts & 0xffff;
}

export class Features {
  private readonly slots: Int32Array;

  /** Every node on its own. */
  constructor({ sideCount }: Tables) {
    this.slots = new Int32Array(sideCount.length * Slot.size);
    for (let node = 0; node < sideCount.length; node++) {
      const at = node * Slot.size;
      this.slots[at + Slot.root] = node;
      this.slots[at + Slot.next] = node;
      this.slots[at + Slot.counts] = countsOf(1, sideCount[node] || NEVER_CLOSED);
    }
  }

  copyFrom(other: Features): void {
    this.slots.set(other.slots);
  }

  rootOf(node: number): number {
    return this.slots[node * Slot.size + Slot.root]!;
  }

  /** The next node in the feature's ring. */
  next(node: number): number {
    return this.slots[node * Slot.size + Slot.next]!;
  }

  isComplete(root: number): boolean {
    return openSidesIn(this.slots[root * Slot.size + Slot.counts]!) === 0;
  }

  /** How many nodes it has. */
  sizeOf(root: number): number {
    return nodesIn(this.slots[root * Slot.size + Slot.counts]!);
  }

  /** Its size and its open sides, as one number. */
  shapeOf(root: number): number {
    return this.slots[root * Slot.size + Slot.counts]!;
  }

  strengthOf(root: number): number {
    return this.slots[root * Slot.size + Slot.strength]!;
  }

  addStrength(root: number, strength: number): void {
    this.slots[root * Slot.size + Slot.strength]! += strength;
  }

  /** Completes a monastery or garden, which no join can. */
  close(root: number): void {
    this.slots[root * Slot.size + Slot.counts] = countsOf(1, 0);
  }

  /** Joins two nodes across a side, which closes it for both. Says if that completes the feature. */
  join(a: number, b: number): boolean {
    const { slots } = this;
    let root = slots[a * Slot.size + Slot.root]!;
    let joined = slots[b * Slot.size + Slot.root]!;
    let counts = slots[root * Slot.size + Slot.counts]!;
    if (root !== joined) {
      const joinedCounts = slots[joined * Slot.size + Slot.counts]!;
      // Swaps the two if `joined` is the larger, without a branch.
      const allBitsIfLarger = (counts - joinedCounts) >> 31;
      const swap = (root ^ joined) & allBitsIfLarger;
      root ^= swap;
      joined ^= swap;
      counts += joinedCounts;
      let node = joined;
      do {
        node = slots[node * Slot.size + Slot.next]!;
        slots[node * Slot.size + Slot.root] = root;
      } while (node !== joined);
      // Exchanging two successors makes one ring of two.
      const afterRoot = slots[root * Slot.size + Slot.next]!;
      slots[root * Slot.size + Slot.next] = slots[joined * Slot.size + Slot.next]!;
      slots[joined * Slot.size + Slot.next] = afterRoot;
      slots[root * Slot.size + Slot.strength]! += slots[joined * Slot.size + Slot.strength]!;
    }
    slots[root * Slot.size + Slot.counts] = counts - 2;
    return openSidesIn(counts) === 2;
  }
}
