import {
  type CallOptions,
  chooseGame,
  type Format,
  formats,
  parseShotLog,
  renderReview,
  renderReviewedEnd,
  reviewGame,
  type Skill,
  type Unit,
} from "@games/curling";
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
import { unitOption } from "./stones";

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

async function review(file: string | undefined, options: Options): Promise<void> {
  const { format, ends: scheduledEnds, unit, scores, seed, hand, curl, width, end } = options;
  const log = parseShotLog(await readInput(file), { format, scheduledEnds, unit });
  const { game, number, lineScore, warnings, isScoreDoubtful } = chooseGame(log, {
    game: options.game,
    lineScores: scores === undefined ? undefined : await readInput(scores),
  });
  if (options.game === undefined && log.games.length > 1)
    note(`this is game ${number} of ${log.games.length}; choose another with --game`);
  for (const warning of warnings) warn(warning);
  if (isScoreDoubtful)
    note("the score is read from the stones; give the official one with --scores");
  const result = reviewGame(game, {
    skill: options.skill,
    lineScore,
    seed,
    hand,
    curl,
    onProgress: startProgress("reviewing"),
  });
  if (!options.skill) note(`judging as ${result.skill} players; change that with --skill`);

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
      "Give what each shot gained or cost, the totals of each team and player, and the turning points with a better call for each. A log may have at most 100,000 shots.",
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
    .addOption(unitOption("as the table shows"))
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
