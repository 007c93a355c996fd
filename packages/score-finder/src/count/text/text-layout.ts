import type { BytesOptions } from "../types";

export type Format = NonNullable<BytesOptions["format"]>;
export const FORMATS: readonly Format[] = ["csv", "jsonl", "table"];

const WIDEST_CELL = 6;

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

/** The text of every cell that a list can have, each in one word. */
export class TextLayout {
  readonly header: string;
  /** The most bytes that a row takes. */
  readonly longestRow: number;
  readonly longestCell: number;
  /** The spaces that each cell lacks, where labels are too long for a word. Only a pass's are. */
  readonly padding: number;
  /** Each cell's text, to be stored little-endian, and its length. */
  readonly words: Float64Array;
  readonly lengths: Uint8Array;
  /** Where each column's cells begin in `words` and `lengths`. */
  private readonly bases: Int32Array;

  constructor(format: Format, columns: readonly string[], shots: number) {
    const { hasHeader, open, between, close } = STYLES[format];
    const digits = String(shots).length;
    const widest = columns.reduce((most, { length }) => Math.max(most, length), digits);
    const fullWidth = format === "table" ? widest : 0;
    const width = Math.min(fullWidth, WIDEST_CELL);
    const labels = columns.map((label) => label.padStart(fullWidth));
    this.padding = fullWidth - width;
    this.header = hasHeader ? labels.join(between) + close : "";
    this.longestRow = open.length + columns.length * (Math.max(fullWidth, digits) + 2);

    const places = [
      [open, between],
      ["", between],
      ["", close],
    ];
    const cells = places.length * (shots + 1);
    this.words = new Float64Array(cells);
    this.lengths = new Uint8Array(cells);
    const word = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
    let cell = 0;
    for (const [before, after] of places) {
      for (let hits = 0; hits <= shots; hits++, cell++) {
        const text = before + String(hits).padStart(width) + after;
        for (let index = 0; index < text.length; index++) {
          word.setUint8(index, text.charCodeAt(index));
        }
        this.words[cell] = word.getFloat64(0, true);
        this.lengths[cell] = text.length;
      }
    }
    this.longestCell = this.lengths.reduce((a, b) => Math.max(a, b));
    const placeOf = (column: number) => (column === 0 ? 0 : column < columns.length - 1 ? 1 : 2);
    this.bases = Int32Array.from(columns, (_, column) => placeOf(column) * (shots + 1));
  }

  /** Where a column of a card is in `words`. One more shot is one place on. */
  cellOf(card: Int32Array, column: number): number {
    return this.bases[column]! + card[column]!;
  }

  /** Writes some columns of a card, and returns where they end. It may spoil a word past that. */
  write(view: DataView, at: number, card: Int32Array, from: number, to: number): number {
    const { words, lengths } = this;
    let end = at;
    for (let column = from; column < to; column++) {
      const cell = this.cellOf(card, column);
      view.setFloat64(end, words[cell]!, true);
      end += lengths[cell]!;
    }
    return end;
  }
}
