// Cards as numbers. An ending is stored as its columns, in 32 bits each.
import type { Scorecard } from "../types";
import { type Encoding, Endings } from "./endings";
import type { Runs } from "./runs";

const CELL_BYTES = 4;

function endingsOf(runs: Runs): Endings {
  const miss = runs.card.length - 1;
  const encoding: Encoding = {
    longest: miss * CELL_BYTES,
    write(view, at, card, ring) {
      let end = at;
      for (let column = ring; column < miss; column++, end += CELL_BYTES) {
        view.setInt32(end, card[column]!, true);
      }
      return end;
    },
  };
  return new Endings(runs, encoding);
}

/** Calls back with each card in turn, in one row. */
export function visitRows(runs: Runs, callback: (row: Int32Array) => void): void {
  const endings = endingsOf(runs);
  const { card } = runs;
  const miss = card.length - 1;
  const row = new Int32Array(card.length);
  while (runs.advance()) {
    const { ring } = runs.level;
    const at = endings.find() + runs.skipped * (miss - ring) * CELL_BYTES;
    for (let column = 0; column < ring; column++) row[column] = card[column]!;
    row[miss] = card[miss]!;
    visitRun(endings.view, at, runs.length, row, ring, callback);
  }
}

function visitRun(
  view: DataView,
  start: number,
  length: number,
  row: Int32Array,
  ring: number,
  callback: (row: Int32Array) => void,
): void {
  const miss = row.length - 1;
  let at = start;
  for (let index = 0; index < length; index++) {
    for (let column = ring; column < miss; column++, at += CELL_BYTES) {
      row[column] = view.getInt32(at, true);
    }
    callback(row);
  }
}

/** Gives each card as a new array. A generator would take several times as long. */
export class CardIterator implements IterableIterator<Scorecard> {
  private readonly endings: Endings;
  private readonly shared: Scorecard;
  private ring = 0;
  private at = 0;
  private left = 0;

  constructor(private readonly runs: Runs) {
    this.endings = endingsOf(runs);
    this.shared = [...runs.card];
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Scorecard> {
    if (this.left === 0 && !this.nextRun()) return { done: true, value: undefined };
    const card = this.shared.slice();
    const { view } = this.endings;
    let { at } = this;
    for (let column = this.ring; column < card.length - 1; column++, at += CELL_BYTES) {
      card[column] = view.getInt32(at, true);
    }
    this.at = at;
    this.left--;
    return { done: false, value: card };
  }

  private nextRun(): boolean {
    const { runs, shared } = this;
    if (!runs.advance()) return false;
    for (let column = 0; column < shared.length; column++) shared[column] = runs.card[column]!;
    this.ring = runs.level.ring;
    this.at = this.endings.find() + runs.skipped * (shared.length - 1 - this.ring) * CELL_BYTES;
    this.left = runs.length;
    return true;
  }
}
