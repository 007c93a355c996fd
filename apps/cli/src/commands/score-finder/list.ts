import { plural } from "@games/internal";
import { describeQuery, findScorecards, type Query, type Scorecards } from "@games/score-finder";
import { type Command, InvalidArgumentError, Option } from "commander";
import { note, startProgress } from "../../io/messages";
import { writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { chooseSeed } from "../../io/seed";
import { addExamples, integer, oneOf } from "../../verb";
import { type Format, formatOf, isTerminal } from "./format";
import { noAnswer, warnOfPlainTens } from "./hints";
import { addQuery, B29_HELP, readQuery } from "./query";
import { listText, sampleText } from "./rows";

const MAX_SAMPLE = 1_000_000;
/** The count, the header, the closing line and the prompt, with room for two of them to wrap. */
const OTHER_LINES = 6;

interface ListOptions {
  readonly count?: boolean;
  readonly sequences?: boolean;
  readonly format?: Format;
  readonly json?: boolean;
  readonly out?: string;
  readonly all?: boolean;
  readonly offset?: bigint;
  readonly limit?: bigint;
  readonly sample?: number;
  readonly seed?: number;
}

function rank(text: string): bigint {
  if (/^\d+$/.test(text.trim())) return BigInt(text);
  throw new InvalidArgumentError("Expected a whole number, at least 0.");
}

function writeNumber(name: string, value: bigint, { json, out }: ListOptions): Promise<void> {
  return writeOutput(out, json ? `{"${name}":"${value}"}\n` : `${value}\n`);
}

async function writeCards(query: Query, all: Scorecards, options: ListOptions): Promise<void> {
  const { out, offset = 0n, limit, sample } = options;
  const format = formatOf(options);
  const cards = all.slice(offset, limit === undefined ? undefined : offset + limit);
  if (options.count) return writeNumber("count", cards.count, options);

  const isForReading = isTerminal(out) && format !== "json";
  const headline = `${plural(all.count, "scorecard")} for ${describeQuery(query)}`;
  if (all.count === 0n) note(noAnswer(query));
  else if (offset >= all.count) note(`The offset is past the last of ${headline}.`);
  else if (isForReading) await writeOutput(out, `${headline}\n`);
  if (isForReading && cards.count === 0n) return;

  if (sample !== undefined) {
    const drawn = cards.sample(sample, { seed: chooseSeed(options.seed) });
    return writeOutput(out, sampleText(drawn, all, format));
  }
  const isCut = isForReading && !options.all && limit === undefined;
  const screenful = Math.max((process.stdout.rows || 24) - OTHER_LINES, 5);
  const shown = isCut ? cards.slice(0, screenful) : cards;
  await writeOutput(out, listText(shown, all, format, isTerminal(out)));
  if (shown.count < cards.count) {
    const more = plural(cards.count - shown.count, "more", "more");
    note(`… and ${more}: use --offset ${offset + shown.count}, --all, or -o FILE`);
  }
}

async function list(verb: Command): Promise<void> {
  const options = verb.opts<ListOptions>();
  const { out, seed, sample } = options;
  if (seed !== undefined && sample === undefined) verb.error("error: --seed needs --sample");
  const query = await readQuery(verb);
  warnOfPlainTens(query);
  if (out !== undefined && out !== "-") checkWritable(out);
  const all = findScorecards(query, { onProgress: startProgress("counting") });
  if (all.count === 0n && (options.count || options.sequences)) note(noAnswer(query));
  if (options.sequences) await writeNumber("sequenceCount", all.sequenceCount, options);
  else await writeCards(query, all, options);
}

export function addList(game: Command): void {
  const verb = game.command("list").description("every scorecard behind a total, best first");
  addQuery(verb, "none by default, unless --hits is given")
    .addOption(new Option("--count", "print only the number of cards").conflicts("sample"))
    .addOption(
      new Option("--sequences", "print only the number of ordered shot sequences").conflicts([
        "count",
        "offset",
        "limit",
        "sample",
      ]),
    )
    .option("--offset <rank>", "start at this rank, from 0", rank)
    .option("--limit <n>", "list at most this many", rank)
    .option(
      "--sample <n>",
      "draw this many at random, from within any --offset and --limit",
      integer({ min: 0, max: MAX_SAMPLE }),
    )
    .option("--seed <n>", "repeat an earlier sample", integer())
    .option("--all", "list every card on a terminal too")
    .option(
      "--format <format>",
      "table, csv or jsonl (default: by the extension of -o; else table on a terminal, csv elsewhere)",
      oneOf(["table", "csv", "jsonl"]),
    )
    .addOption(new Option("--json", "print { columns, count, cards }").conflicts("format"))
    .option("-o, --out <file>", "write to a file")
    .addHelpText("after", `\n${B29_HELP}`)
    .action(() => list(verb));
  addExamples(
    verb,
    "games score-finder 1418 48 150 --count",
    "games score-finder 1418 48 150 2 --target b29 -o cards.csv",
    "games score-finder 1418 48 150 --where '9<=40' --where 'X+10=95' --limit 5",
    "games score-finder 650 any t --round wa720-70 --sample 3 --seed 1",
    "games score-finder 1240 12 t --round wa1440-90 --tens 37 --subtotals '285,312,?,334' --count",
  );
}
