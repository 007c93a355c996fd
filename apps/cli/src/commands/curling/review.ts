import {
  type CallOptions,
  type Format,
  formats,
  InputError,
  type LineScore,
  type LoggedGame,
  parseLineScores,
  parseShotLog,
  renderReview,
  renderReviewedEnd,
  reviewGame,
  type Skill,
  type Unit,
  type Warning,
} from "@games/curling";
import { show } from "@games/internal";
import type { Command } from "commander";
import { readInput } from "../../io/input";
import { note, startProgress, warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { writePictures } from "../../picture/write-pictures";
import { addExamples, integer, oneOf } from "../../verb";
import { addCallOptions } from "./call";
import { addPictureOptions, type PictureFlags } from "./ice";
import { reviewLines } from "./review-text";
import { skillOption } from "./skill";

interface Options extends PictureFlags, CallOptions {
  readonly game?: string;
  readonly end?: number;
  readonly format?: Format;
  readonly ends?: number;
  readonly unit?: Unit;
  readonly scores?: string;
  readonly skill?: Skill;
  readonly seed?: number;
  readonly json?: boolean;
}

// These are about points that were read from the stones, which official scores replace.
const ABOUT_POINTS = ["close-count", "count-disagrees"];

function chooseGame(games: readonly LoggedGame[], wanted: string | undefined): number {
  if (wanted === undefined) {
    const first = Math.max(
      0,
      games.findIndex(({ error }) => !error),
    );
    const bad = games.find(({ error }) => error)?.error;
    if (bad) warn({ line: bad.line, message: `a game could not be read: ${bad.message}` });
    if (games.length > 1)
      note(`this is game ${first + 1} of ${games.length}; choose another with --game`);
    return first;
  }
  const isNumber = /^\d+$/.test(wanted) && Number(wanted) >= 1 && Number(wanted) <= games.length;
  const index = isNumber
    ? Number(wanted) - 1
    : games.findIndex(({ title }) => title?.toLowerCase() === wanted.toLowerCase());
  if (index >= 0) return index;
  const reason = `there is no game ${show(wanted)}; give a number from 1 to ${games.length}, or a title such as ${show(games[0]!.title ?? "Final")}`;
  throw new InputError("out-of-range", reason);
}

async function officialScore(path: string, { title, format }: LoggedGame): Promise<LineScore> {
  const { games } = parseLineScores(await readInput(path), { format });
  const game =
    games.length === 1 ? games[0] : games.find((other) => title && other.title === title);
  if (game?.error) throw new InputError(game.error.code, game.error.message, game.error);
  if (game) return game;
  const reason = `none of the ${games.length} games in ${path} has the title ${show(title ?? "")}; give a file of this game's line score alone`;
  throw new InputError("no-game", reason);
}

function reportWarnings(all: readonly Warning[], index: number, hasScores: boolean): Warning[] {
  const warnings = all
    .filter(({ field }) => !field?.startsWith("games[") || field === `games[${index}]`)
    .filter(({ code }) => !(hasScores && (ABOUT_POINTS.includes(code) || code === "ends-assumed")));
  for (const warning of warnings) warn(warning);
  if (warnings.some(({ code }) => ABOUT_POINTS.includes(code)))
    note("the score is read from the stones; give the official one with --scores");
  return warnings;
}

async function review(file: string | undefined, options: Options): Promise<void> {
  const { format, ends: scheduledEnds, unit, scores, seed, hand, curl, width, end } = options;
  const log = parseShotLog(await readInput(file), { format, scheduledEnds, unit });
  const index = chooseGame(log.games, options.game);
  const game = log.games[index]!;
  const lineScore = scores === undefined ? undefined : await officialScore(scores, game);
  const warnings = reportWarnings(log.warnings, index, Boolean(lineScore));
  const skill = options.skill ?? game.skill ?? "elite";
  if (!options.skill) note(`judging as ${skill} players; change that with --skill`);
  const result = reviewGame(game, {
    skill,
    lineScore,
    seed,
    hand,
    curl,
    onProgress: startProgress("reviewing"),
  });

  const sheetOf = (number: number) => () => renderReviewedEnd(result, number, { width });
  const overview = () => renderReview(result, { width });
  const all = [overview, ...result.ends.map(({ number }) => sheetOf(number))];
  await writePictures(
    end === undefined ? all : [end === 0 ? overview : sheetOf(end)],
    options.out,
    "Curling",
  );
  if (options.json) printJson({ title: game.title, ...result, warnings });
  else print(...reviewLines(result));
}

export function addReview(game: Command): void {
  const command = game
    .command("review")
    .summary("review a game shot by shot")
    .description(
      "Give what each shot gained or cost, the totals of each team and player, and the turning points with a better call for each.",
    )
    .argument(
      "[file]",
      "Digital Curling's .dcl2, or a table with a shot column; - for standard input",
    )
    .option("--game <game>", "of many, the one with this number or title (default: the first)")
    .option("--scores <file>", "the official line score, in any form that the game verb reads")
    .addOption(skillOption("as the log says, or elite"))
    .option("--format <format>", "team or doubles (default: as the log shows)", oneOf(formats))
    .option(
      "--ends <count>",
      "the scheduled ends (default: as the log shows)",
      integer({ min: 1, max: 100 }),
    )
    .option(
      "--unit <unit>",
      "in, ft, cm or m (default: as the table shows)",
      oneOf(["in", "ft", "cm", "m"]),
    )
    .option("--seed <n>", "vary the search for better calls (default: 0)", integer())
    .option("--json", "print the review as JSON")
    .action(review);
  addPictureOptions(addCallOptions(command), "the game's chances and a sheet for each end").option(
    "--end <number>",
    "draw only this end's sheet, or with 0 only the game's chances",
    integer({ min: 0 }),
  );
  addExamples(
    command,
    String.raw`printf 'shot,x_m,y_m,team\n1,0,-3,R\n2,0,-3,R\n2,1.5,1,Y\n' | games curling review -o review.pdf`,
  );
}
