import { checkArray, checkFunction, checkOptions, type OnProgress } from "@games/internal";
import type { ResultLine } from "../formats/sheet/types";
import type { Round } from "../types";
import { type CheckedLine, lineChecker } from "./line-findings";
import { checkInFull, checkPlainly, queryChecker } from "./query-checker";

export type { CheckedLine };

/** How `checkSheet` takes the lines. */
export interface CheckSheetOptions {
  /** The round of the lines that have none of their own. A compound bow gets its form of it. */
  readonly round?: string | Round | undefined;
  /** Called after each line. */
  readonly onProgress?: OnProgress | undefined;
}

/**
 * The verdict, handicap and most probable card of each line that `parseResults` gave, in order. A
 * line that cannot be checked says why, and never stops the others.
 *
 * @param lines The `lines` of `parseResults`.
 * @param options The round of the lines that have none, and a callback for progress.
 */
export function checkSheet(
  lines: readonly ResultLine[],
  options: CheckSheetOptions = {},
): CheckedLine[] {
  const { round, onProgress = () => {} } = checkOptions(options, "options", [
    "round",
    "onProgress",
  ]);
  checkFunction(onProgress, "onProgress");
  const check = lineChecker(round, queryChecker(checkInFull));
  return checkArray(lines, "lines").map((line, index) => {
    const checked = check(line);
    onProgress(index + 1, lines.length);
    return checked;
  });
}

/**
 * As `checkSheet`, by arithmetic alone and so far faster. No line has a card or is surprising, and
 * one that only a count could show to be impossible is ordinary.
 */
export function rateLines(lines: readonly ResultLine[], round?: string | Round): CheckedLine[] {
  return lines.map(lineChecker(round, queryChecker(checkPlainly)));
}
