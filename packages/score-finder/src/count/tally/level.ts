// The search decides one ring at a time, from the X outwards. Its state at a ring is
//
//   shots  how many are still to be placed, misses apart, and
//   drop   how many points they must lose against all landing in this ring.
//
// The choice at a ring is how many shots to pass `onward`: fewer onward is a better card. Each of
// them loses the `gap` to the next ring's value, so the next state is (onward, drop − gap × onward).
//
// That state does not depend on `shots`. So a level has a column for each drop, with a cell for each
// choice, holding the running total of the ways to finish. `shots` only picks a stretch of the
// column: a count is one subtraction, and the choice at a rank is a binary search.
import type { Range } from "../../query/totals";
import { type Count, carry, wideDifference } from "./sums";

/** For each drop from `firstDrop` up, a range of shots. It is empty where `fewest` is above `most`. */
export interface Region {
  readonly firstDrop: number;
  readonly fewest: Int32Array;
  readonly most: Int32Array;
}

/** One ring's table. */
export class Level implements Region {
  readonly firstDrop: number;
  readonly fewest: Int32Array;
  readonly most: Int32Array;
  readonly cells: number;
  /** The next ring's table, if there is a next ring. */
  next: Level | undefined = undefined;
  private readonly minHits: number;
  private readonly maxHits: number;
  private readonly origins: Int32Array;
  private planes: Float64Array[] = [];
  private onlyPlane: Float64Array | undefined = undefined;

  /** `choices` holds the numbers of shots that can go onward at each drop. */
  constructor(
    readonly ring: number,
    readonly gap: number,
    hits: Range,
    choices: Region,
  ) {
    this.firstDrop = choices.firstDrop;
    this.fewest = choices.fewest;
    this.most = choices.most;
    // `| 0` matters: a range may hold its ends as doubles, which would slow every step that follows.
    this.minHits = hits.min | 0;
    this.maxHits = hits.max | 0;
    this.origins = new Int32Array(this.most.length);
    let cells = 0;
    for (let column = 0; column < this.most.length; column++) {
      const size = this.most[column]! - this.fewest[column]! + 1;
      if (size <= 0) continue;
      // Each column starts with a spare cell, the total of no choices.
      this.origins[column] = cells + 1 - this.fewest[column]!;
      cells += size + 1;
    }
    this.cells = cells;
  }

  /** The cell of a choice is `origin(drop) + onward`. */
  origin(drop: number): number {
    return this.origins[drop - this.firstDrop]!;
  }

  /** The fewest shots that a state may pass onward. */
  first(shots: number, drop: number): number {
    return Math.max(this.fewest[drop - this.firstDrop]!, shots - this.maxHits);
  }

  /** The most shots that a state may pass onward; below `first` if it has no choice. */
  last(shots: number, drop: number): number {
    return Math.min(this.most[drop - this.firstDrop]!, shots - this.minHits);
  }

  /** The ways to finish from the cells `from` to `to` of one column. */
  ways(from: number, to: number): Count {
    const sums = this.onlyPlane;
    return sums ? sums[to]! - sums[from - 1]! : wideDifference(this.planes, to, from - 1);
  }

  /** The ways to finish from a state. */
  count(shots: number, drop: number): Count {
    const origin = this.origin(drop);
    const first = this.first(shots, drop);
    const last = this.last(shots, drop);
    return first > last ? 0 : this.ways(origin + first, origin + last);
  }

  /** The cell that holds the way of a given rank among those from `from` to `to`. */
  cellAt(rank: Count, from: number, to: number): number {
    let low = from;
    let high = to;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ways(from, middle) > rank) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The first cell from `from` to `to` that is no dead end, or -1. */
  liveCell(from: number, to: number): number {
    if (from > to) return -1;
    if (this.ways(from, from) > 0) return from;
    return this.ways(from, to) > 0 ? this.cellAt(0, from, to) : -1;
  }

  /** Works out the totals. The next level must have been filled. */
  fill(): void {
    const { next } = this;
    if (next) {
      if (!this.sumPlanes(next)) {
        next.setPlanes(next.planes, true);
        this.sumPlanes(next);
      }
    } else {
      // The last ring has at most one choice: no shot onward, and nothing left to drop.
      this.setPlanes([Float64Array.from({ length: this.cells }, (_, cell) => cell)], false);
    }
  }

  private setPlanes(planes: Float64Array[], mustCarry: boolean): void {
    if (mustCarry) carry(planes);
    this.planes = planes;
    this.onlyPlane = planes.length === 1 ? planes[0] : undefined;
  }

  /** Sums each plane of the next level. It fails if a total passes 2^53. */
  private sumPlanes(next: Level): boolean {
    const planes = next.planes.map(() => new Float64Array(this.cells));
    if (!planes.every((sums, place) => this.sumPlane(sums, next, next.planes[place]!)))
      return false;
    this.setPlanes(planes, planes.length > 1);
    return true;
  }

  private sumPlane(sums: Float64Array, next: Level, nextSums: Float64Array): boolean {
    const { fewest, most, origins, firstDrop, gap } = this;
    for (let column = 0; column < most.length; column++) {
      const origin = origins[column]!;
      const end = most[column]!;
      let total = 0;
      for (let onward = fewest[column]!; onward <= end; onward++) {
        const drop = firstDrop + column - gap * onward;
        const first = next.first(onward, drop);
        const last = next.last(onward, drop);
        if (first <= last) {
          const nextOrigin = next.origin(drop);
          total += nextSums[nextOrigin + last]! - nextSums[nextOrigin + first - 1]!;
        }
        sums[origin + onward] = total;
      }
      if (total > Number.MAX_SAFE_INTEGER) return false;
    }
    return true;
  }
}
