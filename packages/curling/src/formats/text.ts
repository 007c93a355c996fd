import { decodeText, overLimit, plural, type TextInput } from "@games/internal";
import { openTable, type Row, type Table, type TableInput } from "@games/internal/table";

// A bad record costs far more than its few bytes, so their number has a limit of its own.
export const MOST_RECORDS = 100_000;
// What a paste brings along: Markdown's code fences and `//` comment lines.
const PASTED_ALONG = /^(```|\/\/ ).*$/gm;

export function readText(input: TextInput, limit: number): string {
  return decodeText(input, limit).replace(PASTED_ALONG, "");
}

/** As `readText`, for a reader that also takes rows. */
export function openInput(input: TableInput, limit: number): Table {
  const table = openTable(input, limit);
  return typeof table === "string" ? table.replace(PASTED_ALONG, "") : table;
}

/** A row as the line of text that a title is. A merged cell may stand in each of its columns. */
export function wordsOf({ cells }: Row): string {
  return cells.filter((cell, at) => cell && cell !== cells[at - 1]).join(" ");
}

export function refuseTooMany(count: number, record: string): void {
  if (count > MOST_RECORDS) throw overLimit("input", plural(MOST_RECORDS, record));
}
