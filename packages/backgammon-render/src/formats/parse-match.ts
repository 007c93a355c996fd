import { decodeText, plural, type TextInput } from "@games/internal";
import { refuseMarkup } from "@games/internal/file-kind";
import { countUnjudged } from "../analysis/unjudged";
import type { Action, Match } from "../types";
import { readMat } from "./mat/read";
import { formatOfText } from "./match-format";
import { replayMatch } from "./record/match-replay";
import type { MatchRecord } from "./record/record";
import { sortTags } from "./record/tags";
import { readSgf } from "./sgf/read";
import { readGnubgText } from "./text/gnubg-export";
import { xgBytesOf } from "./xg/archive";
import { readXgMatch } from "./xg/match";

// An analysed action takes some 1,700 bytes as SGF or as text, and a bare one in a .mat file 30.
const TEXT_LIMIT = 10e6;
const MAT_LIMIT = 2e6;

function readMatchFile(input: TextInput): MatchRecord {
  const xg = xgBytesOf(input);
  if (xg) return readXgMatch(xg);
  const text = decodeText(input, TEXT_LIMIT);
  const format = formatOfText(text);
  if (!format) refuseMarkup(text);
  if (format === "sgf") return readSgf(text);
  return format === "text" ? readGnubgText(text) : readMat(decodeText(text, MAT_LIMIT));
}

/** A game played against GNU Backgammon keeps the lists that it chose some plays from, which is nothing odd. */
function isFromAnalyzing(action: Action): boolean {
  return Boolean(action.analysis?.error || action.analysis?.cube || "luck" in action);
}

/**
 * Reads a match, with any analysis and comments, from a .mat file, eXtreme Gammon's .xg (as bytes),
 * or GNU Backgammon's SGF or text export. It works out hits, the cube, scores and the Crawford
 * game. A transcription error, such as an illegal play, is a warning, and the rest is still read.
 *
 * @param input The file's text or bytes. Its format is told by what it holds.
 */
export function parseMatch(input: TextInput): Match {
  const record = readMatchFile(input);
  const { length, comment } = record;
  const games = replayMatch(record);
  const unjudged = countUnjudged(games);
  if (unjudged && games.some(({ actions }) => actions.some(isFromAnalyzing))) {
    const message = `the analysis leaves out ${plural(unjudged.top + unjudged.bottom, "decision")}, and a player who made any of them gets no rating`;
    record.warnings.push({ code: "partial-analysis", line: record.games[0]!.line, message });
  }
  const warnings = record.warnings.sort((a, b) => a.line - b.line);
  const { players } = games[0]!;
  return {
    players,
    length,
    ...sortTags(record.tags),
    ...(comment && { comment }),
    games,
    ...(unjudged && { unjudged }),
    warnings,
  };
}
