// The records of an eXtreme Gammon file, 2,560 bytes each, and the kinds of field in them.
import { windows1252toString } from "@exodus/bytes/single-byte.js";
import { decodeText, overLimit } from "@games/internal";
import { rounded } from "../../analysis/rounded";
import { BAR, opposite } from "../../rules/board";
import type { Checkers, Cube, PerPlayer, Player } from "../../types";
import { cleanComment } from "../record/record";
import { damaged, openArchive, viewOf } from "./archive";
import { rtfText } from "./rtf";

const RECORD_SIZE = 2560;
const TYPE_AT = 8;
const TYPES = ["match", "game", "cube", "move", "game-end"] as const;
/** Some 6,000 rolls. A 25-point match has about 1,000. */
const RECORDS_LIMIT = 30e6;
const COMMENTS_LIMIT = 2e6;
const BOARD_SIZE = 26;
const WIDE_CHARACTERS = 129;

/** A board as one player sees it: his counts by point, and the opponent's negative, with its bar at 0. */
export type XgBoard = Int8Array;

type CommentReader = (index: number) => string | undefined;

export class XgRecord {
  /** From 1. It stands in for a line. */
  readonly line: number;
  readonly type: (typeof TYPES)[number] | undefined;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly commentAt: CommentReader;

  constructor(bytes: Uint8Array, line: number, commentAt: CommentReader) {
    this.line = line;
    this.type = TYPES[bytes[TYPE_AT]!];
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.commentAt = commentAt;
  }

  flag(at: number): boolean {
    return this.bytes[at] !== 0;
  }

  int8(at: number): number {
    return this.view.getInt8(at);
  }

  int16(at: number): number {
    return this.view.getInt16(at, true);
  }

  int32(at: number): number {
    return this.view.getInt32(at, true);
  }

  float(at: number): number {
    return this.finite(this.view.getFloat32(at, true));
  }

  double(at: number): number {
    return this.finite(this.view.getFloat64(at, true));
  }

  private finite(value: number): number {
    return Math.abs(value) < 1e9 ? rounded(value) : damaged("a figure is no number", this.line);
  }

  /** A length byte, and then Western text. */
  shortText(at: number): string {
    const text = this.bytes.subarray(at + 1, at + 1 + this.bytes[at]!).filter(Boolean);
    return windows1252toString(text);
  }

  /** UTF-16 up to a zero. */
  wideText(at: number): string {
    const units = Array.from({ length: WIDE_CHARACTERS }, (_, index) => this.int16(at + 2 * index));
    return String.fromCharCode(...units).split("\0")[0]!;
  }

  comment(at: number): string | undefined {
    return this.commentAt(this.int32(at));
  }

  /** Player 1 is top, as in the left column of a .mat file. */
  player(at: number): Player {
    const sign = this.int32(at);
    if (Math.abs(sign) !== 1) damaged("it names no player", this.line);
    return sign === 1 ? "top" : "bottom";
  }

  /** A power of two, which is negative if player 2 owns the cube. */
  cube(at: number): Cube {
    const power = this.int32(at);
    return {
      value: 2 ** Math.abs(power),
      owner: power === 0 ? null : power > 0 ? "top" : "bottom",
    };
  }

  board(at: number): XgBoard {
    return new Int8Array(this.bytes.buffer, this.bytes.byteOffset + at, BOARD_SIZE);
  }
}

/** The board as the other player sees it. */
export function turned(board: XgBoard): XgBoard {
  const other = new Int8Array(BOARD_SIZE);
  for (let index = 0; index <= BAR; index++) other[BAR - index] = -board[index]!;
  return other;
}

/** The checkers of a board that top sees. */
export function checkersOf(board: XgBoard): PerPlayer<Checkers> {
  const top: Record<number, number> = {};
  const bottom: Record<number, number> = {};
  for (let index = 0; index <= BAR; index++) {
    const count = board[index]!;
    if (count > 0 && index > 0) top[index] = count;
    if (count < 0 && index < BAR) bottom[opposite(index)] = -count;
  }
  return { top, bottom };
}

/** RTF documents, a line each, with the bytes 1 and 2 for a line end inside one. */
function readComments(bytes: Uint8Array = new Uint8Array()): (string | undefined)[] {
  const documents = decodeText(windows1252toString(bytes.filter(Boolean)), COMMENTS_LIMIT).split(
    "\n",
  );
  return documents
    .map((document) => document.replaceAll("\x01\x02", "\n"))
    .map((document) => cleanComment(document.startsWith("{\\rtf") ? rtfText(document) : document));
}

/** Many records may name one comment, so each use counts towards the limit. */
function commentReader(comments: readonly (string | undefined)[]): CommentReader {
  let size = 0;
  return (index) => {
    size += comments[index]?.length ?? 0;
    if (size > COMMENTS_LIMIT) throw overLimit("eXtreme Gammon file", "2 MB of comments");
    return comments[index];
  };
}

/** The records of a file. The first is the match's. */
export function readRecords(file: Uint8Array): XgRecord[] {
  const member = openArchive(file);
  const bytes = member("temp.xg", RECORDS_LIMIT, "moves") ?? damaged("it has no records");
  if (bytes.length % RECORD_SIZE !== 0) damaged("its last record is not whole");
  const comments = commentReader(readComments(member("temp.xgc", COMMENTS_LIMIT, "comments")));
  const records = Array.from({ length: bytes.length / RECORD_SIZE }, (_, index) => {
    const start = index * RECORD_SIZE;
    return new XgRecord(bytes.subarray(start, start + RECORD_SIZE), index + 1, comments);
  });
  return records[0]?.type === "match" ? records : damaged("it does not start with a match", 1);
}
