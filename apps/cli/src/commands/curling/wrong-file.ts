// A file that its verb cannot use is named for what it is, with the verb that reads it.
import { type FileKind, InputError, kindOfFile, type TableInput } from "@games/curling";
import { unlessRefused } from "@games/internal";

const KINDS: Readonly<Record<FileKind, readonly [name: string, verbs: string]>> = {
  "shot-log": ["a shot log", "review or scout"],
  "line-scores": ["a file of line scores", "game or scout"],
  stones: ["a file of stones", "score or best"],
};

/** The reader took the file for its own kind, and needs only a flag or one record of many. */
const isOwnKind = ({ code, field, columns }: InputError) =>
  ["many-ends", "too-large"].includes(code) ||
  ["unit", "yAxis"].includes(field ?? "") ||
  columns !== undefined;

/** Runs the reader of one kind of file. A file of no other kind has the reader's own reason. */
export function readAs<Read>(wanted: FileKind, table: TableInput, read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || isOwnKind(error)) throw error;
    const kind = unlessRefused(() => kindOfFile(table));
    // A table of shots is a table of stones too.
    const isStones = kind === "shot-log" && wanted === "stones" && error.line !== undefined;
    if (!kind || kind === wanted || isStones) throw error;
    const [name, verbs] = KINDS[kind];
    const reason = `this is ${name}, not ${KINDS[wanted][0]}; give it to games curling ${verbs}`;
    throw new InputError("wrong-kind", reason);
  }
}
