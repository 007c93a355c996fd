import {
  type ColumnRoles,
  checkOptions,
  decodeText,
  InputError,
  overLimit,
  type TextInput,
} from "@games/internal";
import { type Column, checkStatements, reportColumns } from "@games/internal/columns";
import { openTable, type Table, type TableInput } from "@games/internal/table";
import { findId, hasSeveralXgids, hasXgid, isTwoLineId } from "../position/ids/find-id";
import { writeGnubgId } from "../position/ids/gnubg-id";
import { noId } from "../position/parse-position";
import type { Analysis, PerPlayer, Position } from "../types";
import { parseAnalysis } from "./parse-analysis";
import {
  findColumns,
  findSections,
  hasNotes,
  rowReader,
  type Section,
  VOCABULARY,
} from "./position-table";
import { isPartOfPaste, splitPastes, withoutComments } from "./text/paste-list";

const LIST_LIMIT = 5e6;
const MOST_LINES = 100_000;
/** Left over from pasted Markdown. */
const FENCE = /^\s*```\w*$/;
const BLANK_OR_COMMENT = /^\s*#|^[\s,;"]*$/;

/** One line of a list of IDs: its position, with its row's notes in a table, or why it has none. */
export type ListedPosition =
  | {
      readonly line: number;
      readonly position: Position;
      readonly caption?: string | undefined;
      readonly play?: string | undefined;
      readonly answer?: string | undefined;
      /** With `names` and `comment`, what `parseAnalysis` gives for an analysed paste. */
      readonly analysis?: Analysis | undefined;
      readonly names?: PerPlayer<string> | undefined;
      readonly comment?: string | undefined;
      readonly error?: undefined;
    }
  | { readonly line: number; readonly position?: undefined; readonly error: InputError };

/** What `parsePositions` returns: a list, which also says what a table's `columns` were taken for. */
export type ListedPositions = ListedPosition[] & { readonly columns: readonly Column[] };

/** Options of `parsePositions`. */
export interface ParsePositionsOptions {
  /** What some columns hold: `position`, `caption`, `play`, `answer` or `ignore`. */
  readonly columns?: ColumnRoles | undefined;
}

function refuseSeveralIds(content: string): void {
  if (!hasSeveralXgids(content)) return;
  throw new InputError("several-ids", "only the first XGID was read; put each on its own line");
}

/** Adds what `read` adds, and its error as an entry of the line. */
function readInto(entries: ListedPosition[], line: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, reason, field } = error;
    entries.push({ line, error: new InputError(code, reason, { line, field }) });
  }
}

function readTable({ mapping, rows }: Section): ListedPosition[] {
  const readRow = rowReader(mapping);
  const entries: ListedPosition[] = [];
  for (const row of rows) {
    if (FENCE.test(row.cells[0]!)) continue;
    readInto(entries, row.line, () => {
      const { id, notes } = readRow(row);
      const position = findId(id);
      if (!position) throw noId(id.trim() || row.cells.filter(Boolean).join(" "));
      entries.push({ line: row.line, position, ...notes });
      refuseSeveralIds(id);
    });
  }
  return entries;
}

function readIds(lines: readonly string[], hasPastes: boolean): ListedPosition[] {
  const entries: ListedPosition[] = [];
  /** The line with the GNU ID that was read last. */
  let gnubgLine = -1;
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    let content = lines[index]!;
    if (BLANK_OR_COMMENT.test(content) || FENCE.test(content)) continue;
    const next = lines[line]?.trim() === "" ? line + 1 : line;
    if (isTwoLineId(content, lines[next] ?? "")) {
      content += `\n${lines[next]}`;
      index = next;
    }
    readInto(entries, line, () => {
      const position = findId(content);
      if (!position && hasPastes) return;
      if (!position) throw noId(content);
      // BGBlitz prints a position's labelled GNU ID, and under it the XGID, which holds more.
      const above =
        gnubgLine === line - 1 && hasXgid(content) ? entries.at(-1)!.position : undefined;
      if (above && writeGnubgId(above) === writeGnubgId(position)) entries.pop();
      entries.push({ line, position });
      if (/Position.?ID/i.test(content) && !hasXgid(content)) gnubgLine = index + 1;
      refuseSeveralIds(content);
    });
  }
  return entries;
}

/** A paste whose analysis is faulty gives its bare position, and then the error. */
function readLines(lines: readonly string[]): ListedPosition[] {
  if (!lines.some(isPartOfPaste)) return readIds(lines, false);
  const found = readIds(withoutComments(lines), true);
  const pastes = splitPastes(
    lines,
    found.map(({ line }) => line),
  );
  const entries: ListedPosition[] = [];
  found.forEach((entry, index) => {
    const at = entries.push(entry) - 1;
    const paste = pastes[index];
    if (!entry.position || !paste) return;
    readInto(entries, entry.line, () => {
      entries[at] = { line: entry.line, ...parseAnalysis(paste) };
    });
  });
  return entries;
}

function linesOf(table: Table): string[] {
  const last = typeof table === "string" ? 0 : (table.at(-1)?.line ?? 0);
  const lines: string[] =
    typeof table === "string"
      ? table.trimEnd().split("\n", MOST_LINES + 1)
      : new Array(last).fill("");
  if (lines.length > MOST_LINES) {
    throw overLimit("list", "100,000 lines");
  }
  if (typeof table !== "string")
    for (const { line, cells } of table) lines[line - 1] = cells.join("\t");
  return lines;
}

/**
 * Reads a list of IDs, one a line, of up to 5 MB and 100,000 lines. A bad line is an entry with an
 * `error`. Blank rows, a header and `#` comments are skipped, and so is the text around the IDs of
 * pasted text boards. An analysed paste keeps its `analysis`, `names` and `comment`. In a table
 * with a header, the columns `caption`, `play` and `answer` are kept.
 *
 * @param input The list's text or bytes, or a table's rows of cells.
 * @param options The roles of a table's columns, where their headings do not tell.
 */
export function parsePositions(
  input: TableInput,
  options: ParsePositionsOptions = {},
): ListedPositions {
  const statements = checkStatements(
    checkOptions(options, "options", ["columns"]).columns,
    VOCABULARY,
  );
  // Not `openTable` for text, since an ID may well be pasted with a page's markup around it.
  const table = Array.isArray(input)
    ? openTable(input, LIST_LIMIT)
    : decodeText(input as TextInput, LIST_LIMIT);
  const lines = linesOf(table);
  const mapping = findColumns(table, lines, statements);
  const sections = mapping ? findSections(table, mapping, statements) : [];
  const mappings = sections.map((section) => section.mapping);
  const isTable = mapping && (hasNotes(mapping) || statements.length > 0 || sections.length > 1);
  // A bare list may mix any kinds of line under its header.
  const entries = isTable
    ? sections.flatMap(readTable)
    : readLines(lines.fill("", 0, mapping?.header.line ?? 0));
  const { columns } = reportColumns(mappings, statements);
  // Not enumerable, so that the list is still equal to any other with its entries.
  return Object.defineProperty(entries, "columns", { value: columns }) as ListedPositions;
}
