// A file as the text that a document keeps. One that its view cannot use is refused here.
import {
  formatShotLog,
  isShotLog,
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

const reads = (read: () => unknown) => Boolean(attempt(read).value);

/** Names a file that belongs to another view. Any other has the reader's own reason. */
function refuse(text: string, problem: Problem, wanted: string): never {
  const kinds = {
    "a shot log; open it under Review": () => isShotLog(text) && parseShotLog(text),
    "a file of line scores; open it under Keep a game": () =>
      parseLineScores(text).games.some(({ error }) => !error),
    "a file of stones; open it under Score an end": () => !isShotLog(text) && readStones(text, {}),
  };
  const [kind] = Object.entries(kinds).find(([, read]) => reads(read)) ?? [];
  throw kind ? badInput(`this has no ${wanted}, and is ${kind}`) : refusal(problem);
}

/** A doubt about the unit or the y axis is no reason to refuse, since the view has menus for those. */
function check<Read>(text: string, wanted: string, read: () => Read): Read | undefined {
  const { value, problem } = attempt(read);
  if (problem && !problemIn(problem, "unit", "yAxis")) refuse(text, problem, wanted);
  return value;
}

const asScores = (games: LoggedGame[]) => JSON.stringify(games.map(toLineScore));

function firstGame(text: string): { game: RecordedGame; number: number } {
  const { value, problem } = attempt(() => parseLineScores(text).games);
  if (problem) refuse(text, problem, "line score");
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
    // Each of a log's states has the scores so far, and would be taken for a game of its own.
    if (reads(() => isShotLog(opened.text) && parseLineScores(opened.text).games.length > 1)) {
      throw badInput("this is a shot log; open it under Review");
    }
    return { ...opened, ...firstGame(opened.text) };
  },

  async openLog(file: File, onProgress: OnProgress) {
    const opened = await textOf(file, onProgress);
    check(opened.text, "shots", () => parseShotLog(opened.text, { game: 1 }));
    return opened;
  },

  async openEvent(file: File, onProgress: OnProgress) {
    const opened = await textOf(file, onProgress);
    if (isShotLog(opened.text)) parseShotLog(opened.text, { game: 1 });
    else firstGame(opened.text);
    return opened;
  },
};
