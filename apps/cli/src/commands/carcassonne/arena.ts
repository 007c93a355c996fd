import { availableParallelism } from "node:os";
import { type Standing, standings } from "@games/carcassonne";
import { plural } from "@games/internal";
import type { Command } from "commander";
import { startProgress, warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { chooseSeed } from "../../io/seed";
import { formatTable } from "../../io/table";
import { addExamples, integer } from "../../verb";
import { playMatch } from "./arena-pool";
import { loadBots } from "./load-bot";
import { addTableOptions, budgetOf, gameOptionsOf, type TableFlags } from "./options";

interface Flags extends TableFlags {
  readonly games: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const signed = (points: number) => `${points < 0 ? "" : "+"}${points.toFixed(1)}`;

function formatStandings(bots: readonly (Standing & { name: string })[]): string {
  return formatTable([
    ["Bot", "Won", "Tied", "Lost", "Win rate", "95% interval", "Score", "Lead", "95% interval"],
    ...bots.map((bot) => [
      bot.name,
      bot.wins,
      bot.ties,
      bot.losses,
      percent(bot.winRate),
      bot.winRateInterval.map(percent).join(" to "),
      bot.meanScore.toFixed(1),
      signed(bot.meanLead),
      bot.leadInterval?.map(signed).join(" to ") ?? "",
    ]),
  ]);
}

async function runArena(flags: Flags): Promise<void> {
  const { games, jobs = availableParallelism() } = flags;
  const budget = budgetOf(flags);
  const makers = await loadBots(flags.bots, budget);
  if (games % makers.length !== 0) {
    warn(`seats are shared evenly only if --games is a multiple of ${makers.length}`);
  }
  const seed = chooseSeed(flags.seed);
  const match = { bots: flags.bots, budget, options: gameOptionsOf(flags), seed };
  const scores = await playMatch(match, games, jobs, startProgress("playing"));
  const bots = standings(scores).map((standing, index) => ({
    name: makers[index]!.name,
    ...standing,
  }));
  if (flags.json) return printJson({ games, seed, bots, scores });
  const decks = plural(Math.ceil(games / makers.length), "deck");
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
    .option("--jobs <n>", "how many threads (default: one a core)", integer({ min: 1, max: 256 }))
    .option("--json", "print the result as JSON")
    .action(runArena);
  addExamples(
    verb,
    "games carcassonne arena --bots greedy,random --games 20 --seed 1",
    "echo 'export default { chooseMove: (view) => view.legalMoves().at(-1) }' > last.mjs",
    "games carcassonne arena --bots last.mjs,mcts:50 --games 4",
  );
}
