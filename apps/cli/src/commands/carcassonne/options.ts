// The options that several verbs share.
import {
  Game,
  type GameOptions,
  knownSets,
  otherEditions,
  type Rules,
  type SearchOptions,
  type SetName,
} from "@games/carcassonne";
import { type Command, InvalidArgumentError, Option } from "commander";
import { integer, oneOf, splitNames } from "../../verb";
import { BOT_CHOICES, builtInBot } from "./built-in-bots";
import { splitBots } from "./program-command";

type SetWord = SetName | "all";

const SET_NAMES = [...knownSets, ...(Object.keys(otherEditions) as SetName[])];

export interface BudgetFlags {
  readonly playouts?: number;
  readonly timeMs?: number;
  readonly seed?: number;
}

export interface TableFlags extends BudgetFlags, RuleFlags {
  readonly bots: readonly string[];
  readonly botTimeoutMs?: number;
}

export interface RuleFlags {
  readonly sets?: readonly SetWord[];
  readonly twoTileCity?: "2" | "4";
  readonly farmers: boolean;
  readonly riverStartTile?: Rules["riverStartTile"];
  readonly innsAtEnd?: Rules["innsAtEnd"];
  /** `arena` lacks it, since a match counts a tie as a tie. */
  readonly tie?: Rules["tie"];
}

function parseBots(text: string): string[] {
  // PowerShell hands `a,b` over as `a b`, but a path or a command may have spaces of its own.
  const names = splitNames(text);
  const bots = names.every((name) => builtInBot(name)) ? names : splitBots(text);
  if (bots.length >= 2 && bots.length <= 6 && bots.every(Boolean)) return bots;
  const mayBeUnquoted = bots.length === 1 && names.length > 1;
  throw new InvalidArgumentError(
    `Expected 2 to 6 bots with commas between, such as expert,greedy.${mayBeUnquoted ? " PowerShell needs quotes around the list." : ""}`,
  );
}

function parseSets(text: string, earlier: readonly SetWord[] = []): SetWord[] {
  return [...earlier, ...splitNames(text).map(oneOf<SetWord>([...SET_NAMES, "all"]))];
}

/** The sets that are named, and those that go without saying unless an edition of theirs is. */
function setsOf(words: readonly SetWord[] = []): readonly SetName[] {
  const named = words.filter((word) => word !== "all");
  const implied: readonly SetName[] = words.includes("all") ? knownSets : ["base"];
  const isNamed = (set: SetName) => named.some((name) => (otherEditions[name] ?? name) === set);
  // A game refuses an impossible mix here, before any match is under way.
  return new Game({ sets: [...implied.filter((set) => !isNamed(set)), ...named] }).sets;
}

export function addBudgetOptions(verb: Command): Command {
  return verb
    .option(
      "--playouts <n>",
      "work a move: positions that the expert judges, or games that mcts plays out (default: 10000)",
      integer({ min: 1 }),
    )
    .option("--time-ms <n>", "milliseconds a move for the search", integer({ min: 1 }));
}

/** For a verb that judges a game, and so gives the same answer each time. */
export function fixedSeedOption(): Option {
  return new Option("--seed <n>", "picks the tiles with which moves are played on")
    .argParser(integer())
    .default(0);
}

/** The options that say what is played. */
export function addRuleOptions(verb: Command): Command {
  const sets = `expansions to add: ${SET_NAMES.slice(1).join(", ")}, or all (with river, unless river-2021 is named too)`;
  return verb
    .option("--sets <list...>", sets, parseSets)
    .option("--two-tile-city <points>", "4, or 2 as in older editions", oneOf(["2", "4"]))
    .option("--no-farmers", "allow no figure in a field, as in a first game")
    .option(
      "--river-start-tile <rule>",
      "removed as in the printed River (the default), or kept in the deck",
      oneOf(["kept", "removed"]),
    )
    .option(
      "--inns-at-end <rule>",
      "what unfinished inn roads and cathedral cities score: zero (the default), or plain as in the 2025 edition",
      oneOf(["zero", "plain"]),
    );
}

/** The options that say who plays, and what. */
export function addTableOptions(verb: Command): Command {
  const bots = `a bot for each seat: ${BOT_CHOICES}`;
  verb
    .addOption(
      new Option("--bots <list>", bots)
        .argParser(parseBots)
        .default(["expert", "greedy"], "expert,greedy"),
    )
    .option(
      "--bot-timeout-ms <n>",
      "stop if a module or program takes longer over a move (default: no limit)",
      integer({ min: 1, max: 1e9 }),
    );
  return addBudgetOptions(addRuleOptions(verb)).option(
    "--seed <n>",
    "makes the run repeatable, unless it is limited by time",
    integer(),
  );
}

export function budgetOf({ playouts, timeMs }: BudgetFlags): SearchOptions {
  return { playouts, timeMs };
}

export function gameOptionsOf(flags: RuleFlags): GameOptions {
  const { sets, twoTileCity, farmers, riverStartTile, tie, innsAtEnd } = flags;
  return {
    sets: setsOf(sets),
    rules: { twoTileCity: twoTileCity === "2" ? 2 : 4, farmers, riverStartTile, tie, innsAtEnd },
  };
}
