// Runs in a worker.
import { parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Bot } from "@games/carcassonne";
import { InputError, Random } from "@games/internal";
import { callRisky } from "../../workers/serve";
import type { Table } from "./bot-games";
import { type BotMaker, moveSubject, type SeatedBot, withTimeToStart } from "./bot-maker";
import { builtInBot } from "./built-in-bots";
import { fromProgram } from "./program-bot";
import { isProgram } from "./program-command";

const LONGEST_NAME = 60;
const OTHER_LANGUAGES = 'for another language, give a command, as in "exec:python3 bot.py"';

function guarded(bot: Bot, limitMs: number | undefined): Bot {
  return {
    chooseMove: (view) =>
      callRisky({ subject: moveSubject(view), limitMs }, () => bot.chooseMove(view)),
  };
}

async function fromModule(path: string, limitMs: number | undefined): Promise<BotMaker> {
  const start = { subject: `bot ${path}`, limitMs: withTimeToStart(limitMs) };
  const module = await callRisky(start, () =>
    import(pathToFileURL(resolve(path)).href).catch((error) => {
      const advice = error?.code === "ERR_UNKNOWN_FILE_EXTENSION" ? `; ${OTHER_LANGUAGES}` : "";
      throw new InputError("bad-bot", `it cannot be loaded: ${error?.message ?? error}${advice}`);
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
    name: typeof name === "string" && name ? name : parse(path).name,
    make: async (seed) => guarded(await create(seed), limitMs),
  };
}

/** The bots that `--bots` names. Those with one name are numbered. */
export async function loadBots({ bots, budget, botTimeoutMs }: Table): Promise<BotMaker[]> {
  const makers: BotMaker[] = [];
  for (const spec of bots) {
    const make = builtInBot(spec, budget);
    const load = isProgram(spec) ? fromProgram : fromModule;
    const maker = make ? { name: spec.toLowerCase(), make } : await load(spec, botTimeoutMs);
    makers.push({ ...maker, name: maker.name.slice(0, LONGEST_NAME) });
  }
  return makers.map((maker, index) => {
    const isShared = makers.some((other) => other !== maker && other.name === maker.name);
    return isShared ? { ...maker, name: `${maker.name} ${index + 1}` } : maker;
  });
}

/** A bot for each seat, each with a seed that differs from the others' and from the deck's. */
export async function seatBots(makers: readonly BotMaker[], seed: number): Promise<SeatedBot[]> {
  const first = new Random(seed).uint32();
  const bots: SeatedBot[] = [];
  // One at a time, so that a failure is laid at the right door.
  for (const [seat, { make }] of makers.entries()) bots.push(await make(first + seat, seat));
  return bots;
}
