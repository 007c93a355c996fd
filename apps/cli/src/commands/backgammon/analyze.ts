// The flags that call on the engine. It is loaded only when there is something to analyse.
import type { Match } from "@games/backgammon-render";
import { InputError } from "@games/internal";
import { type Command, Option } from "commander";
import { integer } from "../../verb";

export interface AnalyzeFlags {
  readonly analyze?: boolean;
  readonly plies?: 0 | 1 | 2 | 3;
}

export function pliesOption(): Option {
  const help = "how many turns the analysis looks ahead: 0 to 3 (default: 2)";
  return new Option("--plies <count>", help).argParser(integer({ min: 0, max: 3 }));
}

/** `--analyze`, with its help, and `--plies`, which implies it. */
export function addAnalyzeOptions(command: Command, help: string): Command {
  return command.option("--analyze", help).addOption(pliesOption().implies({ analyze: true }));
}

export function hasAnalysis({ games }: Match): boolean {
  return games.some(({ actions }) => actions.some(({ analysis }) => analysis));
}

/** A complete analysis is kept, since it may be deeper than ours. */
export function needsAnalysis(match: Match): boolean {
  return !hasAnalysis(match) || match.unjudged !== undefined;
}

export function noAnalysis(what: string): InputError {
  return new InputError("no-analysis", `${what} needs an analysed match; add --analyze`);
}
