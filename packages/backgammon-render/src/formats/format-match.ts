import { checkOneOf, checkOptions } from "@games/internal";
import type { Match } from "../types";
import { writeMat } from "./mat/write";
import { writeSgf } from "./sgf/write";

/** Options of `formatMatch`. */
export interface FormatMatchOptions {
  /** `mat`, the default, has the moves alone. `sgf` also has the analysis, luck and comments. */
  readonly format?: "mat" | "sgf" | undefined;
}

/**
 * A match as the text of a .mat or an SGF file, which GNU Backgammon and `parseMatch` read back.
 *
 * @param match A result of `parseMatch` or `analyzeMatch`.
 * @param options The format, which is .mat by default. Only SGF holds an analysis.
 * @example
 * const match = parseMatch("3 point match\nGame 1\nAnn : 0   Bob : 0\n1) 31: 24/20");
 * formatMatch(match, { format: "sgf" }).includes("PW[Ann]"); // => true
 */
export function formatMatch(match: Match, options: FormatMatchOptions = {}): string {
  const { format = "mat" } = checkOptions(options, "options", ["format"]);
  return checkOneOf(format, "format", ["mat", "sgf"]) === "sgf" ? writeSgf(match) : writeMat(match);
}
