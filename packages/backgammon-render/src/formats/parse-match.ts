import type { TextInput } from "@games/internal";
import type { Match } from "../types";
import { readMatchFile } from "./match-format";
import { replayMatch } from "./record/match-replay";
import { sortTags } from "./record/tags";

/**
 * Reads a match, with any analysis and comments, from a .mat file, eXtreme Gammon's .xg (as bytes),
 * or GNU Backgammon's SGF or text export. It works out hits, the cube, scores and the Crawford
 * game. A transcription error, such as an illegal play, is a warning, and the rest is still read.
 */
export function parseMatch(input: TextInput): Match {
  const record = readMatchFile(input);
  const { length, comment } = record;
  const games = replayMatch(record);
  const warnings = record.warnings.sort((a, b) => a.line - b.line);
  const { players } = games[0]!;
  return {
    players,
    length,
    ...sortTags(record.tags),
    ...(comment && { comment }),
    games,
    warnings,
  };
}
