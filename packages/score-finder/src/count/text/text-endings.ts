import type { Encoding, Series } from "../tally/endings";
import type { TextLayout } from "./text-layout";

/** A stored ending is its length in this many bytes, and then its text. */
export const LENGTH_BYTES = 2;

/** Stores endings as text. */
export class TextEncoding implements Encoding {
  readonly longest: number;

  constructor(private readonly layout: TextLayout) {
    this.longest = LENGTH_BYTES + layout.longestRow;
  }

  write(view: DataView, at: number, card: Int32Array, from: number): number {
    const end = this.layout.write(view, at + LENGTH_BYTES, card, from, card.length);
    view.setUint16(at, end - at - LENGTH_BYTES, true);
    return end;
  }

  // On a face of few rings no ending is met twice, and this is where the time goes.
  writeSeries(view: DataView, start: number, card: Int32Array, series: Series): number {
    const { rows, innerStep, outerStep } = series;
    const { layout } = this;
    const { words, lengths } = layout;
    const miss = layout.cellOf(card, card.length - 1);
    const missWord = words[miss]!;
    const missLength = lengths[miss]!;
    let outer = layout.cellOf(card, card.length - 2);
    let middle = layout.cellOf(card, card.length - 3);
    let inner = layout.cellOf(card, card.length - 4);
    let at = start | 0;
    for (let row = 0; row < rows; row++) {
      const text = at + LENGTH_BYTES;
      view.setFloat64(text, words[inner]!, true);
      let end = text + lengths[inner]!;
      view.setFloat64(end, words[middle]!, true);
      end += lengths[middle]!;
      view.setFloat64(end, words[outer]!, true);
      end += lengths[outer]!;
      view.setFloat64(end, missWord, true);
      end += missLength;
      view.setUint16(at, end - text, true);
      at = end;
      inner -= innerStep;
      middle += innerStep + outerStep;
      outer -= outerStep;
    }
    return at;
  }
}
