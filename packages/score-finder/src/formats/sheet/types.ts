import type { Warning } from "@games/internal";
import type { Column } from "@games/internal/columns";
import type { AgeGroup, Bow, Gender } from "../../types";

/** One archer's line of a results sheet. A figure that the sheet does not print is left out. */
export interface ResultLine {
  /** The line of the file, from 1. */
  readonly line: number;
  readonly name: string;
  /** The class heading that it stands under, or an empty text. */
  readonly heading: string;
  /** The name of a built-in round, where the sheet leaves no doubt of it. */
  readonly round?: string | undefined;
  /** True if a column gives its round, or a heading on a sheet of several events. */
  readonly hasOwnRound?: boolean | undefined;
  /** True if its score is of its round shot twice, and no subtotals part the two. */
  readonly isDouble?: boolean | undefined;
  /** What its cell in a column of rounds says, where that is no built-in round. */
  readonly unknownRound?: string | undefined;
  /** The day on which it was shot, as `2026-10-24`, from a column or else a title above it. */
  readonly date?: string | undefined;
  readonly bow?: Bow | undefined;
  readonly gender?: Gender | undefined;
  /** It is `"unknown"` where the sheet names an age that is no one group, such as `Junior`. */
  readonly age?: AgeGroup | "unknown" | undefined;
  /** Null if it cannot be read. */
  readonly score: number | null;
  /** What could not be read, which leaves the line unchecked. */
  readonly problem?: string | undefined;
  /** How some of its sums disagree, beside the score's, which makes the line impossible. */
  readonly mismatch?: string | undefined;
  /** The score of each pass, with null for a blank. */
  readonly subtotals?: readonly (number | null)[] | undefined;
  /** The distances in metres that head its subtotals, where each heading gives one. */
  readonly distancesM?: readonly number[] | undefined;
  /** The headings of its subtotals, where each names a stage of a pistol course, as `SF` does. */
  readonly stages?: readonly string[] | undefined;
  /** How many shots the score is of, from words above it such as "After 72 Arrows". */
  readonly shots?: number | undefined;
  /** Tens with the Xs among them. On a known ten-zone round, golds are given here too. */
  readonly tens?: number | undefined;
  readonly xCount?: number | undefined;
  /** The Xs of each pass, with null for a blank. */
  readonly xCountByPass?: readonly (number | null)[] | undefined;
  readonly nines?: number | undefined;
  readonly hits?: number | undefined;
  /** The hits of each pass, with null for a blank. */
  readonly hitsByPass?: readonly (number | null)[] | undefined;
  readonly golds?: number | undefined;
  /** The shots in other rings, by their labels, as `{ 8: 12, 7: 1, M: 0 }`. */
  readonly rings?: Readonly<Record<string, number>> | undefined;
}

/** A results sheet. */
export interface Results {
  /** The results in the sheet's order, with those that cannot be read. */
  readonly lines: readonly ResultLine[];
  /** What each column was taken for, under each different header. */
  readonly columns: readonly Column[];
  /** Archers without a score, guesses, and whatever could not be read. */
  readonly warnings: readonly Warning[];
  /** Dates that are in doubt, or were not in a line's own cell. Show them wherever the dates are used. */
  readonly dateWarnings: readonly Warning[];
}
