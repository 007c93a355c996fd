import {
  type Analysis,
  findMatchFormat,
  parseAnalysis,
  parseMatch,
  parsePosition,
  readText,
  summarizeMatch,
} from "@games/backgammon-render";
import { fromUint8Array, toUint8Array } from "js-base64";
import { attempt, badInput, refusal } from "../../work/attempt";
import { withNames } from "./wording";

// A field holds text, so eXtreme Gammon's binary files are kept as this and their bytes in base64url.
const XG_PREFIX = "xg:";

export const isXgFile = (text: string) => text.startsWith(XG_PREFIX);

function inputOf(text: string): string | Uint8Array {
  if (!isXgFile(text)) return text;
  try {
    return toUint8Array(text.slice(XG_PREFIX.length));
  } catch {
    throw badInput("the file in this link is damaged; ask for the link again");
  }
}

/** What a program and an author said of a position. */
export interface Notes {
  readonly analysis?: Analysis | undefined;
  readonly comment?: string | undefined;
}

export function notesOf(analysis: Analysis | undefined, comment: string | undefined): Notes {
  const saysAnything = analysis && (analysis.plays.length > 0 || analysis.cube || analysis.chances);
  return { analysis: saysAnything ? analysis : undefined, comment };
}

function readPosition({ text }: { text: string }) {
  const { value, problem } = attempt(() => parseAnalysis(inputOf(text)));
  if (value) {
    const { position, names, analysis, comment } = value;
    return { position, names, notes: notesOf(analysis, comment), warning: undefined };
  }
  if (isXgFile(text)) throw badInput(problem.message);
  // The first ID is still of use where the text around it is not.
  const warning = `only the first ID is used: ${problem.message}`;
  const notes: Notes = {};
  return { position: parsePosition(text), names: { top: "", bottom: "" }, notes, warning };
}

/** A file or a paste, as a field keeps it. Only a match has a title. */
export interface Source {
  readonly text: string;
  readonly title?: string;
}

/** Tells a match from a single position. */
function readSource(bytes: Uint8Array): Source {
  const format = findMatchFormat(bytes);
  const text = format === "xg" ? XG_PREFIX + fromUint8Array(bytes, true) : readText(bytes);
  const { value: match, problem } = attempt(() => parseMatch(bytes));
  // The export of one position can be read as a match of a move or two.
  const actions = match?.games.flatMap((game) => game.actions).length ?? 0;
  if (actions <= 2 && attempt(() => parseAnalysis(bytes)).value) return { text };
  if (match) return { text, title: summarizeMatch(withNames(match, "bottom")).title };
  if (format) throw refusal(problem);
  const asPosition = attempt(() => readPosition({ text }));
  if (asPosition.value) return { text };
  // One line was meant for an ID, and more for a match.
  throw refusal(text.trim().includes("\n") ? problem : asPosition.problem);
}

export const READERS = {
  file: async (file: File) => readSource(new Uint8Array(await file.arrayBuffer())),
  paste: ({ text }: { text: string }) => readSource(new TextEncoder().encode(text)),
  position: readPosition,
  match: ({ text }: { text: string }) => parseMatch(inputOf(text)),
};
