import { formatCsv } from "@games/internal";
import {
  expectedScoreForHandicap,
  handicapForScore,
  type Round,
  scoreForHandicap,
} from "@games/score-finder";
import { type Command, Option } from "commander";
import { print, printJson, writeOutput } from "../../io/output";
import { formatTable } from "../../io/table";
import { addExamples, decimal, integer } from "../../verb";
import { isTerminal } from "./format";
import { readRound, roundOption } from "./query";

/** The handicaps that Archery GB prints. */
const TABLE_LENGTH = 151;

interface HandicapOptions {
  readonly round: string;
  readonly score?: number;
  readonly handicap?: number;
  readonly table?: boolean;
  readonly json?: boolean;
}

function rowOf(handicap: number, round: string | Round) {
  const score = scoreForHandicap(handicap, round);
  return { handicap, score, expected: expectedScoreForHandicap(handicap, round) };
}

async function printTable(round: string | Round, json = false): Promise<void> {
  const rows = Array.from({ length: TABLE_LENGTH }, (_, handicap) => rowOf(handicap, round));
  if (json) return printJson(rows);
  const cells = [
    ["handicap", "score", "expected"],
    ...rows.map(({ handicap, score, expected }) => [handicap, score, expected.toFixed(2)]),
  ];
  if (isTerminal(undefined)) print(formatTable(cells));
  else await writeOutput(undefined, formatCsv(cells));
}

async function convert(options: HandicapOptions, verb: Command): Promise<void> {
  const { score: given, table, json } = options;
  if ((given ?? options.handicap ?? table) === undefined) {
    verb.error("error: give --score, --handicap or --table, as in --round wa720-70 --score 648");
  }
  const round = await readRound(options.round);
  if (table) return printTable(round, json);
  const row = rowOf(options.handicap ?? handicapForScore(given!, round), round);
  if (json) return printJson(row);
  const lead = given === undefined ? "Handicap" : `A score of ${given} earns handicap`;
  print(`${lead} ${row.handicap}: table score ${row.score} (expected ${row.expected.toFixed(2)})`);
}

export function addHandicap(game: Command): void {
  const verb = game
    .command("handicap")
    .description("the Archery GB 2023 handicap for a score, the reverse, or a round's table")
    .addOption(roundOption("").makeOptionMandatory())
    .option("--score <n>", "find the handicap that this score earns", integer({ min: 0 }))
    .addOption(
      new Option("--handicap <h>", "find the table score of this handicap")
        .argParser(decimal())
        .conflicts("score"),
    )
    .addOption(
      new Option(
        "--table",
        "print the scores of handicaps 0 to 150; as CSV, except on a terminal",
      ).conflicts(["score", "handicap"]),
    )
    .option("--json", "print { handicap, score, expected }, or a list of them for --table")
    .action(convert);
  addExamples(
    verb,
    "games score-finder handicap --round wa720-70 --score 648",
    "games score-finder handicap --round portsmouth --handicap 40 --json",
    "games score-finder handicap --round 'Bristol II' --table",
  );
}
