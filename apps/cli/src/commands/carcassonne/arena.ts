import { type GameRecord, type Standing, standings } from "@games/carcassonne";
import { InputError, percent, plural, signed } from "@games/internal";
import type { Command } from "commander";
import { type GrowingFile, openGrowingFile } from "../../io/growing-file";
import { warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { chooseSeed } from "../../io/seed";
import { formatTable } from "../../io/table";
import { addExamples, integer } from "../../verb";
import { jobsOption } from "../../workers/pool";
import { type PlayedGame, playBotGames } from "./bot-games";
import { checkBots } from "./built-in-bots";
import { addTableOptions, type TableFlags } from "./options";

interface Flags extends TableFlags {
  readonly games: number;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly save?: string;
}

const rate = (share: number) => percent(share, { decimals: 1 });
const lead = (points: number) => signed(points, { decimals: 1 });

function formatStandings(bots: readonly (Standing & { name: string })[]): string {
  return formatTable([
    ["Bot", "Won", "Tied", "Lost", "Win rate", "95% interval", "Score", "Lead", "95% interval"],
    ...bots.map((bot) => [
      bot.name,
      bot.wins,
      bot.ties,
      bot.losses,
      rate(bot.winRate),
      bot.winRateInterval.map(rate).join(" to "),
      bot.meanScore.toFixed(1),
      lead(bot.meanLead),
      bot.leadInterval?.map(lead).join(" to ") ?? "",
    ]),
  ]);
}

function printMatch(played: readonly PlayedGame[], seed: number, flags: Flags): void {
  const games = played.length;
  const scores = played.map((game) => game.scores);
  const { names } = played[0]!;
  const bots = standings(scores).map((standing, index) => ({ name: names[index]!, ...standing }));
  if (flags.json) {
    printJson({ games, seed, bots, scores });
    return;
  }
  const decks = plural(Math.ceil(games / names.length), "deck");
  print(
    `${plural(games, "game")} on ${decks}, changing seats on each deck`,
    "",
    formatStandings(bots),
  );
}

async function playMatch(flags: Flags, file: GrowingFile | undefined): Promise<void> {
  const { games, jobs } = flags;
  const seats = flags.bots.length;
  if (games % seats !== 0)
    warn(`seats are shared evenly only if --games is a multiple of ${seats}`);
  const seed = chooseSeed(flags.seed);
  const onRecord = file && ((record: GameRecord) => file.add(`${JSON.stringify(record)}\n`));
  const report = file?.isStandardOutput
    ? undefined
    : (played: PlayedGame[]) => printMatch(played, seed, flags);
  const played = await playBotGames(flags, seed, { games, jobs, onRecord, onStopped: report });
  report?.(played);
}

async function runArena(flags: Flags): Promise<void> {
  checkBots(flags.bots);
  const { save } = flags;
  const refuseOld = `${save} already exists; choose another name, remove it, or add to it with --save - >> ${save}`;
  const file = save === undefined ? undefined : openGrowingFile(save, refuseOld);
  if (file?.isStandardOutput && flags.json) {
    const reason = `--json and --save ${save} would both print; save the games to a file`;
    throw new InputError("bad-path", reason);
  }
  await playMatch(flags, file).finally(() => file?.close());
}

export function addArena(game: Command): void {
  const description = "have bots play many games on all cores, and compare them";
  const verb = addTableOptions(game.command("arena").description(description))
    .option("--games <n>", "how many games", integer({ min: 1, max: 1e6 }), 100)
    .addOption(jobsOption())
    .option(
      "--save <file>",
      "write each game's record to a new file as it finishes, one a line; with -, print them in place of the table",
    )
    .option("--json", "print the result as JSON")
    .action(runArena);
  addExamples(
    verb,
    "games carcassonne arena --bots expert,greedy --playouts 200 --games 4 --seed 1",
    "echo 'export default { chooseMove: (view) => view.legalMoves().at(-1) }' > last.mjs",
    "games carcassonne arena --bots last.mjs,expert-1 --games 4 --save games.jsonl",
    "sed -n 3p games.jsonl | games carcassonne replay -",
  );
}
