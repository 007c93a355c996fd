import { existsSync } from "node:fs";
import {
  type Bot,
  expertBot,
  greedyBot,
  mctsBot,
  randomBot,
  type SearchOptions,
} from "@games/carcassonne";
import { InputError, show } from "@games/internal";
import { noteInput } from "../../io/input";
import { checkProgram, isProgram } from "./program-command";

export const BOT_CHOICES =
  "expert, expert-1 to expert-5, greedy, random, mcts, mcts:PLAYOUTS, exec:COMMAND or the path of a module";

/** What makes the library's bot that `spec` names, if it names one. */
export function builtInBot(
  spec: string,
  budget: SearchOptions = {},
): ((seed: number) => Bot) | undefined {
  const name = spec.toLowerCase();
  if (name === "random") return (seed) => randomBot({ seed });
  if (name === "greedy") return (seed) => greedyBot({ seed });
  if (name === "mcts") return (seed) => mctsBot({ ...budget, seed });
  if (name === "expert") return (seed) => expertBot({ ...budget, seed });
  const level = /^expert-([1-5])$/.exec(name)?.[1];
  if (level) return (seed) => expertBot({ ...budget, level: Number(level), seed });
  const playouts = /^mcts:([1-9]\d{0,11})$/.exec(name)?.[1];
  return playouts ? (seed) => mctsBot({ playouts: Number(playouts), seed }) : undefined;
}

/** Refuses a bot that is neither built in nor a file, and keeps a module from being overwritten. */
export function checkBots(specs: readonly string[]): void {
  for (const spec of specs.filter(isProgram)) checkProgram(spec);
  for (const path of specs.filter((spec) => !builtInBot(spec) && !isProgram(spec))) {
    if (!existsSync(path)) {
      const reason = `bot ${show(path)} is unknown; expected ${BOT_CHOICES}`;
      throw new InputError("unknown-bot", reason);
    }
    noteInput(path);
  }
}
