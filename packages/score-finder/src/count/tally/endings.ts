import type { Level } from "./level";
import type { Runs } from "./runs";
import { SPARE_BYTES } from "./words";

const FIRST_BYTES = 1 << 12;
const MAX_BYTES = 1 << 24;

/** Endings that differ only in their last three rings, whose counts move by constant steps. */
export interface Series {
  readonly rows: number;
  /** What a row takes from the first of the three, and from the last. The other gains both. */
  readonly innerStep: number;
  readonly outerStep: number;
}

/** How endings are stored. Both methods return where they stopped writing. */
export interface Encoding {
  /** The most bytes that one ending takes. */
  readonly longest: number;
  /** Writes a card's columns from `from` on. */
  write(view: DataView, at: number, card: Int32Array, from: number): number;
  /** A faster way to write a series that starts at `card`, where endings have just three rings. */
  writeSeries?(view: DataView, at: number, card: Int32Array, series: Series): number;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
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
    const needed = size * this.encoding.longest + SPARE_BYTES;
    const { byteLength } = this.view;
    if (this.used + needed > byteLength) {
      const larger = Math.max(needed, Math.min(16 * byteLength, MAX_BYTES));
      if (larger > byteLength) this.view = new DataView(new ArrayBuffer(larger));
      else this.runs.shorten();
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
    if (ring === card.length - 4 && next.gap > 0) {
      this.listLastThree(level, shots, drop, cell - origin);
      return;
    }
    for (; cell >= 0; cell = level.liveCell(cell + 1, last)) {
      const onward = cell - origin;
      card[ring] = shots - onward;
      this.list(next, onward, drop - gap * onward);
    }
  }

  /** One choice settles the last three rings, so their endings need no search. */
  private listLastThree(level: Level, shots: number, drop: number, onward: number): void {
    const { encoding, view } = this;
    const { card } = this.runs;
    const from = this.runs.level.ring;
    const { ring, gap } = level;
    const lastGap = level.next!.gap;
    const divisor = greatestCommonDivisor(gap, lastGap);
    const outermost = (drop - gap * onward) / lastGap;
    card[ring] = shots - onward;
    card[ring + 1] = onward - outermost;
    card[ring + 2] = outermost;
    const rows = Number(level.count(shots, drop)) | 0;
    const innerStep = (lastGap / divisor) | 0;
    const outerStep = (gap / divisor) | 0;
    if (from === ring && encoding.writeSeries) {
      this.used = encoding.writeSeries(view, this.used, card, { rows, innerStep, outerStep });
      return;
    }
    for (let row = 0; row < rows; row++) {
      this.used = encoding.write(view, this.used, card, from);
      card[ring]! -= innerStep;
      card[ring + 1]! += innerStep + outerStep;
      card[ring + 2]! -= outerStep;
    }
  }
}
