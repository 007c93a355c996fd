import { decodeText, InputError, show, type TextInput } from "@games/internal";
import { checkPosition } from "../check-position";
import type { Position, PositionInput } from "../types";
import { findId, hasSeveralXgids, isTwoLineId } from "./find-id";
import { writeGnubgId } from "./gnubg-id";
import { readXgid, writeXgid } from "./xgid";

export const PASTE_LIMIT = 1e6;
const LIST_LIMIT = 5e6;
const MOST_LINES = 100_000;
const XGID_ALONE = /^XGID=[A-Za-z-]{26}:[\dDBR:-]{16,40}\d$/;
const BLANK_OR_COMMENT = /^\s*#|^[\s,;"]*$/;
const HEADING =
  /(^|[\t,;])[ "]{0,9}(xg|gnu(bg)?|position)?[ _]?(id|position)s?[ "]{0,9}($|[\t,;])/i;
const TEXT_BOARD_EDGE = /\+-? ?\d+- ?\d+-/;

/** One line of a list of IDs: its position, or why it has none. */
export type ListedPosition =
  | { readonly line: number; readonly position: Position; readonly error?: undefined }
  | { readonly line: number; readonly position?: undefined; readonly error: InputError };

export function noId(text: string, line?: number): InputError {
  const reason =
    `found no position in ${show(text.trim())}; expected an XGID or a GNU Backgammon ID, ` +
    "such as 4HPwATDgc/ABMA:cIkFAAAAAAAE";
  return new InputError("no-position", reason, { line });
}

/**
 * Reads an XGID, an OGID or a GNU Backgammon ID, alone or inside up to 1 MB of pasted text. Of several, it
 * takes the first XGID, or else the first OGID, or else the first GNU ID.
 *
 * @example parsePosition("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10").dice; // [3, 1]
 */
export function parsePosition(text: TextInput): Position {
  if (typeof text === "string" && XGID_ALONE.test(text)) return readXgid(text.slice(5));
  const decoded = decodeText(text, PASTE_LIMIT);
  const position = findId(decoded);
  if (!position) throw noId(decoded);
  return position;
}

/**
 * Reads a list of IDs, one a line, of up to 5 MB and 100,000 lines. A bad line is an entry with an
 * `error`. Blank rows, a header and `#` comments are skipped, and so is the text around the IDs of pasted
 * text boards.
 */
export function parsePositions(text: TextInput): ListedPosition[] {
  const decoded = decodeText(text, LIST_LIMIT);
  const lines = decoded.trimEnd().split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) {
    throw new InputError("too-large", "the list is over the limit of 100,000 lines; split it up");
  }
  const hasTextBoards = TEXT_BOARD_EDGE.test(decoded);
  const entries: ListedPosition[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    let content = lines[index]!;
    if (BLANK_OR_COMMENT.test(content)) continue;
    const next = lines[line]?.trim() === "" ? line + 1 : line;
    if (isTwoLineId(content, lines[next] ?? "")) {
      content += `\n${lines[next]}`;
      index = next;
    }
    try {
      const position = findId(content);
      if (position) entries.push({ line, position });
      else if (!hasTextBoards && (entries.length > 0 || !HEADING.test(content))) {
        entries.push({ line, error: noId(content, line) });
      }
      if (position && hasSeveralXgids(content)) {
        throw new InputError(
          "several-ids",
          "only the first XGID was read; put each on its own line",
        );
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { code, reason, field } = error;
      entries.push({ line, error: new InputError(code, reason, { line, field }) });
    }
  }
  return entries;
}

/** The first step of every function that takes a position. */
export function toPosition(input: PositionInput): Position {
  return typeof input === "string" ? parsePosition(input) : checkPosition(input);
}

/** The position's XGID, with its `XGID=` prefix. */
export function toXgid(position: PositionInput): string {
  return writeXgid(toPosition(position));
}

/** The position's GNU Backgammon ID: the Position ID, a colon and the Match ID. */
export function toGnubgId(position: PositionInput): string {
  return writeGnubgId(toPosition(position));
}
