// The flags that call on the engine. It is loaded only when there is something to analyse.
import type { Analysis, Match } from "@games/backgammon-render";
import { type Command, Option } from "commander";
import { note } from "../../io/messages";
import { integer } from "../../verb";

export interface AnalyzeFlags {
  readonly analyze?: boolean;
  readonly reanalyze?: boolean;
  readonly plies?: 0 | 1 | 2 | 3;
}

/** The flags of each run that has said that it keeps a file's analysis. */
const told = new WeakSet<AnalyzeFlags>();

/** `--reanalyze` and `--plies`, for a verb that analyses without being asked. */
export function addEngineOptions(command: Command): Command {
  const again = new Option("--reanalyze", "analyse even what has a complete analysis");
  const plies = new Option(
    "--plies <count>",
    "how many turns the analysis looks ahead: 0 to 3 (default: 2)",
  ).argParser(integer({ min: 0, max: 3 }));
  return command
    .addOption(again.implies({ analyze: true }))
    .addOption(plies.implies({ analyze: true }));
}

/** `--analyze`, with its help, and the flags that imply it. */
export function addAnalyzeOptions(command: Command, help: string): Command {
  return addEngineOptions(command.option("--analyze", help));
}

/** The rule of every verb. A file's complete analysis is kept, since it may be deeper than ours. */
export function callsOnEngine(isComplete: boolean, flags: AnalyzeFlags): boolean {
  if (!flags.analyze) return false;
  if (!isComplete || flags.reanalyze) return true;
  if (!told.has(flags)) note("a file's own analysis is kept; --reanalyze replaces it");
  told.add(flags);
  return false;
}

export function hasAnalysis({ games }: Match): boolean {
  return games.some(({ actions }) => actions.some(({ analysis }) => analysis));
}

export function hasCompleteAnalysis(match: Match): boolean {
  return hasAnalysis(match) && !match.unjudged;
}

/** A bare ID is read with an empty analysis. */
export function unlessEmpty<Given extends Partial<Analysis>>(analysis: Given | undefined) {
  return analysis?.cube || analysis?.plays?.length ? analysis : undefined;
}
