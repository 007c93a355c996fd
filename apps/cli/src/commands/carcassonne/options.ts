// The options that several verbs share.
import {
  type GameOptions,
  knownSets,
  type Rules,
  type SearchOptions,
  type SetName,
  setNames,
} from "@games/carcassonne";
import { type Command, InvalidArgumentError, Option } from "commander";
import { integer, oneOf } from "../../verb";
import { BOT_CHOICES } from "./built-in-bots";
import { splitBots } from "./program-command";

export interface BudgetFlags {
  readonly playouts?: number;
  readonly timeMs?: number;
  readonly seed?: number;
}

export interface TableFlags extends BudgetFlags {
  readonly bots: readonly string[];
  readonly botTimeoutMs?: number;
  readonly sets?: readonly SetName[];
  readonly twoTileCity?: "2" | "4";
  readonly farmers: boolean;
  readonly riverStartTile?: Rules["riverStartTile"];
  /** Only `play` has it, since a match counts a tie as a tie. */
  readonly tie?: Rules["tie"];
}

const splitList = (text: string) => text.split(",").map((item) => item.trim());

function parseBots(text: string): string[] {
  const bots = splitBots(text);
  if (bots.length >= 2 && bots.length <= 6 && bots.every(Boolean)) return bots;
  throw new InvalidArgumentError("Expected 2 to 6 bots with commas between, such as mcts,greedy.");
}

function parseSets(text: string, earlier: readonly SetName[] = []): SetName[] {
  const typed = splitList(text).map(oneOf([...knownSets, "all"]));
  // What `all` stands for is fixed, so that a command with a seed always deals the same game.
  const names = ["base", ...earlier, ...typed, ...(typed.includes("all") ? setNames : [])];
  return knownSets.filter((set) => names.includes(set));
}

export function addBudgetOptions(verb: Command): Command {
  return verb
    .option(
      "--playouts <n>",
      "work a move: positions that the expert judges, or games that mcts plays out (default: 10000)",
      integer({ min: 1 }),
    )
    .option("--time-ms <n>", "milliseconds a move for the search", integer({ min: 1 }))
    .option("--seed <n>", "makes the run repeatable, unless it is limited by time", integer());
}

/** The options that say who plays, and what. */
export function addTableOptions(verb: Command): Command {
  const bots = `a bot for each seat: ${BOT_CHOICES}`;
  const sets = `expansions to add: ${knownSets.slice(1).join(", ")}; all stands for the first three`;
  verb
    .addOption(
      new Option("--bots <list>", bots)
        .argParser(parseBots)
        .default(["mcts", "greedy"], "mcts,greedy"),
    )
    .option(
      "--bot-timeout-ms <n>",
      "stop if a module or program takes longer over a move (default: no limit)",
      integer({ min: 1, max: 1e9 }),
    )
    .option("--sets <list...>", sets, parseSets)
    .option("--two-tile-city <points>", "4, or 2 as in older editions", oneOf(["2", "4"]))
    .option("--no-farmers", "allow no figure in a field, as in a first game")
    .option(
      "--river-start-tile <rule>",
      "kept in the deck (the default), or removed as in the printed River",
      oneOf(["kept", "removed"]),
    );
  return addBudgetOptions(verb);
}

export function budgetOf({ playouts, timeMs }: BudgetFlags): SearchOptions {
  return { playouts, timeMs };
}

export function gameOptionsOf(flags: TableFlags): GameOptions {
  const { sets, twoTileCity, farmers, riverStartTile, tie } = flags;
  return {
    sets,
    rules: { twoTileCity: twoTileCity === "2" ? 2 : 4, farmers, riverStartTile, tie },
  };
}
