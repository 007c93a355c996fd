import { existsSync } from "node:fs";
import {
  type AnalyzedPosition,
  findMatchFormat,
  type ListedPosition,
  type ListedPositions,
  type Position,
  parseAnalysis,
  parsePosition,
  parsePositions,
  toGnubgId,
} from "@games/backgammon-render";
import { decodeText, InputError, show, unlessRefused } from "@games/internal";
import { type ColumnFlag, reportReading } from "../../io/columns";
import { readTableInput } from "../../io/input";
import { warn } from "../../io/messages";
import { unlessEmpty } from "./analyze";

export const POSITION_HELP = "an XGID, OGID or GNU Backgammon ID, a file, or - for standard input";

const ANALYSIS_FAULTS = ["bad-analysis", "bad-play", "no-match-equity"];

/** A file that may hold one position or a list of them. */
export interface PositionFile {
  /** For a workbook, web page or PDF, its rows as text. */
  readonly bytes: Uint8Array;
  readonly isDocument: boolean;
  /** Reads it as a list, and shows its columns where they are in doubt. */
  list(): ListedPositions;
}

export async function readPositionFile(
  path: string | undefined,
  { column }: ColumnFlag,
): Promise<PositionFile> {
  const table = await readTableInput(path);
  const isDocument = Array.isArray(table);
  const list = () => {
    const entries = parsePositions(table, { columns: column });
    reportReading({ columns: entries.columns, warnings: [] });
    // A lone paste's faulty analysis is a second entry on its line, of which `analyzedPosition` warns.
    if (
      entries.length === 2 &&
      ANALYSIS_FAULTS.includes(entries[1]!.error?.code ?? "") &&
      entries[0]!.line === entries[1]!.line
    )
      entries.pop();
    return entries;
  };
  const bytes = isDocument ? Buffer.from(table.map((cells) => cells.join("\t")).join("\n")) : table;
  return { bytes, isDocument, list };
}

export function isXg(bytes: Uint8Array): boolean {
  return findMatchFormat(bytes) === "xg";
}

/** What a file says of its position, if it is an .xgp file or a paste of one analysed position. */
export function analyzedPosition(bytes: Uint8Array): AnalyzedPosition | undefined {
  try {
    const found = parseAnalysis(bytes);
    return isXg(bytes) || unlessEmpty(found.analysis) ? found : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (isXg(bytes) && error.code !== "whole-match") throw error;
    if (ANALYSIS_FAULTS.includes(error.code)) warn(`${error.message}; the analysis is left out`);
    // Anything else is for the reader of lists or of matches to judge.
    return undefined;
  }
}

/** The position that the argument spells out, or the file or pipe that it names. */
export async function readPositionArgument(
  given: string | undefined,
  flags: ColumnFlag,
): Promise<Position | PositionFile> {
  if (given === undefined || given === "-" || existsSync(given)) {
    const file = await readPositionFile(given, flags);
    // An .xg of a whole match is refused here, with words that say so.
    if (isXg(file.bytes)) parseAnalysis(file.bytes);
    return file;
  }
  try {
    return parsePosition(given);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "no-position") throw error;
    const reason = `${show(given)} is neither a file nor a position; expected an XGID or a GNU Backgammon ID`;
    throw new InputError(error.code, reason);
  }
}

/** The lines of a list that hold an ID, good or bad. */
export function linesWithIds(entries: readonly ListedPosition[]): ListedPosition[] {
  return entries.filter(({ error }) => error?.code !== "no-position");
}

/** The position of a file that is about one: a single ID, or both kinds of ID, amid any text. */
export function onlyPosition(bytes: Uint8Array, entries: ListedPositions): Position | undefined {
  const found = linesWithIds(entries);
  if (found.length === 0 && findMatchFormat(bytes) && !unlessRefused(() => parsePosition(bytes))) {
    const reason = "this is a match, and not a position; use games backgammon match";
    throw new InputError("whole-match", reason);
  }
  if (found.length === 0) return parsePosition(bytes);
  if (entries.columns.some(({ source }) => source === "stated"))
    return found.length === 1 ? found[0]!.position : undefined;
  const [first, second] = found.map(({ position }) => position && toGnubgId(position));
  if (found.length > 2 || (found.length === 2 && (!first || first !== second))) return undefined;
  // Read as a whole, since the halves of a GNU ID may stand anywhere.
  return parsePosition(decodeText(bytes, Infinity).replace(/^[ \t]*#.*/gm, ""));
}
