import { SPARE_BYTES } from "../tally/words";
import { BLOCK_BYTES } from "./text-blocks";
import type { TextLayout } from "./text-layout";

const SPACE = 0x20;

/** Writes cards of several passes as text, a block at a time, into one buffer. */
export class PassText {
  rowsWritten = 0;
  private readonly block: DataView<ArrayBuffer>;

  constructor(
    private readonly cards: Iterator<Int32Array>,
    private readonly layout: TextLayout,
  ) {
    this.block = new DataView(new ArrayBuffer(BLOCK_BYTES + layout.longestRow + SPARE_BYTES));
  }

  /** The next block, which is empty once the rows have run out. */
  next(): Uint8Array<ArrayBuffer> {
    let filled = 0;
    while (filled < BLOCK_BYTES) {
      const { done, value: card } = this.cards.next();
      if (done) break;
      filled = this.writeRow(filled, card);
      this.rowsWritten++;
    }
    return new Uint8Array(this.block.buffer, 0, filled);
  }

  private writeRow(start: number, card: Int32Array): number {
    const { block, layout } = this;
    if (layout.padding === 0) return layout.write(block, start, card, 0, card.length);
    let at = start;
    for (let column = 0; column < card.length; column++) {
      for (let space = 0; space < layout.padding; space++) block.setUint8(at++, SPACE);
      at = layout.write(block, at, card, column, column + 1);
    }
    return at;
  }
}
