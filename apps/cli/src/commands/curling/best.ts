import {
  bestShots,
  type Format,
  type GameState,
  InputError,
  type ShotAdvice,
  type Stones,
  simulate,
  type Team,
  type Unit,
} from "@games/curling";
import { plural } from "@games/internal";
import type { Command } from "commander";
import { note, startProgress } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { chooseSeed } from "../../io/seed";
import { addExamples, decimal, integer } from "../../verb";
import { addIceOptions, drawIce, type IceFlags } from "./ice";
import { readTable, tableOption } from "./line-scores";
import { writePictures } from "./many";
import {
  fixed,
  formatOption,
  readPosition,
  STONES_FILE,
  shotFlags,
  teamOption,
  turnIn,
  unitOption,
} from "./stones";

interface Options extends IceFlags {
  readonly unit?: Unit;
  readonly team?: Team;
  readonly stonesLeft?: number;
  readonly format?: Format;
  readonly lead?: number;
  readonly endsLeft?: number;
  readonly table?: string;
  readonly speedError?: number;
  readonly angleError?: number;
  readonly top?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

const signed = (points: number, decimals: number) =>
  fixed(points, decimals).replace(/^(?=[0.]*[1-9])/, "+");
const percent = (chance: number) => (chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`);

async function gameOf({ lead, endsLeft, table }: Options): Promise<GameState | undefined> {
  if (lead !== undefined && endsLeft !== undefined)
    return { lead, endsLeft, table: await readTable(table) };
  if (lead === undefined && endsLeft === undefined && table === undefined) return undefined;
  throw new InputError("missing-option", "to play for the game, give both --lead and --ends-left");
}

function worthOf({ expectedPoints, winProbability }: ShotAdvice): string {
  const points = `${signed(expectedPoints, 2)} points`;
  return winProbability === null ? points : `${fixed(100 * winProbability, 1)}% to win, ${points}`;
}

function describe(advice: ShotAdvice, at: number): string[] {
  const outcomes = advice.outcomes.map(
    ({ points, chance }) => `${signed(points, 0)} in ${percent(chance)}`,
  );
  return [
    "",
    `${at + 1}. ${advice.description}`,
    `   ${worthOf(advice)}: ${outcomes.join(", ")}`,
    `   ${shotFlags(advice.shot)}`,
  ];
}

function draw(before: Stones, advice: ShotAdvice, at: number, flags: IceFlags): string {
  const { stones, paths } = simulate(before, advice.shot, { paths: true });
  return drawIce(stones, flags, {
    paths,
    caption: `${at + 1}. ${advice.description}. ${worthOf(advice)}`,
  });
}

async function advise(file: string | undefined, options: Options): Promise<void> {
  const game = await gameOf(options);
  const { stones, ...facts } = await readPosition(file, options.unit);
  const turn = turnIn(facts, options.format);
  const { team = turn?.next ?? "red", stonesLeft = turn?.stonesLeft ?? 1, format, top } = options;
  if (stonesLeft === 0) throw new InputError("end-over", "every stone of this end has been thrown");
  if (game && stonesLeft > 2)
    note("the game's score counts only for the last two stones; playing for points");
  const releaseError = { speed: options.speedError, angle: options.angleError };
  const [seed, onProgress] = [chooseSeed(options.seed), startProgress("searching")];
  const shots = bestShots(stones, {
    team,
    stonesLeft,
    format,
    game,
    releaseError,
    top,
    seed,
    onProgress,
  });

  await writePictures(
    shots.map((advice, at) => () => draw(stones, advice, at, options)),
    options.out,
  );
  if (options.json) return printJson(shots);
  const when =
    stonesLeft === 1
      ? "the last stone"
      : `${plural(stonesLeft, "stone")} left, as they would count after the reply`;
  print(`Best shots for ${team} with ${when}:`, ...shots.flatMap(describe));
}

export function addBest(game: Command): void {
  const command = game
    .command("best")
    .summary("search for the best shots")
    .description(
      "Search speed, angle and turn under release error. The last stone is played for points or, with --lead and --ends-left, for the game. An earlier stone sees as far as the opponent's reply.",
    )
    .argument("[file]", STONES_FILE)
    .addOption(unitOption())
    .addOption(teamOption())
    .option(
      "--stones-left <count>",
      "throws left in the end, with this one (default: as the file says, or 1)",
      integer({ min: 1, max: 16 }),
    )
    .addOption(formatOption())
    .option("--lead <points>", "the thrower's lead before this end", integer())
    .option("--ends-left <count>", "ends to play, with this one", integer({ min: 0, max: 100 }))
    .addOption(tableOption())
    .option(
      "--speed-error <m/s>",
      "standard deviation (default: 0.0076)",
      decimal({ min: 0, max: 0.1 }),
    )
    .option(
      "--angle-error <radians>",
      "standard deviation (default: 0.0018)",
      decimal({ min: 0, max: 0.02 }),
    )
    .option("--top <n>", "the most shots to give (default: 3)", integer({ min: 1, max: 10 }))
    .option("--seed <number>", "repeat an earlier search", integer())
    .option("--json", "print the shots as a JSON list")
    .action(advise);
  addIceOptions(command, "the shots");
  addExamples(
    command,
    `echo "[(4, 0, 'Y'), (-40, 20, 'R')]" | games curling best --team red -o best.svg`,
  );
}
