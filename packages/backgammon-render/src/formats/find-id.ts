// Finds an ID in whatever was pasted with it.
import { InputError } from "@games/internal";
import type { Position } from "../types";
import { readGnubgId } from "./gnubg-id";
import { readXgid } from "./xgid";

// An XGID ends where prose, a link, a quotation or a table cell goes on.
const PREFIXED_XGID = /XGID ?= *([^\s"'“”‘’<>()[\]{}&#,;|`*\\/]{0,200})/i;
const BARE_XGID = /(?<![A-Za-z–—-])[A-Za-z–—-]{13,40}(?::-?\d{1,9}){2}(?::-?\w{0,9}){0,12}/;
const LABELLED_POSITION_ID = /Position ?ID[ \t]{0,9}[:=][ \t]{0,9}([\w+/]{1,40})(?::([\w+/]+))?/i;
const LABELLED_MATCH_ID = /Match ?ID[ \t]{0,9}[:=][ \t]{0,9}([\w+/]{1,40})/i;
const JOINED_GNUBG_ID = /([A-Za-z\d+/]{14}):([A-Za-z\d+/]{12})(?![\w+])/;
const LONE_GNUBG_ID = /^([\w+/]{14})(?:[: ] *([\w+/]+))?$|^([\w+/]{10,18}):([\w+/]{8,16})$/;
// Fourteen characters hold four bits more than a Position ID has, and those are zero.
const POSITION_ID_WORD =
  /(?<![\w+/])([A-Za-z\d+/]{13}[AQgw])(?![\w+/])(?::([\w+/]+)|\s{1,9}([\w+/]{11}[A-H])\b)?/g;
const MOST_WORDS_TRIED = 1000;
const ESCAPED_IN_A_LINK = /%(3A|3D|2B|2F)/gi;

function findXgid(text: string): Position | undefined {
  const id = PREFIXED_XGID.exec(text)?.[1] ?? BARE_XGID.exec(text)?.[0];
  return id === undefined ? undefined : readXgid(id.replace(/[.:!?_]+$/, ""));
}

/** A word of prose may look like a Position ID, so only one that is a position counts as one. */
function findPositionIdWord(text: string): Position | undefined {
  let tried = 0;
  for (const [, word, afterColon, afterSpace] of text.matchAll(POSITION_ID_WORD)) {
    if (++tried > MOST_WORDS_TRIED) break;
    try {
      readGnubgId(word!);
    } catch (error) {
      if (error instanceof InputError) continue;
      throw error;
    }
    return readGnubgId(word!, afterColon ?? afterSpace ?? LABELLED_MATCH_ID.exec(text)?.[1]);
  }
  return undefined;
}

function findGnubgId(text: string): Position | undefined {
  const labelled = LABELLED_POSITION_ID.exec(text);
  if (labelled) {
    // The Match ID of a later position is not this one's.
    const rest = text.slice(labelled.index + labelled[0].length);
    const own = text.slice(0, labelled.index) + rest.split(LABELLED_POSITION_ID, 1)[0];
    return readGnubgId(labelled[1]!, labelled[2] ?? LABELLED_MATCH_ID.exec(own)?.[1]);
  }
  const id = LONE_GNUBG_ID.exec(text.trim()) ?? JOINED_GNUBG_ID.exec(text);
  return id ? readGnubgId(id[1] ?? id[3]!, id[2] ?? id[4]) : findPositionIdWord(text);
}

/** The first XGID in a text, or else its first GNU ID. One that is found but wrong throws. */
export function findId(text: string): Position | undefined {
  const plain = text.replace(ESCAPED_IN_A_LINK, decodeURIComponent);
  return findXgid(plain) ?? findGnubgId(plain);
}

/** Whether the second line holds the Match ID of the first, as gnubg prints them. */
export function isTwoLineId(first: string, second: string): boolean {
  const isSecondHalf = LABELLED_MATCH_ID.test(second) && !LABELLED_POSITION_ID.test(second);
  return isSecondHalf && LABELLED_POSITION_ID.test(first);
}
