import { attempt, badInput, refusal } from "../../work/attempt";
import { serve } from "../../work/serve";
import { openGame } from "./open-game";

const OTHER_KIND =
  "it is not a whole Carcassonne record, Board Game Arena log, JCloisterZone save or CarcassonneLab link";

const api = {
  async game(file: File) {
    const bytes = await file.arrayBuffer();
    const { value, problem } = attempt(() => openGame(bytes));
    if (value) return { record: value.record, warnings: value.warnings };
    const isOtherKind = problem.code === "bad-json" || problem.field === "format";
    throw isOtherKind ? badInput(OTHER_KIND) : refusal(problem);
  },
};

export type ReaderApi = typeof api;

serve(api);
