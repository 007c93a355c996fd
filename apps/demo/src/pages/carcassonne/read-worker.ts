import { type FileKind, findFileKind } from "@games/internal/file-kind";
import { attempt, badInput, refusal } from "../../work/attempt";
import { serve } from "../../work/serve";
import { importGame } from "./open-game";

const WANTED =
  "a whole Carcassonne record, Board Game Arena log, JCloisterZone save or CarcassonneLab link";

// The library's remedies for these are about tables, and would not help here.
const OTHER_KINDS: Partial<Record<FileKind, string>> = {
  pdf: "a PDF",
  picture: "a picture",
  zip: "a workbook or another zip archive",
  office: "an Office file",
};

const api = {
  async game(file: File) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const kind = findFileKind(bytes);
    if (kind && OTHER_KINDS[kind]) throw badInput(`it is ${OTHER_KINDS[kind]}, not ${WANTED}`);
    const { value, problem } = attempt(() => importGame(bytes));
    if (value) return value;
    const isOtherText = problem.code === "bad-json" || problem.field === "format";
    throw isOtherText ? badInput(`it is not ${WANTED}`) : refusal(problem);
  },
};

export type ReaderApi = typeof api;

serve(api);
