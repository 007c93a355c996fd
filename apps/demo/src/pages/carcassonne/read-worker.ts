import { attempt, badInput, refusal } from "../../work/attempt";
import { serve } from "../../work/serve";
import { importGame } from "./open-game";

const OTHER_TEXT =
  "it is not a whole Carcassonne record, Board Game Arena log, JCloisterZone save or CarcassonneLab link";

const api = {
  async game(file: File) {
    const bytes = await file.arrayBuffer();
    const { value, problem } = attempt(() => importGame(bytes));
    if (value) return value;
    const isOtherText =
      problem.code === "bad-json" || ["format", "the record"].includes(problem.field ?? "");
    throw isOtherText ? badInput(OTHER_TEXT) : refusal(problem);
  },
};

export type ReaderApi = typeof api;

serve(api);
