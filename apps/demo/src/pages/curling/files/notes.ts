// What there is to say about how a file was read.
import type { Column, Warning } from "@games/curling";
import * as v from "valibot";

const WARNINGS_KEPT = 100;

const NOTE = v.object({
  code: v.string(),
  message: v.string(),
  /** The game that it is about, from 1, and its title. One that could not be read has no number. */
  game: v.optional(v.number()),
  title: v.optional(v.string()),
  /** In a document of many files, the one that it is about. */
  file: v.optional(v.string()),
});

/** What a book or a PDF left in doubt. Only its text is kept, so this is kept beside it. */
export type Note = v.InferOutput<typeof NOTE>;

/** A book's text has points for every end, so only this tells that some were not printed. */
export const FROM_STONES = {
  code: "score-from-stones",
  message: "some of its points are read from the stones, and may be wrong",
};

export const notesText = (notes: readonly Note[]) =>
  notes.length > 0 ? JSON.stringify(notes) : "";

export function readNotes(text: string): Note[] {
  if (!text) return [];
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(NOTE)), text);
  const message = "The link’s notes on its file are damaged.";
  return read.success ? read.output : [{ code: "damaged", message }];
}

/** Whether part of the file is missing from the text. */
export const isLoss = ({ game, code }: Note) => game === undefined || code === "unreadable-page";

/** The notes about one game and about the whole file, or else all of them. */
export function asWarnings(notes: readonly Note[], only?: number): Warning[] {
  return notes
    .filter(({ game }) => only === undefined || game === undefined || game === only)
    .map(({ code, message, game, title, file }) => ({
      code,
      message: [file, (!only || game !== only) && title, message].filter(Boolean).join(": "),
    }));
}

export interface Remarks {
  readonly warnings: readonly Warning[];
  /** The headings of the columns that the reader left out. */
  readonly leftOut: readonly string[];
}

/** What a reader said, cut down to what a view shows. */
export function remarksOn(reading?: {
  readonly columns: readonly Column[];
  readonly warnings: readonly Warning[];
}): Remarks {
  const { columns = [], warnings = [] } = reading ?? {};
  const unused = columns.filter(
    ({ role, heading, dropsNumbers }) => role === "ignore" && (heading || dropsNumbers),
  );
  const more = warnings.length - WARNINGS_KEPT;
  return {
    warnings: [
      ...warnings.slice(0, WARNINGS_KEPT),
      ...(more > 0 ? [{ code: "more", message: `There are ${more} more, not listed.` }] : []),
    ],
    leftOut: [...new Set(unused.map(({ heading, number }) => heading || `column ${number}`))],
  };
}
