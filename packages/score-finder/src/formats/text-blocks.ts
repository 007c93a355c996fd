// A row of text is its run's prefix and then a remembered ending, which is stored after two bytes
// that give its length. Both are copied in whole words, and what follows overwrites the excess.
import { Endings } from "../search/endings";
import type { Runs } from "../search/runs";
import { type TextLayout, WORD_BYTES } from "./text-layout";

const BLOCK_BYTES = 1 << 18;
const LENGTH_BYTES = 2;
/** This much of a prefix and of an ending is copied without a loop, which covers most. */
const QUICK_BYTES = 2 * WORD_BYTES;

function copyRest(to: DataView, at: number, from: DataView, start: number, length: number): void {
  for (let done = QUICK_BYTES; done < length; done += WORD_BYTES) {
    to.setFloat64(at + done, from.getFloat64(start + done, true), true);
  }
}

/** Writes the rows of some runs as text, a block at a time, into one buffer. */
export class TextBlocks {
  rowsWritten = 0;
  private readonly block = new DataView(new ArrayBuffer(BLOCK_BYTES + QUICK_BYTES));
  private readonly endings: Endings;
  private readonly prefix: DataView;
  private prefixLength = 0;
  /** The next ending of the current run, and how many are left. */
  private source = 0;
  private left = 0;

  constructor(
    private readonly runs: Runs,
    private readonly layout: TextLayout,
  ) {
    this.prefix = new DataView(new ArrayBuffer(layout.longestRow + QUICK_BYTES));
    this.endings = new Endings(runs, {
      longest: LENGTH_BYTES + layout.longestRow,
      write(view, at, card, ring) {
        const end = layout.write(view, at + LENGTH_BYTES, card, ring, card.length);
        view.setUint16(at, end - at - LENGTH_BYTES, true);
        return end;
      },
    });
  }

  /** The next block, which is empty once the rows have run out. */
  next(): Uint8Array<ArrayBuffer> {
    const { longestRow } = this.layout;
    let filled = 0;
    while (this.left > 0 || this.nextRun()) {
      const rows = Math.min(this.left, ((BLOCK_BYTES - filled) / longestRow) | 0);
      if (rows === 0) break;
      filled = this.writeRows(filled, rows);
      this.left -= rows;
      this.rowsWritten += rows;
    }
    return new Uint8Array(this.block.buffer, 0, filled);
  }

  private nextRun(): boolean {
    const { runs, endings } = this;
    if (!runs.advance()) return false;
    this.prefixLength = this.layout.write(this.prefix, 0, runs.card, 0, runs.level.ring);
    this.source = endings.find();
    for (let row = 0; row < runs.skipped; row++) {
      this.source += LENGTH_BYTES + endings.view.getUint16(this.source, true);
    }
    this.left = runs.length;
    return true;
  }

  private writeRows(start: number, rows: number): number {
    const { block, prefix, prefixLength } = this;
    const endings = this.endings.view;
    const firstWord = prefix.getFloat64(0, true);
    const secondWord = prefix.getFloat64(WORD_BYTES, true);
    let { source } = this;
    let at = start;
    for (let row = 0; row < rows; row++) {
      block.setFloat64(at, firstWord, true);
      block.setFloat64(at + WORD_BYTES, secondWord, true);
      if (prefixLength > QUICK_BYTES) copyRest(block, at, prefix, 0, prefixLength);
      at += prefixLength;

      const length = endings.getUint16(source, true);
      source += LENGTH_BYTES;
      block.setFloat64(at, endings.getFloat64(source, true), true);
      block.setFloat64(at + WORD_BYTES, endings.getFloat64(source + WORD_BYTES, true), true);
      if (length > QUICK_BYTES) copyRest(block, at, endings, source, length);
      at += length;
      source += length;
    }
    this.source = source;
    return at;
  }
}
