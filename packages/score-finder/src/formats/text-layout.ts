import type { BytesOptions } from "../types";

export type Format = NonNullable<BytesOptions["format"]>;
export const FORMATS: readonly Format[] = ["csv", "jsonl", "table"];
export const WORD_BYTES = 8;

/** How a format writes a list. No cell is longer than a word. */
interface Style {
  readonly hasHeader: boolean;
  readonly open: string;
  readonly between: string;
  readonly close: string;
}

const STYLES: Readonly<Record<Format, Style>> = {
  csv: { hasHeader: true, open: "", between: ",", close: "\n" },
  jsonl: { hasHeader: false, open: "[", between: ",", close: "]\n" },
  table: { hasHeader: true, open: "", between: "  ", close: "\n" },
};

export function asciiBytes(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/**
 * The text of every cell that a list can have, each in one 8-byte word. A word moves as a double:
 * ASCII never spells a NaN, so its bits are kept.
 */
export class TextLayout {
  readonly header: string;
  /** The most bytes that a row takes. */
  readonly longestRow: number;
  private readonly words: DataView;
  private readonly lengths: Uint8Array;
  /** Where each column's cells begin in `words` and `lengths`. */
  private readonly bases: Int32Array;

  constructor(format: Format, columns: readonly string[], shots: number) {
    const { hasHeader, open, between, close } = STYLES[format];
    const digits = String(shots).length;
    const width = format === "table" ? Math.max(digits, ...columns.map(({ length }) => length)) : 0;
    const labels = columns.map((label) => label.padStart(width));
    this.header = hasHeader ? labels.join(between) + close : "";
    this.longestRow = open.length + columns.length * (Math.max(width, digits) + 2);

    const places = [
      [open, between],
      ["", between],
      ["", close],
    ];
    const cells = places.length * (shots + 1);
    this.words = new DataView(new ArrayBuffer(cells * WORD_BYTES));
    this.lengths = new Uint8Array(cells);
    let cell = 0;
    for (const [before, after] of places) {
      for (let hits = 0; hits <= shots; hits++, cell++) {
        const text = before + String(hits).padStart(width) + after;
        for (let index = 0; index < text.length; index++) {
          this.words.setUint8(cell * WORD_BYTES + index, text.charCodeAt(index));
        }
        this.lengths[cell] = text.length;
      }
    }
    const placeOf = (column: number) => (column === 0 ? 0 : column < columns.length - 1 ? 1 : 2);
    this.bases = Int32Array.from(columns, (_, column) => placeOf(column) * (shots + 1));
  }

  /** Writes some columns of a card, and returns where they end. It may spoil a word past that. */
  write(view: DataView, at: number, card: Int32Array, from: number, to: number): number {
    const { words, lengths, bases } = this;
    let end = at;
    for (let column = from; column < to; column++) {
      const cell = bases[column]! + card[column]!;
      view.setFloat64(end, words.getFloat64(cell * WORD_BYTES, true), true);
      end += lengths[cell]!;
    }
    return end;
  }
}
