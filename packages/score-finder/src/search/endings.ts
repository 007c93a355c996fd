import type { Level } from "./level";
import type { Runs } from "./runs";

const FIRST_BYTES = 1 << 12;
const MAX_BYTES = 1 << 24;
/** Readers and writers move whole words, which may reach this far past the last ending. */
const SLACK_BYTES = 32;

/** How endings are stored. */
export interface Encoding {
  /** The most bytes that one ending takes. */
  readonly longest: number;
  /** Writes a card's columns from `ring` on, and returns where they end. */
  write(view: DataView, at: number, card: Int32Array, ring: number): number;
}

/** Remembers the endings of the runs met so far, ready to copy. When full, it starts afresh. */
export class Endings {
  /** Replaced as the store grows, so read it after `find`. */
  view = new DataView(new ArrayBuffer(FIRST_BYTES));
  private readonly offsets = new Map<number, number>();
  private used = 0;
  private misses = 0;

  constructor(
    private readonly runs: Runs,
    private readonly encoding: Encoding,
  ) {}

  /** Where in `view` the endings of the current run begin, one after another. */
  find(): number {
    const { card, key } = this.runs;
    const misses = card[card.length - 1]!;
    if (misses !== this.misses) {
      this.misses = misses;
      this.forget();
    }
    return this.offsets.get(key) ?? this.remember();
  }

  private forget(): void {
    this.offsets.clear();
    this.used = 0;
  }

  private remember(): number {
    const { level, shots, drop, key, size } = this.runs;
    const needed = size * this.encoding.longest + SLACK_BYTES;
    const { byteLength } = this.view;
    if (this.used + needed > byteLength) {
      const larger = Math.max(needed, Math.min(16 * byteLength, MAX_BYTES));
      if (larger > byteLength) this.view = new DataView(new ArrayBuffer(larger));
      this.forget();
    }
    const offset = this.used;
    this.offsets.set(key, offset);
    this.list(level, shots, drop);
    return offset;
  }

  private list(level: Level, shots: number, drop: number): void {
    const { card } = this.runs;
    const { ring, gap, next } = level;
    if (!next || shots === 0) {
      card[ring] = shots;
      for (let outer = ring + 1; outer < card.length - 1; outer++) card[outer] = 0;
      this.used = this.encoding.write(this.view, this.used, card, this.runs.level.ring);
      return;
    }
    const origin = level.origin(drop);
    const last = origin + level.last(shots, drop);
    let cell = level.liveCell(origin + level.first(shots, drop), last);
    for (; cell >= 0; cell = level.liveCell(cell + 1, last)) {
      const onward = cell - origin;
      card[ring] = shots - onward;
      this.list(next, onward, drop - gap * onward);
    }
  }
}
