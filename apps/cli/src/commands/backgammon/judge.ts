// What the engine adds to a position in `draw` and `info`. It is loaded only if a flag asks for it.
import { type Analysis, describeAnalysis } from "@games/backgammon-render";
import { type Command, Option } from "commander";
import { warn } from "../../io/messages";
import { integer } from "../../verb";
import { type AnalyzeFlags, addAnalyzeOptions } from "./analyze";
import type { Found } from "./each-position";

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

export async function loadJudge({ analyze, scores, plies, matchLength }: JudgeFlags) {
  if (!analyze && !scores) return undefined;
  const { analyzePosition, analyzeScores, formatScores, renderScores } = await import(
    "@games/backgammon-render/engine"
  );
  return {
    formatScores,
    renderScores,
    scoresOf: ({ position }: Found) => analyzeScores(position, { matchLength, plies }),
    analysisOf({ position, place }: Found, play: string | undefined): Analysis {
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
