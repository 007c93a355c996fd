// Cards as numbers. An ending is stored as its columns, in 16 bits each.
import type { Scorecard } from "../types";
import { Endings } from "./endings";
import type { Runs } from "./runs";
import { copyTwoWords, copyWords, SPARE_BYTES } from "./words";

const CELL_BYTES = 2;

function write(view: DataView, at: number, card: Int32Array, from: number): number {
  let end = at;
  for (let column = from; column < card.length; column++, end += CELL_BYTES) {
    view.setUint16(end, card[column]!, true);
  }
  return end;
}

function endingsOf(runs: Runs): Endings {
  return new Endings(runs, { longest: runs.card.length * CELL_BYTES, write });
}

/** Calls back with each card in turn, in one row. */
export function visitRows(runs: Runs, callback: (row: Uint16Array) => void): void {
  const endings = endingsOf(runs);
  const { card } = runs;
  const bytes = new DataView(new ArrayBuffer(card.length * CELL_BYTES + SPARE_BYTES));
  const row = new Uint16Array(bytes.buffer, 0, card.length);
  while (runs.advance()) {
    const { ring } = runs.level;
    for (let column = 0; column < ring; column++) row[column] = card[column]!;
    const first = endings.find();
    visitRun(runs, endings.view, first, bytes, row, callback);
  }
}

function visitRun(
  { level, skipped, length }: Runs,
  endings: DataView,
  first: number,
  bytes: DataView,
  row: Uint16Array,
  callback: (row: Uint16Array) => void,
): void {
  const at = level.ring * CELL_BYTES;
  const width = row.length * CELL_BYTES - at;
  const end = first + (skipped + length) * width;
  let source = first + skipped * width;
  if (width <= 16) {
    for (; source < end; source += width) {
      copyTwoWords(bytes, at, endings, source);
      callback(row);
    }
  } else {
    for (; source < end; source += width) {
      copyWords(bytes, at, endings, source, width);
      callback(row);
    }
  }
}

/** Gives each card as a new array. A generator would take several times as long. */
export class CardIterator implements IterableIterator<Scorecard> {
  private readonly endings: Endings;
  private readonly shared: Scorecard;
  private ring = 0;
  private source = 0;
  private left = 0;

  constructor(private readonly runs: Runs) {
    this.endings = endingsOf(runs);
    this.shared = [...runs.card];
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Scorecard> {
    // With a single result object, the engine can avoid making it at all.
    const done = this.left === 0 && !this.nextRun();
    return { done, value: done ? undefined : this.take() } as IteratorResult<Scorecard>;
  }

  private take(): Scorecard {
    const card = this.shared.slice();
    const { view } = this.endings;
    const miss = card.length - 1;
    let { source } = this;
    for (let column = this.ring; column < miss; column++, source += 2) {
      card[column] = view.getUint16(source, true);
    }
    this.source = source + 2;
    this.left--;
    return card;
  }

  private nextRun(): boolean {
    const { runs, shared } = this;
    if (!runs.advance()) return false;
    for (let column = 0; column < shared.length; column++) shared[column] = runs.card[column]!;
    this.ring = runs.level.ring;
    this.source = this.endings.find() + runs.skipped * (shared.length - this.ring) * CELL_BYTES;
    this.left = runs.length;
    return true;
  }
}
