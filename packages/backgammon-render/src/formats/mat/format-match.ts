import { checkMatch } from "../../match/check-match";
import type { Match } from "../../types";
import { writeMat } from "./write";

/**
 * A match as the text of a .mat file, which GNU Backgammon and `parseMatch` read back. The format
 * has no place for analysis or comments.
 */
export function formatMatch(match: Match): string {
  return writeMat(checkMatch(match));
}
