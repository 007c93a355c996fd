// What the engine adds to a position in `draw` and `info`. It is loaded only if a flag asks for it.
import { applyPlay, describeAnalysis, findPlay } from "@games/backgammon-render";
import { unlessRefused } from "@games/internal";
import { type Command, Option } from "commander";
import { warn } from "../../io/messages";
import { integer } from "../../verb";
import { type AnalyzeFlags, addAnalyzeOptions, callsOnEngine, unlessEmpty } from "./analyze";
import type { Found, Notes } from "./each-position";

export interface JudgeFlags extends AnalyzeFlags {
  readonly scores?: boolean;
  readonly matchLength?: number;
}

/** `others` are the flags about a play, for which a grid of scores has no place. */
export function addJudgeOptions(command: Command, others: string[]): Command {
  const length = new Option(
    "--match-length <points>",
    "how far those scores go: 2 to 25 (default: 7)",
  )
    .argParser(integer({ min: 2, max: 25 }))
    .implies({ scores: true });
  return addAnalyzeOptions(command, "rank the plays or judge the cube, and say what --play loses")
    .addOption(new Option("--scores", "judge the cube at every score of a match").conflicts(others))
    .addOption(length.conflicts(others));
}

/** The file's own analysis, with `play` as the one made. Undefined if it cannot say what that loses. */
function ownAnalysis({ position, notes }: Found, play: string | undefined): Notes["analysis"] {
  const own = unlessEmpty(notes.analysis);
  if (!own || play === undefined) return own;
  const isLegal = unlessRefused(() => applyPlay(position, play));
  const made = isLegal && own.plays?.[findPlay(position, own.plays, play)];
  if (!made) return undefined;
  const plays = own.plays!.map((listed) => ({ ...listed, played: listed === made || undefined }));
  return { ...own, plays, error: made.loss };
}

export async function loadJudge(flags: JudgeFlags) {
  const { analyze, scores, plies, matchLength } = flags;
  if (!analyze && !scores) return undefined;
  const { analyzePosition, analyzeScores, formatScores, renderScores } = await import(
    "@games/backgammon-render/engine"
  );
  return {
    formatScores,
    renderScores,
    scoresOf: ({ position }: Found) => analyzeScores(position, { matchLength, plies }),
    analysisOf(found: Found, given: string | undefined): Notes["analysis"] {
      const own = ownAnalysis(found, given);
      if (!callsOnEngine(own !== undefined, flags)) return own;
      const { position, notes, place } = found;
      const play = given ?? notes.analysis?.plays?.find(({ played }) => played)?.play;
      const analysis = analyzePosition(position, { plies, play });
      if (describeAnalysis(position, analysis).length === 0) {
        warn({
          message: "the roll cannot be played, so there is nothing to judge",
          line: place?.line,
        });
      }
      return analysis;
    },
  };
}

export type Judge = Awaited<ReturnType<typeof loadJudge>>;
