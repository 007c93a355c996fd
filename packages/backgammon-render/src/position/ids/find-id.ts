// Finds an ID in whatever was pasted with it.
import { unlessRefused } from "@games/internal";
import type { Position } from "../../types";
import { readGnubgId } from "./gnubg-id";
import { findOgid, withoutOgids } from "./ogid";
import { readXgid } from "./xgid";

// An XGID ends where prose, a link, a quotation or a table cell goes on.
const PREFIXED_XGID = /XGID ?= *(?:XGID ?= *)?([^\s"'“”‘’<>()[\]{}&#,;|`*\\/]{0,200})/i;
const BARE_XGID = /(?<![A-Za-z–—-])[A-Za-z–—-]{13,40}(?::-?\d{1,9}){2}(?::-?\w{0,9}){0,12}/;
const LABELLED_POSITION_ID =
  /Position[ _-]?ID[ \t]{0,9}[:=][ \t]{0,9}([\w+/]{1,40})(?::([\w+/]+))?/i;
const LABELLED_MATCH_ID = /Match[ _-]?ID[ \t]{0,9}[:=][ \t]{0,9}([\w+/]{1,40})/i;
const JOINED_GNUBG_ID = /([A-Za-z\d+/]{14}):([A-Za-z\d+/]{12})(?![\w+])/;
const LONE_GNUBG_ID = /^([\w+/]{14})(?:[: ] *([\w+/]+))?$|^([\w+/]{10,18}):([\w+/]{8,16})$/;
// Fourteen characters hold four bits more than a Position ID has, and those are zero.
const POSITION_ID_WORD = /(?<![\w+/])([A-Za-z\d+/]{13}[AQgw])(?![\w+/])(?::([\w+/]+))?/g;
// A Match ID in the next word or cell, or in the one before. Its last character holds few bits.
const MATCH_ID_AFTER = /^[\s"',;:|]{1,9}([\w+/]{11}[A-H])(?![\w+/])/;
const MATCH_ID_BEFORE = /(?<![\w+/])([\w+/]{11}[A-H])[\s"',;|]{1,9}$/;
// A Match ID under a label of any wording, before or after the Position ID.
const OTHER_LABEL = /(?:[:=]|ID)[ \t]{0,9}([\w+/]{11}[A-H])(?![\w+/])/;
// In a sentence, which says what it is, or leaves that to its shape.
const NAMED_IN_PROSE = /Match[ _-]?ID\b.{0,24}?(?<![\w+/])([\w+/]{11}[A-H])(?![\w+/])/is;
const MATCH_ID_WORD = /(?<![\w+/])[A-Za-z\d+/]{11}[A-H](?![\w+/])/g;
const NEARBY = 80;
const BESIDE = 24;
const MOST_WORDS_TRIED = 1000;
// A link inside a link is escaped twice.
const ESCAPED_IN_A_LINK = /%(?:25)?([2-7][\dA-F])/gi;

function findXgid(text: string): Position | undefined {
  const id = PREFIXED_XGID.exec(text)?.[1] ?? BARE_XGID.exec(text)?.[0];
  return id === undefined
    ? undefined
    : readXgid(id.replace(/[.:!?_]+$/, "").replace(/:–(?=\d)/g, ":-"));
}

/** The Match ID that goes with the Position ID that stands from `start` to `end`. */
function matchIdNear(
  positionId: string,
  text: string,
  start: number,
  end: number,
): string | undefined {
  const nearby = text.slice(Math.max(start - NEARBY, 0), end + NEARBY);
  const found =
    MATCH_ID_AFTER.exec(text.slice(end, end + BESIDE)) ??
    LABELLED_MATCH_ID.exec(text) ??
    MATCH_ID_BEFORE.exec(text.slice(Math.max(start - BESIDE, 0), start)) ??
    OTHER_LABEL.exec(nearby) ??
    NAMED_IN_PROSE.exec(text);
  const fits = (word: string) => unlessRefused(() => readGnubgId(positionId, word));
  return found?.[1] ?? nearby.match(MATCH_ID_WORD)?.find(fits);
}

/** A word of prose may look like a Position ID, so only one that is a position counts as one. */
function findPositionIdWord(text: string): Position | undefined {
  let tried = 0;
  for (const { 0: found, 1: word, 2: afterColon, index } of text.matchAll(POSITION_ID_WORD)) {
    if (++tried > MOST_WORDS_TRIED) break;
    if (!unlessRefused(() => readGnubgId(word!))) continue;
    return readGnubgId(word!, afterColon ?? matchIdNear(word!, text, index, index + found.length));
  }
  return undefined;
}

function findGnubgId(text: string): Position | undefined {
  const labelled = LABELLED_POSITION_ID.exec(text);
  if (labelled) {
    // The Match ID of a later position is not this one's.
    const rest = text.slice(labelled.index + labelled[0].length);
    const own = text.slice(0, labelled.index) + rest.split(LABELLED_POSITION_ID, 1)[0];
    return readGnubgId(
      labelled[1]!,
      labelled[2] ??
        LABELLED_MATCH_ID.exec(own)?.[1] ??
        matchIdNear(labelled[1]!, own, labelled.index, labelled.index),
    );
  }
  const id = LONE_GNUBG_ID.exec(text.trim()) ?? JOINED_GNUBG_ID.exec(text);
  return id ? readGnubgId(id[1] ?? id[3]!, id[2] ?? id[4]) : findPositionIdWord(text);
}

/** The first XGID in a text, or else its first GNU ID or OGID. One that is found but wrong throws. */
export function findId(text: string): Position | undefined {
  const plain = text.replace(ESCAPED_IN_A_LINK, (_, code) => decodeURIComponent(`%${code}`));
  return findXgid(plain) ?? findGnubgId(withoutOgids(plain)) ?? findOgid(plain);
}

/** Whether a text has an ID in it, right or wrong. */
export function holdsId(text: string): boolean {
  return unlessRefused(() => findId(text) !== undefined) ?? true;
}

/** Which half of a GNU ID a line holds, if it holds one alone. */
function halfIn(line: string): "position" | "match" | undefined {
  const position = LABELLED_POSITION_ID.exec(line) ?? /^\s*[\w+/]{13}[AQgw]\s*$/.exec(line);
  const match = LABELLED_MATCH_ID.test(line) || /^\s*[\w+/]{11}[A-H]\s*$/.test(line);
  if (position) return match || position[2] ? undefined : "position";
  return match ? "match" : undefined;
}

/** Whether two lines are the halves of one GNU ID, as gnubg prints them or the other way round. */
export function isTwoLineId(first: string, second: string): boolean {
  const half = halfIn(first);
  return half !== undefined && halfIn(second) === (half === "match" ? "position" : "match");
}

/** Whether a line holds XGIDs that differ. A link often repeats its own. */
export function hasSeveralXgids(line: string): boolean {
  return new Set(line.match(/[A-Za-z-]{26}(?::-?\w{1,5}){8}/g)).size > 1;
}

export function hasXgid(line: string): boolean {
  return BARE_XGID.test(line);
}
