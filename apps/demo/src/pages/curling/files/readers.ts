// Each gives a view only what it shows, since a whole file is slow to pass out of a worker.
import {
  type FrameOptions,
  InputError,
  type ParsedEnds,
  parseEnds,
  parseLineScores,
} from "@games/curling";
import { lastOf } from "../../../work/last-of";
import { readStep } from "../../../work/read-field";
import { remarksOn } from "./notes";

const GAMES_LISTED = 1000;

const lastEnds = lastOf<ParsedEnds>();

/** The box promises inches, and links were made with that, so here the doubt is only pointed out. */
export function readStones(text: string, frame: FrameOptions): ParsedEnds {
  try {
    return parseEnds(text, frame);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "ambiguous-unit") throw error;
    const read = parseEnds(text, { ...frame, unit: "in" });
    const message =
      "These numbers could be metres too. They are read as inches until you choose a unit.";
    return { ...read, warnings: [{ code: error.code, message }, ...read.warnings] };
  }
}

export const READERS = {
  stones({ text, unit, yAxis, end }: FrameOptions & { text: string; end: string }) {
    const parsed = text.trim()
      ? lastEnds([text, unit, yAxis], () => readStones(text, { unit, yAxis }))
      : undefined;
    const count = parsed?.ends.length ?? 0;
    const { step, problem: stepProblem } = readStep(end, 1, Math.max(1, count));
    return { count, step, stepProblem, recorded: parsed?.ends[step - 1], ...remarksOn(parsed) };
  },

  lineScores({ text }: { text: string }) {
    const parsed = parseLineScores(text);
    const { games } = parsed;
    return { count: games.length, games: games.slice(0, GAMES_LISTED), ...remarksOn(parsed) };
  },
};
