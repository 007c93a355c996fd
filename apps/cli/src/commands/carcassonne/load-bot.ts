import { existsSync } from "node:fs";
import { parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Bot, greedyBot, mctsBot, randomBot, type SearchOptions } from "@games/carcassonne";
import { InputError, Random, show } from "@games/internal";
import { noteInput } from "../../io/input";

/** Makes a bot afresh for each game. */
export interface BotMaker {
  readonly name: string;
  make(seed: number): Bot | Promise<Bot>;
}

const LONGEST_NAME = 60;

function builtIn(spec: string, budget: SearchOptions): BotMaker["make"] | undefined {
  if (spec === "random") return (seed) => randomBot({ seed });
  if (spec === "greedy") return (seed) => greedyBot({ seed });
  if (spec === "mcts") return (seed) => mctsBot({ ...budget, seed });
  const playouts = /^mcts:([1-9]\d{0,11})$/.exec(spec)?.[1];
  return playouts ? (seed) => mctsBot({ playouts: Number(playouts), seed }) : undefined;
}

async function fromModule(path: string): Promise<BotMaker> {
  if (!existsSync(path)) {
    const reason = `bot ${show(path)} is unknown; expected random, greedy, mcts, mcts:PLAYOUTS or the path of a module`;
    throw new InputError("unknown-bot", reason);
  }
  noteInput(path);
  const module = await import(pathToFileURL(resolve(path)).href).catch((error) => {
    throw new InputError("bad-bot", `cannot load ${path}: ${error?.message ?? error}`);
  });
  const exported = module.default ?? module;
  const make = async (seed: number) => {
    const bot = typeof exported === "function" ? await exported({ seed }) : exported;
    if (typeof bot?.chooseMove === "function") return bot as Bot;
    const reason = `${path} must export by default an object with a chooseMove(view) method, or a function that returns one`;
    throw new InputError("bad-bot", reason);
  };
  const { name } = await make(0);
  return {
    name: (typeof name === "string" && name ? name : parse(path).name).slice(0, LONGEST_NAME),
    make,
  };
}

/** The bots that `--bots` names. Those with one name are numbered. */
export async function loadBots(
  specs: readonly string[],
  budget: SearchOptions,
): Promise<BotMaker[]> {
  const makers: BotMaker[] = [];
  for (const spec of specs) {
    const make = builtIn(spec.toLowerCase(), budget);
    makers.push(make ? { name: spec.toLowerCase(), make } : await fromModule(spec));
  }
  return makers.map((maker, index) => {
    const isShared = makers.some((other) => other !== maker && other.name === maker.name);
    return isShared ? { ...maker, name: `${maker.name} ${index + 1}` } : maker;
  });
}

/** A bot for each seat, each with a seed that differs from the others' and from the deck's. */
export function seatBots(makers: readonly BotMaker[], seed: number): Promise<Bot[]> {
  const first = new Random(seed).uint32();
  return Promise.all(makers.map(({ make }, seat) => make(first + seat)));
}
