import {
  type GameResult,
  InputError,
  type OutcomeTable,
  type Ratio,
  type RecordedGame,
  renderScoreboard,
  scoreGame,
  winCurve,
} from "@games/curling";
import { plural } from "@games/internal";
import type { Command } from "commander";
import { note, warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { type Cell, formatTable } from "../../io/table";
import { writePicture } from "../../picture/write-picture";
import { addExamples, integer } from "../../verb";
import { addPictureOptions, type PictureFlags } from "./ice";
import {
  addLineScoreOptions,
  EXAMPLE_GAME,
  gameName,
  type LineScoreFlags,
  readGames,
  readTable,
  tableOption,
} from "./line-scores";
import { printRows, reportProblem, writePictures } from "./many";

interface Options extends LineScoreFlags, PictureFlags {
  readonly game?: number;
  readonly table?: string;
  readonly json?: boolean;
}

type Report = RecordedGame & GameResult & { readonly winCurve: readonly (number | null)[] };

const TEAMS = ["red", "yellow"] as const;
const STATISTICS = {
  hammer: "Hammer efficiency",
  force: "Force efficiency",
  steal: "Steal efficiency",
  stealDefense: "Steal defence",
} as const;

const percent = (chance: number) => `${Math.round(100 * chance)}%`;
const formatRatio = ({ count, of, rate }: Ratio) =>
  `${count}/${of}${rate === null ? "" : ` (${percent(rate)})`}`;

function reportOn(game: RecordedGame, table: OutcomeTable | undefined): Report {
  return { ...game, ...scoreGame(game), winCurve: winCurve(game, { table }) };
}

function scoreboardRows({ ends, names, hammer, totals, winCurve: curve }: Report): Cell[][] {
  const rows = TEAMS.map((team, side) => [
    names[team] === team[0]!.toUpperCase() + team.slice(1)
      ? names[team]
      : `${names[team]} (${team})`,
    ...ends.map((end, at) => `${hammer[at] === team && at < curve.length ? "*" : ""}${end[side]}`),
    totals[team],
  ]);
  const chances = curve.slice(1).map((chance) => (chance === null ? "" : percent(chance)));
  return [["End", ...ends.map((_, at) => at + 1), "Total"], ...rows, ["Red's chance", ...chances]];
}

function printGame(report: Report): void {
  const { summary, names, efficiencies, blanks, nextHammer } = report;
  const next = nextHammer ? ` ${names[nextHammer]} has the hammer.` : "";
  print(
    summary + next,
    "",
    formatTable(scoreboardRows(report)),
    `* hammer; ${plural(blanks, "blank end")}`,
  );
  if (!efficiencies) return;
  const rows = (Object.keys(STATISTICS) as (keyof typeof STATISTICS)[]).map((key) => [
    STATISTICS[key],
    ...TEAMS.map((team) => formatRatio(efficiencies[team][key])),
  ]);
  print("", formatTable([["", names.red, names.yellow], ...rows]));
}

async function keepOne(
  game: RecordedGame,
  table: OutcomeTable | undefined,
  options: Options,
): Promise<void> {
  if (game.error) throw new InputError(game.error.code, game.error.message, game.error);
  const report = reportOn(game, table);
  for (const warning of report.warnings) warn(warning);
  if (!game.firstHammer)
    note("the first hammer is not marked; give --first-hammer red or yellow for the statistics");
  if (options.out)
    await writePicture(renderScoreboard(game, { table, width: options.width }), options.out);
  if (options.json) printJson(report);
  else printGame(report);
}

async function keepMany(
  games: readonly RecordedGame[],
  table: OutcomeTable | undefined,
  options: Options,
): Promise<void> {
  const reports = games.map((game, at) => {
    const { title, line, error } = game;
    if (error) {
      reportProblem(gameName(game, at), error);
      return { title, line, error };
    }
    const report = reportOn(game, table);
    for (const { message } of report.warnings)
      warn({ message: `${gameName(game, at)}: ${message}`, line });
    return report;
  });
  const drawers = games
    .filter(({ error }) => !error)
    .map((game) => () => renderScoreboard(game, { table, width: options.width }));
  await writePictures(drawers, options.out);
  if (options.json) return printJson(reports);
  const rows = reports.map((report: Partial<Report>, at) => [
    at + 1,
    report.title ?? "",
    ...TEAMS.map((team) => report.names?.[team] ?? ""),
    ...TEAMS.map((team) => report.totals?.[team] ?? ""),
    report.winner ?? "",
    report.error?.message ?? "",
  ]);
  await printRows([
    ["game", "title", "red_name", "yellow_name", "red", "yellow", "winner", "error"],
    ...rows,
  ]);
}

export function addGame(game: Command): void {
  const command = game
    .command("game")
    .summary("check a line score, with hammer, statistics and win probability")
    .description(
      "Check a line score, and give its hammer, statistics and chance of winning after each end. A file of many games gives a row for each: a table on a terminal, and CSV elsewhere.",
    );
  addLineScoreOptions(command)
    .option("--game <number>", "only this game of many, counted from 1", integer({ min: 1 }))
    .addOption(tableOption())
    .option("--json", "print the result as JSON: an object, or a list for many games")
    .action(async (file: string | undefined, options: Options) => {
      const games = await readGames(file, options);
      const table = await readTable(options.table);
      if (options.game === undefined && games.length > 1) return keepMany(games, table, options);
      const chosen = games[(options.game ?? 1) - 1];
      if (chosen) return keepOne(chosen, table, options);
      throw new InputError(
        "out-of-range",
        `there is no game ${options.game}; the file has ${plural(games.length, "game")}`,
      );
    });
  addPictureOptions(command, "the scoreboard and the chance of winning");
  addExamples(command, `${EXAMPLE_GAME} | games curling game -o game.svg`);
}
