import {
  InputError,
  type LoggedGame,
  type Measurement,
  type MeasureOptions,
  measureEnd,
  type ParsedEnds,
  parseEnds,
  type RecordedEnd,
} from "@games/curling";
import type { Cell } from "@games/internal";
import { type Command, Option } from "commander";
import { reportReading } from "../../io/columns";
import { note, startProgress, warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";
import { writePictures } from "../../picture/write-pictures";
import { addExamples, decimal } from "../../verb";
import { addIceOptions, drawIce, type IceFlags, writeIce } from "./ice";
import { type OfficialGames, officialGames, orNoBook, readBookOrTable } from "./logged-games";
import { printJsonList, printRows, reportFaults, reportProblem } from "./many";
import { addStonesOptions, fixed, readByFlags, STONES_FILE, type StonesFlags } from "./stones";
import { readAs } from "./wrong-file";

interface Options extends IceFlags, StonesFlags {
  readonly precision?: number | undefined;
  readonly maxOverlap?: number;
  readonly strict?: boolean;
  readonly json?: boolean;
}

/** A results book has the official points, beside which those of the stones are given. */
type End = RecordedEnd & { readonly official?: readonly [red: number, yellow: number] };

type Result = Omit<End, "stones"> & Partial<Measurement>;

/** Of a book's warnings. An overlap in a last position is told as that is measured. */
const BESIDE_THE_POINT = ["ends-assumed", "turns-assumed", "no-date", "overlap"];
/** In metres. A book's diagrams place a stone no better, and `convert` makes its table of them. */
const PRECISIONS: Partial<Record<OfficialGames["form"], number>> = {
  "results-book": 0.05,
  "stone-rows": 0.05,
};
const LABELS = ["event", "session", "game", "end"] as const;

function measureOptions({ precision, maxOverlap, strict }: Options): MeasureOptions {
  return { precision, maxOverlap: strict ? 0 : maxOverlap };
}

function measureOne({ stones }: RecordedEnd, options: Options): Measurement {
  try {
    return measureEnd(stones, measureOptions(options));
  } catch (error) {
    if (!options.strict || !(error instanceof InputError)) throw error;
    throw new InputError(error.code, `invalid stone positions: ${error.reason}`, error);
  }
}

async function scoreOne({ ends, form, columns }: ParsedEnds, options: Options): Promise<void> {
  const end = ends[0]!;
  const measurement = measureOne(end, options);
  for (const warning of measurement.warnings) warn(warning);
  await writeIce(end.stones, options, { precision: options.precision, circles: true });
  if (options.json) return printJson({ ...measurement, form, columns });
  const { summary, ranked } = measurement;
  print(summary);
  if (ranked.length === 0) return;
  const rows = ranked.map(({ index, team, distance, inHouse, counts }) => {
    const lie = counts ? "counts" : inHouse ? "in the house" : "outside the house";
    return [index + 1, team, fixed(distance, 3), lie];
  });
  print("", formatTable([["stone", "team", "from pin (m)", ""], ...rows]));
}

function labelsOf({ event, session, game, end, line, official }: End, position: number) {
  return {
    event,
    session,
    game,
    end: end ?? (game ? undefined : String(position + 1)),
    line,
    official,
  };
}

function measureOneOfMany(recorded: End, position: number, options: Options): Result {
  const { line, error } = recorded;
  const labels = labelsOf(recorded, position);
  try {
    return Object.assign(labels, error ? { error } : measureOne(recorded, options));
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return Object.assign(labels, { error: { code: thrown.code, message: thrown.reason, line } });
  }
}

function nameOf(end: Omit<Result, "warnings">): string {
  return LABELS.flatMap((label) => (end[label] ? `${label} ${end[label]}` : [])).join(", ");
}

function reportProblems(end: Result): void {
  const { error, warnings = [] } = end;
  if (error) reportProblem(nameOf(end), error);
  for (const { message } of warnings)
    warn({ message: `${nameOf(end)}: ${message}`, line: end.line });
}

function* resultRows(ends: readonly End[], results: Iterable<Result>): Iterable<Cell[]> {
  const labels = LABELS.filter((label) =>
    ends.some((end, at) => labelsOf(end, at)[label] !== undefined),
  );
  const officials = ends.some(({ official }) => official)
    ? ["official_red", "official_yellow"]
    : [];
  yield [...labels, "red", "yellow", ...officials, "margin_m", "needs_measure", "error"];
  for (const end of results) {
    const { red, yellow, margin, needsMeasure, error } = end;
    yield [
      ...labels.map((label) => end[label] ?? ""),
      red ?? "",
      yellow ?? "",
      ...(end.official ?? []),
      typeof margin === "number" ? fixed(margin, 4) : "",
      error ? "" : needsMeasure ? "yes" : "no",
      error?.message ?? "",
    ];
  }
}

/** A result takes many times the memory of its stones, so each is made only as it is printed. */
function* measureAll(ends: readonly RecordedEnd[], options: Options): Iterable<Result> {
  const progress = startProgress("scoring");
  for (const [position, end] of ends.entries()) {
    progress(position, ends.length);
    const result = measureOneOfMany(end, position, options);
    reportProblems(result);
    yield result;
  }
}

async function scoreMany(ends: readonly RecordedEnd[], options: Options): Promise<void> {
  const drawers = (options.out ? ends : []).flatMap((end, at) => {
    const result = measureOneOfMany(end, at, options);
    const caption = `${nameOf(result)}: ${result.summary}`;
    return result.error ? [] : [() => drawIce(end.stones, options, { caption, circles: true })];
  });
  await writePictures(drawers, options.out, "Curling");
  const results = measureAll(ends, options);
  await (options.json ? printJsonList(results) : printRows(resultRows(ends, results)));
}

/** The last position of each end that was played out. */
async function endsIn(book: AsyncIterable<LoggedGame> | Iterable<LoggedGame>): Promise<End[]> {
  const ends: End[] = [];
  let count = 0;
  for await (const game of book) {
    const warnings = game.warnings?.filter(({ code }) => !BESIDE_THE_POINT.includes(code));
    reportFaults({ ...game, warnings }, count++);
    for (const { number, shots, points } of game.ends) {
      const stones = shots.at(-1)?.stones;
      if (stones && points)
        ends.push({ game: String(count), end: String(number), stones, official: points });
      else note(`game ${count}, end ${number} ${stones ? "was not played out" : "has no diagram"}`);
    }
  }
  return ends;
}

export function addScore(game: Command): void {
  const command = game
    .command("score")
    .summary("score an end, or a file of many")
    .description(
      "Score an end from where its stones lie. A results book (PDF), or a file with game and end columns, gives a row for each end: a table on a terminal, and CSV elsewhere.",
    )
    .argument("[file]", STONES_FILE);
  addStonesOptions(command)
    .option(
      "--precision <metres>",
      "ask for a measure within this (default: 0.01, or 0.05 for a results book)",
      decimal({ min: 0 }),
    )
    .option("--max-overlap <metres>", "refuse a deeper overlap (default: 0.1)", decimal({ min: 0 }))
    .addOption(new Option("--strict", "refuse any overlap").conflicts("maxOverlap"))
    .option("--json", "print the result as JSON: an object, or a list for many ends")
    .action(async (file: string | undefined, options: Options) => {
      const source = await readBookOrTable(file);
      const official = officialGames(source, options);
      if (official) {
        const { precision = PRECISIONS[official.form] } = options;
        return scoreMany(await endsIn(official.games), { ...options, precision });
      }
      const read = orNoBook(source, () =>
        readAs("stones", source.table!, () =>
          readByFlags(options, (flags) => parseEnds(source.table!, flags)),
        ),
      );
      reportReading(read);
      await (read.ends.length === 1 ? scoreOne(read, options) : scoreMany(read.ends, options));
    });
  addIceOptions(command, "the house");
  addExamples(
    command,
    `echo "[(20, 10, 'R'), (25, 22, 'R'), (42, 37, 'Y')]" | games curling score -o end.svg`,
    `printf 'game,end,x_m,y_m,team\\n1,1,0.2,0,R\\n1,2,0,0.5,Y\\n' | games curling score`,
  );
}
