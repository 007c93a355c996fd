import { decodeText, InputError, type TextInput } from "@games/internal";
import { findHeader, readRows } from "@games/internal/table";
import { findId, hasSeveralXgids, hasXgid, isTwoLineId } from "../position/ids/find-id";
import { writeGnubgId } from "../position/ids/gnubg-id";
import { noId } from "../position/parse-position";
import type { Position } from "../types";

const LIST_LIMIT = 5e6;
const MOST_LINES = 100_000;
/** Left over from pasted Markdown. */
const FENCE = /^\s*```\w*$/;
const BLANK_OR_COMMENT = /^\s*#|^[\s,;"]*$/;
const HEADING =
  /(^|[\t,;|])[ "]{0,9}(xg|og|gnu(bg)?|position)?[ _]?(id|position)s?[ "]{0,9}($|[\t,;|])/i;
const NOTE_HEADING =
  /(^|[\t,;|])[ "]{0,9}(caption|question|(best[ _])?play|answer)[ "]{0,9}($|[\t,;|])/i;
const NOTE_COLUMNS = {
  caption: /^(caption|question)$/,
  play: /^(best )?play$/,
  answer: /^answer$/,
};
const HEADER_LINES = 200;
const TEXT_BOARD_EDGE = /\+-? ?\d+- ?\d+-/;
const END_OF_XG_PASTE = /^\s*eXtreme Gammon Version/i;

/** One line of a list of IDs: its position, with its row's notes in a table, or why it has none. */
export type ListedPosition =
  | {
      readonly line: number;
      readonly position: Position;
      readonly caption?: string | undefined;
      readonly play?: string | undefined;
      readonly answer?: string | undefined;
      readonly error?: undefined;
    }
  | { readonly line: number; readonly position?: undefined; readonly error: InputError };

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

/** A table with a column for a caption, a play or an answer. The ID may be in any other column. */
function readTable(text: string): ListedPosition[] | undefined {
  const rows = readRows(text);
  const headers = Object.keys(NOTE_COLUMNS).map((name) =>
    findHeader(rows, NOTE_COLUMNS, [name as keyof typeof NOTE_COLUMNS]),
  );
  const [header] = headers
    .filter((found) => found !== undefined)
    .sort((a, b) => a.row.line - b.row.line);
  if (!header) return undefined;
  const columns = Object.entries(header.columns);
  const entries: ListedPosition[] = [];
  for (const { line, cells } of header.below) {
    if (FENCE.test(cells[0]!)) continue;
    readInto(entries, line, () => {
      if (cells.slice(header.row.cells.length).some(Boolean)) {
        throw new InputError(
          "bad-row",
          "the row has more cells than the header; put quotes around a cell that holds a comma",
        );
      }
      const others = cells
        .filter((_, index) => columns.every(([, column]) => column !== index))
        .join("\t");
      const position = findId(others);
      if (!position) throw noId(others);
      const notes = columns
        .filter(([, column]) => cells[column])
        .map(([name, column]) => [name, cells[column]]);
      entries.push({ line, position, ...Object.fromEntries(notes) });
    });
  }
  return entries;
}

/** What stands between a pasted board and eXtreme Gammon's last line is analysis and comment. */
function withoutComments(lines: readonly string[]): string[] {
  const kept = [...lines];
  let board: number | undefined;
  lines.forEach((line, index) => {
    if (TEXT_BOARD_EDGE.test(line)) board = index;
    if (board === undefined || !END_OF_XG_PASTE.test(line)) return;
    kept.fill("", board, index);
    board = undefined;
  });
  return kept;
}

function readLines(all: readonly string[], hasTextBoards: boolean): ListedPosition[] {
  const lines = hasTextBoards ? withoutComments(all) : all;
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
      if (!position && (hasTextBoards || (entries.length === 0 && HEADING.test(content)))) return;
      if (!position) throw noId(content);
      // BGBlitz prints a position's labelled GNU ID, and under it the XGID, which holds more.
      const above =
        gnubgLine === line - 1 && hasXgid(content) ? entries.at(-1)!.position : undefined;
      if (above && writeGnubgId(above) === writeGnubgId(position)) entries.pop();
      entries.push({ line, position });
      if (/Position.?ID/i.test(content) && !hasXgid(content)) gnubgLine = index + 1;
      if (hasSeveralXgids(content)) {
        throw new InputError(
          "several-ids",
          "only the first XGID was read; put each on its own line",
        );
      }
    });
  }
  return entries;
}

/**
 * Reads a list of IDs, one a line, of up to 5 MB and 100,000 lines. A bad line is an entry with an
 * `error`. Blank rows, a header and `#` comments are skipped, and so is the text around the IDs of
 * pasted text boards. In a table with a header, the columns `caption`, `play` and `answer` are kept.
 */
export function parsePositions(text: TextInput): ListedPosition[] {
  const decoded = decodeText(text, LIST_LIMIT);
  const lines = decoded.trimEnd().split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) {
    throw new InputError("too-large", "the list is over the limit of 100,000 lines; split it up");
  }
  const hasNotes = lines
    .slice(0, HEADER_LINES)
    .some((line) => HEADING.test(line) && NOTE_HEADING.test(line));
  return (
    (hasNotes ? readTable(decoded) : undefined) ?? readLines(lines, TEXT_BOARD_EDGE.test(decoded))
  );
}
