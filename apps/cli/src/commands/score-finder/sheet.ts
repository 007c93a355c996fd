import { InputError, plural } from "@games/internal";
import { type CheckedLine, checkSheet, formatSheet, parseResults } from "@games/score-finder";
import { type Command, Option } from "commander";
import { readInput } from "../../io/input";
import { startProgress, warn } from "../../io/messages";
import { printJson, writeCsv, writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { addExamples, oneOf } from "../../verb";
import { formatOf, isTerminal } from "./format";
import { readRound, roundOption } from "./query";
import { sheetTable } from "./sheet-text";

interface SheetOptions {
  readonly round?: string;
  readonly format?: "table" | "csv" | "json";
  readonly json?: boolean;
  readonly out?: string;
}

/** Says where the lines were checked on another round than the sheet's, or on none. */
function warnOfRounds(checked: readonly CheckedLine[]): void {
  const replaced = checked.flatMap(({ replacedRound }) => replacedRound ?? []);
  if (replaced.length > 0) {
    const rounds = [...new Set(replaced)].join(", ");
    warn(
      `--round replaces the sheet's own round (${rounds}) on ${plural(replaced.length, "line")}`,
    );
  }
  const unknown = checked.filter(({ round }) => round === undefined).length;
  if (unknown > 0) {
    const remedy = "put the round's name in the class heading or a Round column, or give --round";
    warn(`${plural(unknown, "line has", "lines have")} no round, and so no verdict; ${remedy}`);
  }
}

async function sheet(file: string | undefined, options: SheetOptions): Promise<void> {
  const { out } = options;
  const round = options.round === undefined ? undefined : await readRound(options.round);
  const { lines, warnings } = parseResults(await readInput(file));
  if (out !== undefined && out !== "-") checkWritable(out);
  for (const warning of warnings) warn(warning);
  if (lines.length === 0) throw new InputError("no-lines", "the sheet has no line with a score");
  if (round === undefined && lines.every((line) => line.round === undefined)) {
    const reason =
      "the sheet does not say which round it is; name one with --round, as in --round wa720-70";
    throw new InputError("no-round", reason);
  }

  const checked = checkSheet(lines, { round, onProgress: startProgress("checking") });
  warnOfRounds(checked);
  const format = formatOf(options);
  if (format === "csv") return writeCsv(out, formatSheet(checked));
  if (format === "table") return writeOutput(out, sheetTable(checked, isTerminal(out)));
  const values = format === "jsonl" ? checked : [{ lines: checked, warnings }];
  if (out === undefined || out === "-") return values.forEach(printJson);
  return writeOutput(out, values.map((value) => `${JSON.stringify(value)}\n`).join(""));
}

export function addSheet(game: Command): void {
  const verb = game
    .command("sheet")
    .description("each archer's verdict, handicap and likely card, from a results sheet")
    .argument("[file]", "a results sheet saved as CSV; - or a pipe for standard input")
    .addOption(roundOption(", for every line (default: what the sheet's headings say)"))
    .option(
      "--format <format>",
      "table, csv or json (default: by the extension of -o; else table on a terminal, csv elsewhere)",
      oneOf(["table", "csv", "json"]),
    )
    .addOption(new Option("--json", "print { lines, warnings }").conflicts("format"))
    .option("-o, --out <file>", "write to a file")
    .action(sheet);
  addExamples(
    verb,
    "printf 'Name,Score,10,9\\nAsh,571,24,21\\nBirch,567,33,22\\n' > results.csv",
    "games score-finder sheet results.csv --round wa18 --format table",
  );
}
