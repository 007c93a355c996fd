// A text of several pasted positions, one after another.
import { isEquityRow } from "./analysis-rows";
import { LAST_LINE } from "./paste";

const BOARD_EDGE = /\+-? ?\d+- ?\d+-/;
const BGBLITZ_IDS = /^\s*Position-ID/i;
const BOARD_HEIGHT = 20;

/** Whether a line is of a text board or of an analysis, so that the lines around it need be no IDs. */
export function isPartOfPaste(line: string): boolean {
  return BOARD_EDGE.test(line) || isEquityRow(line);
}

/** What stands between a board or its figures and eXtreme Gammon's last line is comment. */
export function withoutComments(lines: readonly string[]): string[] {
  const kept = [...lines];
  let start: number | undefined;
  lines.forEach((line, index) => {
    if (isPartOfPaste(line)) start = index;
    if (start === undefined || !LAST_LINE.test(line.trim())) return;
    kept.fill("", start, index);
    start = undefined;
  });
  return kept;
}

/** A paste starts at its ID, but in BGBlitz at the board above that. */
function startOf(lines: readonly string[], id: number): number {
  if (!lines.slice(Math.max(id - 1, 0), id + 1).some((line) => BGBLITZ_IDS.test(line))) return id;
  const above = Array.from({ length: Math.min(id, BOARD_HEIGHT) }, (_, rise) => id - rise - 1);
  return above.filter((index) => BOARD_EDGE.test(lines[index]!))[1] ?? id;
}

/** The text that goes with each ID, whose lines are counted from 1, if it has an analysis. */
export function splitPastes(lines: readonly string[], ids: readonly number[]) {
  const starts = ids.map((line) => startOf(lines, line - 1));
  return starts.map((start, index) => {
    const paste = lines.slice(start, starts[index + 1]);
    return paste.some(isEquityRow) ? paste.join("\n") : undefined;
  });
}
