import { decodeText, InputError, show, type TextInput } from "@games/internal";
import { checkPosition } from "../rules/check-position";
import type { Position, PositionInput } from "../types";
import { findId } from "./ids/find-id";
import { writeGnubgId } from "./ids/gnubg-id";
import { readXgid, writeXgid } from "./ids/xgid";

export const PASTE_LIMIT = 1e6;
const XGID_ALONE = /^XGID=[A-Za-z-]{26}:[\dDBR:-]{16,40}\d$/;

export function noId(text: string): InputError {
  const reason =
    `found no position in ${show(text.trim())}; expected an XGID or a GNU Backgammon ID, ` +
    "such as 4HPwATDgc/ABMA:cIkFAAAAAAAE";
  return new InputError("no-position", reason);
}

/**
 * Reads an XGID, an OGID or a GNU Backgammon ID, alone or inside up to 1 MB of pasted text. Of
 * several, it takes the first XGID, or else the first GNU ID, or else the first OGID.
 *
 * @param text An ID, a link or a paste, as text or bytes.
 * @example parsePosition("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10").dice; // => [3, 1]
 */
export function parsePosition(text: TextInput): Position {
  if (typeof text === "string" && XGID_ALONE.test(text)) return readXgid(text.slice(5));
  const decoded = decodeText(text, PASTE_LIMIT);
  const position = findId(decoded);
  if (!position) throw noId(decoded);
  return position;
}

/** The first step of every function that takes a position. */
export function toPosition(input: PositionInput): Position {
  return typeof input === "string" ? parsePosition(input) : checkPosition(input);
}

/**
 * The position's XGID, with its `XGID=` prefix.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 */
export function toXgid(position: PositionInput): string {
  return writeXgid(toPosition(position));
}

/**
 * The position's GNU Backgammon ID: the Position ID, a colon and the Match ID.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 */
export function toGnubgId(position: PositionInput): string {
  return writeGnubgId(toPosition(position));
}
