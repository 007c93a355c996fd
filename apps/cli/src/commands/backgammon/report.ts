import { extname } from "node:path";
import {
  describeReport,
  type Match,
  type PlayerReport,
  type ReportSection,
  renderReport,
  reviewMatch,
  Season,
} from "@games/backgammon-render";
import { InputError } from "@games/internal";
import type { Command } from "commander";
import { filesOf } from "../../io/folders";
import { nameOfInput } from "../../io/input";
import {
  describeFailure,
  inFile,
  note,
  reportFailure,
  startProgress,
  warn,
} from "../../io/messages";
import { print, printJson, writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { formatSections } from "../../io/table";
import { paperOption } from "../../picture/write-picture";
import { addExamples } from "../../verb";
import { type AnalyzeFlags, addEngineOptions, callsOnEngine } from "./analyze";
import type { PageFlags } from "./destination";
import { type LookFlags, lookOf, themeOption } from "./look";
import { MATCH_FILES, readMatch } from "./match-input";
import { analyzeAll, type MatchJob, rereader } from "./match-jobs";

interface ReportFlags extends AnalyzeFlags, PageFlags, LookFlags {
  readonly player: string[];
  readonly out?: string;
  readonly json?: boolean;
}

interface Listed {
  readonly name: string;
  readonly read: MatchJob["read"];
}

/** What is printed beside a PDF. */
const BRIEF: readonly ReportSection["topic"][] = ["summary", "weaknesses", "left-out"];

function reject(season: Season, name: string, error: unknown): void {
  reportFailure(inFile(name, error));
  season.reject(name, describeFailure(error));
}

/** Every file is looked at before any is analysed, so that copies and others' matches cost nothing. */
async function listFiles(
  season: Season,
  paths: readonly (string | undefined)[],
): Promise<Listed[]> {
  const progress = startProgress("reading");
  const listed: Listed[] = [];
  for (const [index, path] of paths.entries()) {
    const name = nameOfInput(path);
    try {
      const match = await readMatch(path);
      listed.push({ name, read: rereader(path, match) });
      season.list(name, match);
    } catch (error) {
      reject(season, name, error);
    }
    progress(index + 1, paths.length);
  }
  return listed;
}

function printReport(report: PlayerReport, { json }: ReportFlags, isBrief = false): void {
  if (json) {
    printJson(report);
    return;
  }
  const sections = describeReport(report).filter(({ topic }) => !isBrief || BRIEF.includes(topic));
  print(formatSections(sections));
}

async function reviewAll(
  season: Season,
  listed: readonly Listed[],
  flags: ReportFlags,
): Promise<void> {
  const jobs = season.choose().map(({ index, player, isAnalyzed }) => {
    const { name, read } = listed[index]!;
    const onMatch = (match: Match) => {
      for (const { line, message } of match.warnings) warn(`${name}: line ${line}: ${message}`);
      season.add(index, reviewMatch(match, player));
    };
    return {
      isKept: isAnalyzed && !callsOnEngine(true, flags),
      read,
      onMatch,
      onFailure: (error: unknown) => reject(season, name, error),
    };
  });
  const ready = jobs.filter(({ isKept }) => isKept);
  const progress = startProgress("reviewing");
  for (const [index, { read, onMatch, onFailure }] of ready.entries()) {
    await read().then(onMatch).catch(onFailure);
    progress(index + 1, ready.length);
  }
  const bare = jobs.filter(({ isKept }) => !isKept);
  await analyzeAll(bare, flags, () => printReport(season.report(), flags));
}

function checkOutput(out: string): void {
  if (extname(out).toLowerCase() !== ".pdf") {
    throw new InputError("bad-output", `cannot write "${out}"; expected a name that ends in .pdf`);
  }
  checkWritable(out);
}

async function run(paths: readonly string[], flags: ReportFlags): Promise<void> {
  const { out, paper, player } = flags;
  const { theme } = await lookOf(flags);
  const season = new Season(player);
  const listed = await listFiles(season, filesOf(paths, MATCH_FILES));
  // After the reading, since it may be one of the inputs, and before the analysis.
  if (out !== undefined) checkOutput(out);
  await reviewAll(season, listed, flags);
  const report = season.report();
  if (report.matches.length === 0) {
    for (const { file, code, message } of report.leftOut)
      if (code !== "bad-file") warn(`${file}: ${message}`);
    throw new InputError("no-matches", "found no match to report on");
  }
  const save = async (path: string) => {
    const { toPdf } = await import("../../picture/pdf");
    const pages = renderReport(report, { theme, paper, onProgress: startProgress("drawing") });
    await writeOutput(path, toPdf(pages, describeReport(report)[0]!.heading));
    note(`wrote the report to ${path}`);
    return true;
  };
  const isSaved = out !== undefined && (await save(out).catch(reportFailure));
  printReport(report, flags, isSaved === true);
}

export function addReport(game: Command): void {
  const command = game
    .command("report")
    .description("find what keeps going wrong in one player's season of matches")
    .argument("[files...]", "matches, or folders of them")
    .requiredOption(
      "--player <name>",
      "whose season it is; repeat it for each name that they play under",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .option("-o, --out <file>", "a .pdf with a chart, and diagrams of the worst errors")
    .option("--json", "print the report as one JSON value")
    .addOption(paperOption())
    .addOption(themeOption())
    .action(run);
  addEngineOptions(command);
  addExamples(
    command,
    "printf '3 point match\\nGame 1\\nAnn : 0   Bob : 0\\n1) 31: 24/20   62: 24/18 13/11\\n2) Doubles => 2   Drops\\nWins 1 point\\n' > short.mat",
    "games backgammon report short.mat --player Ann",
    "games backgammon report . --player Ann -o season.pdf",
  );
}
