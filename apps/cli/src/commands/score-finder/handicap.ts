import { expectedScoreForHandicap, handicapForScore, scoreForHandicap } from "@games/score-finder";
import { type Command, Option } from "commander";
import { print, printJson } from "../../io/output";
import { addExamples, decimal, integer } from "../../verb";
import { readRound, roundOption } from "./query";

interface HandicapOptions {
  readonly round: string;
  readonly score?: number;
  readonly handicap?: number;
  readonly json?: boolean;
}

async function convert(options: HandicapOptions, verb: Command): Promise<void> {
  const { score: given } = options;
  if ((given ?? options.handicap) === undefined) {
    verb.error("error: give --score or --handicap, as in --round wa720-70 --score 648");
  }
  const round = await readRound(options.round);
  const handicap = options.handicap ?? handicapForScore(given!, round);
  const score = scoreForHandicap(handicap, round);
  const expected = expectedScoreForHandicap(handicap, round);
  if (options.json) return printJson({ handicap, score, expected });
  const table = `table score ${score} (expected ${expected.toFixed(2)})`;
  print(
    `${given === undefined ? "Handicap" : `A score of ${given} earns handicap`} ${handicap}: ${table}`,
  );
}

export function addHandicap(game: Command): void {
  const verb = game
    .command("handicap")
    .description("the Archery GB 2023 handicap for a score, or the reverse")
    .addOption(roundOption("").makeOptionMandatory())
    .option("--score <n>", "find the handicap that this score earns", integer({ min: 0 }))
    .addOption(
      new Option("--handicap <h>", "find the table score of this handicap")
        .argParser(decimal())
        .conflicts("score"),
    )
    .option("--json", "print { handicap, score, expected }; score is the table score")
    .action(convert);
  addExamples(
    verb,
    "games score-finder handicap --round wa720-70 --score 648",
    "games score-finder handicap --round portsmouth --handicap 40 --json",
  );
}
