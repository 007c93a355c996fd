import { cleanName } from "@games/internal";
import { findDelimiter, type Row, type Table } from "@games/internal/table";
import { MOST_RECORDS, refuseTooMany } from "./text";

/** The columns that say where a row belongs, in any table. */
export const LABEL_TERMS = [
  { role: "event", heading: /^event( ?id)?$/ },
  { role: "event", heading: /^competition( ?id)?$/, isWeak: true },
  { role: "session", heading: /^session( ?(id|no|number))?$/ },
  { role: "session", heading: /^draw( ?(id|no|number))?$/, isWeak: true },
  { role: "game", heading: /^(game|match)( ?(id|no|number))?$/ },
  { role: "end", heading: /^end( ?(id|no|number))?$/ },
  { role: "shot", heading: /^(shot|throw)( ?((?<id>id)|no|num|number))?$/ },
] as const;

/** A row, with the title of its table where a file has several. */
export interface TitledRow extends Row {
  readonly title?: string;
}

/** What a row belongs to: its cells in some columns, and one text that stands for them all. */
export interface Labels {
  readonly title: string;
  readonly labels: readonly string[];
  readonly key: string;
}

/**
 * Reads the labels of one row after another. A spreadsheet often gives a label once, and leaves the
 * cells under it empty. Rows with the same labels get the very same object.
 */
export function labelReader(columns: readonly number[]): (row: TitledRow) => Labels {
  let written = columns.map(() => "");
  let last: Labels = { title: "", labels: written, key: "" };
  return ({ cells, title = "" }) => {
    const isSame = columns.every((column, at) => !cells[column] || cells[column] === written[at]);
    if (isSame && title === last.title) return last;
    written = columns.map((column, at) => cells[column] || written[at]!);
    const labels = written.map((label) => cleanName(label));
    last = { title, labels, key: [title, ...labels].join("\n") };
    return last;
  };
}

/**
 * Refuses too many records before any row is cut into cells. It counts only labels that plainly
 * start a line, so it may miss some, and the reader has to count as well.
 */
export function refuseTooManyLabels(
  table: Table,
  header: Row,
  columns: readonly number[],
  record: string,
): void {
  if (typeof table !== "string" || table.length < MOST_RECORDS) return;
  const delimiter = findDelimiter(table);
  if (!delimiter || Math.max(...columns) !== columns.length - 1) return;
  const labels = `(?:[\\w.-]+(?: [\\w.-]+){0,20}[${delimiter}]){${columns.length}}`;
  const firstOfRun = new RegExp(`^(${labels}).*\\n(?:\\1.*\\n){0,200}`, "gm");
  firstOfRun.lastIndex = table.split("\n", header.line).join("\n").length;
  const repeatedHeader = header.cells.slice(0, columns.length).join(delimiter) + delimiter;
  const seen = new Set<string>();
  for (const [, label] of table.matchAll(firstOfRun))
    if (label !== repeatedHeader) refuseTooMany(seen.add(label!).size, record);
}

/** The words that name a game. */
export function nameOf({ title, labels }: Labels): string {
  return [title, ...labels].filter(Boolean).join(" ");
}
