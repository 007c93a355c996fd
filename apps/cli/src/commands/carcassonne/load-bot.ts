// Runs in a worker.
import { parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Bot } from "@games/carcassonne";
import { InputError, Random, show } from "@games/internal";
import { callRisky } from "../../workers/serve";
import type { Table } from "./bot-games";
import { builtInBot } from "./built-in-bots";

/** Makes a bot afresh for each game. */
export interface BotMaker {
  readonly name: string;
  make(seed: number): Bot | Promise<Bot>;
}

const LONGEST_NAME = 60;
/** A bot may load a model as it starts, so that gets this much longer than a move. */
const START_MS = 10_000;

function guarded(bot: Bot, limitMs: number | undefined): Bot {
  return {
    chooseMove(view) {
      const subject = `move ${view.moves.length + 1}: bot ${show(view.names[view.player])}`;
      return callRisky({ subject, limitMs }, () => bot.chooseMove(view));
    },
  };
}

async function fromModule(path: string, limitMs: number | undefined): Promise<BotMaker> {
  const start = { subject: `bot ${path}`, limitMs: limitMs && limitMs + START_MS };
  const module = await callRisky(start, () =>
    import(pathToFileURL(resolve(path)).href).catch((error) => {
      throw new InputError("bad-bot", `it cannot be loaded: ${error?.message ?? error}`);
    }),
  );
  const exported = module.default ?? module;
  const create = async (seed: number): Promise<Bot> => {
    const isFactory = typeof exported === "function";
    const bot = isFactory ? await callRisky(start, () => exported({ seed })) : exported;
    if (typeof bot?.chooseMove === "function") return bot;
    const reason = `${path} must export by default an object with a chooseMove(view) method, or a function that returns one`;
    throw new InputError("bad-bot", reason);
  };
  const { name } = await create(0);
  return {
    name: (typeof name === "string" && name ? name : parse(path).name).slice(0, LONGEST_NAME),
    make: async (seed) => guarded(await create(seed), limitMs),
  };
}

/** The bots that `--bots` names. Those with one name are numbered. */
export async function loadBots({ bots, budget, botTimeoutMs }: Table): Promise<BotMaker[]> {
  const makers: BotMaker[] = [];
  for (const spec of bots) {
    const make = builtInBot(spec, budget);
    makers.push(make ? { name: spec.toLowerCase(), make } : await fromModule(spec, botTimeoutMs));
  }
  return makers.map((maker, index) => {
    const isShared = makers.some((other) => other !== maker && other.name === maker.name);
    return isShared ? { ...maker, name: `${maker.name} ${index + 1}` } : maker;
  });
}

/** A bot for each seat, each with a seed that differs from the others' and from the deck's. */
export async function seatBots(makers: readonly BotMaker[], seed: number): Promise<Bot[]> {
  const first = new Random(seed).uint32();
  const bots: Bot[] = [];
  // One at a time, so that a failure is laid at the right door.
  for (const [seat, { make }] of makers.entries()) bots.push(await make(first + seat));
  return bots;
}
