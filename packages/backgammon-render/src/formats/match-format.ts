// Tells the formats of a match apart by what a file holds, never by its name.
import { readText, type TextInput, unlessRefused } from "@games/internal";
import { xgBytesOf } from "./xg/archive";

/** A format that `parseMatch` reads. `text` is GNU Backgammon's text export. */
export type MatchFormat = "mat" | "sgf" | "text" | "xg";

export function formatOfText(text: string): Exclude<MatchFormat, "xg"> | undefined {
  if (/^\s*\(\s*;/.test(text) || /\(;(FF|GM)\[\d\]/i.test(text)) return "sgf";
  if (/^[ \t]{0,20}The score \(after \d+ games?\) is:/im.test(text)) return "text";
  return /^[ \t]{0,40}\d{1,9} *points? +match\s*$/im.test(text) ? "mat" : undefined;
}

/**
 * The format that a file seems to be in, or undefined if it does not look like a match. An .xgp
 * file of one position is `xg` too.
 *
 * @param input The file's text or bytes.
 */
export function findMatchFormat(input: TextInput): MatchFormat | undefined {
  return xgBytesOf(input) ? "xg" : unlessRefused(() => formatOfText(readText(input)));
}
