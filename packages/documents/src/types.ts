import type { Warning } from "@games/internal";

/** A workbook's sheet, or a PDF's page. */
export interface Part {
  readonly name: string;
  /** The row, from 1, that is the part's first. A title made of a sheet's name may stand above it. */
  readonly line: number;
}

/** A file as plain rows. A row ends at its last filled cell, and no cell holds a line break. */
export interface Document {
  readonly kind: "workbook" | "web-page" | "pdf";
  readonly rows: string[][];
  readonly parts: Part[];
  /** What could not be read: the scanned or damaged pages of a PDF that has text elsewhere. */
  readonly warnings: Warning[];
}

/** Red, green, blue and opacity for each pixel, in rows from the top left. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** A bitmap's place on its page. */
export interface Picture {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Decodes it, before the next page is taken. Undefined if it is damaged, too large or of a rare kind. */
  read(): Promise<Pixels | undefined>;
}

/** A PDF's page. Places are in points from its top left, and a word's is the start of its baseline. */
export interface Page {
  readonly number: number;
  /** How many pages its PDF has. */
  readonly pageCount: number;
  readonly words: {
    readonly text: string;
    readonly x: number;
    readonly y: number;
    readonly width: number;
  }[];
  readonly pictures: Picture[];
  /** Whether some of its text could not be read. */
  readonly isDamaged: boolean;
}
