// Cards as numbers. An ending is stored as its columns in 16 bits each, and copied over the end of a
// row that holds its run's inner rings.
import type { Scorecard } from "../../types";
import { type Encoding, Endings } from "./endings";
import type { Runs } from "./runs";
import { copyTwoWords, copyWords, SPARE_BYTES } from "./words";

const CELL_BYTES = 2;

function encodingFor(columns: number): Encoding {
  // Endings are read through the row, in the machine's own byte order.
  const isLittleEndian = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
  return {
    longest: columns * CELL_BYTES,
    write(view, at, card, from) {
      let end = at;
      for (let column = from; column < card.length; column++, end += CELL_BYTES) {
        view.setUint16(end, card[column]!, isLittleEndian);
      }
      return end;
    },
  };
}

/** A literal is the fastest way to a new array, so the lengths of the usual faces each have one. */
function toCard(r: Uint16Array): (number | undefined)[] {
  switch (r.length) {
    case 12:
      return [r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8], r[9], r[10], r[11]];
    case 8:
      return [r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7]];
    case 7:
      return [r[0], r[1], r[2], r[3], r[4], r[5], r[6]];
    case 6:
      return [r[0], r[1], r[2], r[3], r[4], r[5]];
    default: {
      const card = new Array<number>(r.length);
      for (let column = 0; column < r.length; column++) card[column] = r[column]!;
      return card;
    }
  }
}

/** Goes through the cards of some runs, once: as an iterator of new arrays, or by `visit`. */
export class Rows implements IterableIterator<Scorecard> {
  private readonly endings: Endings;
  private readonly row: Uint16Array;
  private readonly rowBytes: DataView;
  /** Where in the row the current run's endings go, and their size, in bytes. */
  private at = 0;
  private width = 0;
  /** Where its next ending is, and where its endings stop. */
  private source = 0;
  private end = 0;

  constructor(private readonly runs: Runs) {
    const { length } = runs.card;
    this.endings = new Endings(runs, encodingFor(length));
    this.rowBytes = new DataView(new ArrayBuffer(length * CELL_BYTES + SPARE_BYTES));
    this.row = new Uint16Array(this.rowBytes.buffer, 0, length);
  }

  [Symbol.iterator](): this {
    return this;
  }

  // A generator would take several times as long. With a single place that makes the result, the
  // engine can avoid making it at all.
  next(): IteratorResult<Scorecard> {
    const done = this.source === this.end && !this.nextRun();
    return { done, value: done ? undefined : this.nextCard() } as IteratorResult<Scorecard>;
  }

  /** Calls back with each card in turn, in one row. */
  visit(callback: (row: Uint16Array) => void): void {
    while (this.nextRun()) this.visitRun(callback);
  }

  private nextRun(): boolean {
    const { runs, row } = this;
    if (!runs.advance()) return false;
    const { ring } = runs.level;
    for (let column = 0; column < ring; column++) row[column] = runs.card[column]!;
    this.at = ring * CELL_BYTES;
    this.width = (row.length - ring) * CELL_BYTES;
    this.source = this.endings.find() + runs.skipped * this.width;
    this.end = this.source + runs.length * this.width;
    return true;
  }

  private nextCard(): Scorecard {
    const { rowBytes, at, source, width } = this;
    if (width <= 16) copyTwoWords(rowBytes, at, this.endings.view, source);
    else copyWords(rowBytes, at, this.endings.view, source, width);
    this.source = source + width;
    return toCard(this.row) as Scorecard;
  }

  private visitRun(callback: (row: Uint16Array) => void): void {
    const { row, rowBytes, at, width, end } = this;
    const { view } = this.endings;
    if (width <= 16) {
      for (let { source } = this; source < end; source += width) {
        copyTwoWords(rowBytes, at, view, source);
        callback(row);
      }
    } else {
      for (let { source } = this; source < end; source += width) {
        copyWords(rowBytes, at, view, source, width);
        callback(row);
      }
    }
  }
}
