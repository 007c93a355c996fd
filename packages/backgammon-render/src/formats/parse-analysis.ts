import { decodeText, InputError, type TextInput } from "@games/internal";
import { noId, PASTE_LIMIT } from "../position/parse-position";
import type { Analysis, PerPlayer, Position } from "../types";
import { interpretAnalysis } from "./record/interpret-analysis";
import type { WrittenPosition } from "./record/written-position";
import { readPaste } from "./text/paste";
import { xgBytesOf } from "./xg/archive";
import { readXgPosition } from "./xg/position";

/** One position with what was pasted or saved with it. */
export interface AnalyzedPosition {
  readonly position: Position;
  /** Without plays or a cube where the input is not analysed. */
  readonly analysis: Analysis;
  /** Empty where the input gives none. */
  readonly names: PerPlayer<string>;
  /** What its author wrote below the analysis. */
  readonly comment: string | undefined;
}

function read(input: TextInput): WrittenPosition {
  const xg = xgBytesOf(input);
  if (xg) return readXgPosition(xg);
  const text = decodeText(input, PASTE_LIMIT);
  const paste = readPaste(text);
  if (!paste) throw noId(text);
  return paste;
}

/**
 * Reads one position and its analysis: up to 1 MB of text copied from eXtreme Gammon, GNU
 * Backgammon or BGBlitz, or the bytes of an .xgp file. A bare ID gives an empty analysis.
 *
 * @param input The pasted text, or a file's bytes.
 * @example
 * const id = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
 * parseAnalysis(`${id}\n  1. 3-ply  8/5 6/5  eq:+0.200`).analysis.plays[0].equity; // => 0.2
 */
export function parseAnalysis(input: TextInput): AnalyzedPosition {
  const { position, analysis: written, taken, names, comment } = read(input);
  const refuse = (code: string, reason: string) => {
    throw new InputError(code, reason);
  };
  const analysis = written && interpretAnalysis(written, position, taken, refuse);
  return {
    position,
    analysis: analysis ?? { plays: [], cube: null, error: null, cubeError: null },
    names: { ...names },
    comment,
  };
}
