// Tells the formats of a match apart by what a file holds, never by its name.
import { decodeText, type TextInput } from "@games/internal";
import { readMat } from "./mat/read";
import type { MatchRecord } from "./record/record";
import { readSgf } from "./sgf/read";
import { isGnubgText, readGnubgText } from "./text/gnubg-export";
import { xgBytesOf } from "./xg/archive";
import { readXgMatch } from "./xg/match";

// An analysed action takes some 1,700 bytes as SGF or as text, and a bare one in a .mat file 30.
const TEXT_LIMIT = 10e6;
const MAT_LIMIT = 2e6;

export function readMatchFile(input: TextInput): MatchRecord {
  const xg = xgBytesOf(input);
  if (xg) return readXgMatch(xg);
  const text = decodeText(input, TEXT_LIMIT);
  if (/^\s*\(\s*;/.test(text) || /\(;(FF|GM)\[\d\]/i.test(text)) return readSgf(text);
  return isGnubgText(text) ? readGnubgText(text) : readMat(decodeText(text, MAT_LIMIT));
}
