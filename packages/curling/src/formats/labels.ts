import { cleanName } from "@games/internal";
import type { Row } from "@games/internal/table";
import { refuseTooMany } from "./text";

// The headings that every table shares, as `headingKey` gives them.
export const EVENT = /^event( ?id)?$/;
export const GAME = /^(game|match)( ?(id|no|number))?$/;
export const END = /^end( ?(id|no|number))?$/;
export const SHOT = /^(shot|throw)( ?(id|no|num|number))?$/;

/** What a row belongs to: its cells in some columns, and one text that stands for them all. */
export interface Labels {
  readonly labels: readonly string[];
  readonly key: string;
}

/**
 * Reads the labels of one row after another. A spreadsheet often gives a label once, and leaves the
 * cells under it empty. Rows with the same labels get the very same object.
 */
export function labelReader(columns: readonly number[]): (row: Row) => Labels {
  let written = columns.map(() => "");
  let last: Labels = { labels: written, key: "" };
  return ({ cells }) => {
    if (columns.every((column, at) => !cells[column] || cells[column] === written[at])) return last;
    written = columns.map((column, at) => cells[column] || written[at]!);
    const labels = written.map((label) => cleanName(label));
    last = { labels, key: labels.join("\n") };
    return last;
  };
}

/** Counts a large table's records before anything is read from them, to refuse it without delay. */
export function refuseTooManyLabels(
  rows: Iterable<Row>,
  columns: readonly number[],
  record: string,
): void {
  const labelsOf = labelReader(columns);
  const keys = new Set<string>();
  for (const row of rows) refuseTooMany(keys.add(labelsOf(row).key).size, record);
}
