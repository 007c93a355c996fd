// A file as the text that a document keeps. One that its view cannot use is refused here.
import {
  type FileKind,
  formatShotLog,
  kindOfFile,
  type LoggedGame,
  parseLineScores,
  parseShotLog,
  type RecordedGame,
  toLineScore,
} from "@games/curling";
import { formatRows, readDocument, readText } from "@games/documents";
import { attempt, badInput, type Problem, problemIn, refusal } from "../../../work/attempt";
import type { OnProgress } from "../../../work/serve";
import { recordedFields } from "../throw/recorded-throw";
import { readBook } from "./book";
import type { Note } from "./notes";
import { readStones } from "./readers";

export interface OpenedText {
  readonly text: string;
  readonly notes: readonly Note[];
}

async function textOf(
  file: File,
  onProgress: OnProgress,
  writeBook: (games: LoggedGame[]) => string = formatShotLog,
): Promise<OpenedText> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const book = await readBook(bytes, onProgress);
  if (book) return { text: writeBook(book.games), notes: book.notes };
  const document = await readDocument(bytes);
  if (!document) return { text: await readText(bytes), notes: [] };
  const notes = document.warnings.map(({ code, message }) => ({ code, message }));
  return { text: formatRows(document.rows), notes };
}

const KINDS: Readonly<Record<FileKind, readonly [contents: string, advice: string]>> = {
  "shot-log": ["shots", "a shot log; open it under Review"],
  "line-scores": ["line score", "a file of line scores; open it under Keep a game"],
  stones: ["stones", "a file of stones; open it under Score an end"],
};

/** Names a file that belongs to another view. Any other has the reader's own reason. */
function refuse(text: string, problem: Problem, wanted: FileKind): never {
  const kind = attempt(() => kindOfFile(text)).value;
  // A table of shots is a table of stones too, and its fault has a line.
  const isStones = kind === "shot-log" && wanted === "stones" && problem.line !== undefined;
  if (!kind || kind === wanted || isStones) throw refusal(problem);
  throw badInput(`this has no ${KINDS[wanted][0]}, and is ${KINDS[kind][1]}`);
}

/** A doubt about the unit or the y axis is no reason to refuse, since the view has menus for those. */
function check<Read>(text: string, wanted: FileKind, read: () => Read): Read | undefined {
  const { value, problem } = attempt(read);
  if (problem && !problemIn(problem, "unit", "yAxis")) refuse(text, problem, wanted);
  return value;
}

const asScores = (games: LoggedGame[]) => JSON.stringify(games.map(toLineScore));

function firstGame(text: string): { game: RecordedGame; number: number } {
  const { value, problem } = attempt(() => parseLineScores(text).games);
  if (problem) refuse(text, problem, "line-scores");
  const at = value.findIndex(({ error }) => !error);
  if (at < 0) throw refusal(value[0]!.error!);
  return { game: value[at]!, number: at + 1 };
}

export const OPENERS = {
  async openStones(file: File, onProgress: OnProgress) {
    const opened = await textOf(file, onProgress);
    const read = check(opened.text, "stones", () => readStones(opened.text, {}));
    return { ...opened, fields: recordedFields(read?.ends[0]) };
  },

  async openGame(file: File, onProgress: OnProgress) {
    const opened = await textOf(file, onProgress, asScores);
    return { ...opened, ...firstGame(opened.text) };
  },

  async openLog(file: File, onProgress: OnProgress) {
    const opened = await textOf(file, onProgress);
    check(opened.text, "shot-log", () => parseShotLog(opened.text, { game: 1 }));
    return opened;
  },

  async openEvent(file: File, onProgress: OnProgress) {
    const opened = await textOf(file, onProgress);
    if (kindOfFile(opened.text) === "shot-log") parseShotLog(opened.text, { game: 1 });
    else firstGame(opened.text);
    return opened;
  },
};
