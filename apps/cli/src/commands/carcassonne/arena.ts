import { type Standing, standings } from "@games/carcassonne";
import { percent, plural, signed } from "@games/internal";
import type { Command } from "commander";
import { warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { chooseSeed } from "../../io/seed";
import { formatTable } from "../../io/table";
import { addExamples, integer } from "../../verb";
import { jobsOption } from "../../workers/pool";
import { playBotGames } from "./bot-games";
import { checkBots } from "./built-in-bots";
import { addTableOptions, type TableFlags } from "./options";

interface Flags extends TableFlags {
  readonly games: number;
  readonly jobs?: number;
  readonly json?: boolean;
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

async function runArena(flags: Flags): Promise<void> {
  const { games, jobs } = flags;
  const seats = flags.bots.length;
  checkBots(flags.bots);
  if (games % seats !== 0)
    warn(`seats are shared evenly only if --games is a multiple of ${seats}`);
  const seed = chooseSeed(flags.seed);
  const played = await playBotGames(flags, seed, { games, jobs });
  const scores = played.map((game) => game.scores);
  const { names } = played[0]!;
  const bots = standings(scores).map((standing, index) => ({ name: names[index]!, ...standing }));
  if (flags.json) return printJson({ games, seed, bots, scores });
  const decks = plural(Math.ceil(games / seats), "deck");
  print(
    `${plural(games, "game")} on ${decks}, changing seats on each deck`,
    "",
    formatStandings(bots),
  );
}

export function addArena(game: Command): void {
  const description = "have bots play many games on all cores, and compare them";
  const verb = addTableOptions(game.command("arena").description(description))
    .option("--games <n>", "how many games", integer({ min: 1, max: 1e6 }), 100)
    .addOption(jobsOption())
    .option("--json", "print the result as JSON")
    .action(runArena);
  addExamples(
    verb,
    "games carcassonne arena --bots greedy,random --games 20 --seed 1",
    "echo 'export default { chooseMove: (view) => view.legalMoves().at(-1) }' > last.mjs",
    "games carcassonne arena --bots last.mjs,mcts:50 --games 4",
  );
}
