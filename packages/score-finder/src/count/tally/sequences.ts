// Counts of ordered sequences, as the columns of a card are filled one after another.
import { tooLargeTo } from "../../limits";
import type { Range } from "../../query/totals";

// Work is counted in operations on big numbers, each weighed by its rough size in bytes.
const MAX_WORK = 2e10;
const MAX_BYTES = 1e8;
const OVERHEAD_BYTES = 150;

/** A column that is filled by itself. */
export interface Column {
  readonly value: number;
  readonly hits: Range;
}

/** Refuses a count that would take too long, or hold too many numbers at once. */
export class Budget {
  private readonly bytesEach: number;
  private work = 0;

  constructor(shots: number) {
    this.bytesEach = OVERHEAD_BYTES + shots / 2;
  }

  spend(operations: number, held = 0): void {
    this.work += operations * this.bytesEach;
    if (this.work > MAX_WORK || held * this.bytesEach > MAX_BYTES) {
      throw tooLargeTo("count in sequences", "its bounds would take too long");
    }
  }
}

/** For each number of shots left, and of points left, the sequences that lead there. */
export class Sequences {
  private readonly rows = new Map<number, Map<number, bigint>>();
  private size = 0;

  constructor(private readonly budget: Budget) {}

  add(shots: number, points: number, ways: bigint): this {
    let row = this.rows.get(shots);
    if (!row) {
      row = new Map();
      this.rows.set(shots, row);
    }
    const before = row.get(points);
    if (before === undefined) this.size++;
    row.set(points, ways + (before ?? 0n));
    this.budget.spend(4, this.size);
    return this;
  }

  addAll(other: Sequences): void {
    for (const [shots, row] of other.rows) {
      for (const [points, ways] of row) this.add(shots, points, ways);
    }
  }

  /** The sequences with each number of shots left, apart. */
  *split(): Iterable<[number, Sequences]> {
    for (const [shots, row] of this.rows) {
      const part = new Sequences(this.budget);
      part.rows.set(shots, row);
      yield [shots, part];
    }
  }

  /** Chooses which shots land in a column, leaving a number within `left` for the `later` ones. */
  fill({ value, hits }: Column, left: Range, later: readonly Column[]): Sequences {
    const values = later.map((column) => column.value);
    const [lowest, highest] = [Math.min(...values), Math.max(...values)];
    const next = new Sequences(this.budget);
    for (const [shots, row] of this.rows) {
      const most = Math.min(hits.max, shots - left.min, shots);
      const fewest = Math.max(hits.min, shots - left.max);
      this.budget.spend(Math.max(most, 0) * (1 + row.size / 20));
      let choices = 1n;
      for (let count = 0; count <= most; count++) {
        if (count > 0) choices = (choices * BigInt(shots - count + 1)) / BigInt(count);
        if (count < fewest) continue;
        const rest = shots - count;
        for (const [before, ways] of row) {
          const points = before - count * value;
          const canFinish =
            rest === 0 ? points === 0 : points >= rest * lowest && points <= rest * highest;
          if (canFinish) next.add(rest, points, ways * choices);
        }
      }
    }
    return next;
  }

  /**
   * Finishes in columns that nothing limits. There the sequences of n shots that drop each number of
   * points are the coefficients of (Σ z^drop)^n, which J. C. P. Miller's recurrence gives in turn.
   */
  finish(pool: readonly Column[]): bigint {
    const top = Math.max(0, ...pool.map(({ value }) => value));
    const drops = pool.map(({ value }) => top - value).filter((drop) => drop > 0);
    const atTop = pool.length - drops.length;
    const rows = [...this.rows].map(([shots, row]) => {
      const deepest = shots * top - [...row.keys()].reduce((a, b) => Math.min(a, b));
      this.budget.spend(deepest * pool.length);
      return { shots, row, deepest };
    });

    let total = 0n;
    for (const { shots, row, deepest } of rows) {
      // Only the latest coefficients are needed, so they go round in a ring.
      const recent = new Array<bigint>(top + 1);
      recent[0] = BigInt(atTop) ** BigInt(shots);
      total += recent[0] * (row.get(shots * top) ?? 0n);
      for (let dropped = 1; dropped <= deepest; dropped++) {
        let sum = 0n;
        for (const drop of drops) {
          if (drop > dropped) continue;
          sum += BigInt((shots + 1) * drop - dropped) * recent[(dropped - drop) % recent.length]!;
        }
        const coefficient = sum / BigInt(dropped * atTop);
        recent[dropped % recent.length] = coefficient;
        total += coefficient * (row.get(shots * top - dropped) ?? 0n);
      }
    }
    return total;
  }
}
