import { writeMat } from "../formats/write-mat";
import type { Match } from "../types";
import { checkMatch } from "./check-match";

/**
 * A match as the text of a .mat file, which GNU Backgammon and `parseMatch` read back. The format
 * has no place for analysis or comments.
 */
export function formatMatch(match: Match): string {
  return writeMat(checkMatch(match));
}
