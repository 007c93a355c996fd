import { existsSync } from "node:fs";
import { type Bot, greedyBot, mctsBot, randomBot, type SearchOptions } from "@games/carcassonne";
import { InputError, show } from "@games/internal";
import { noteInput } from "../../io/input";
import { checkProgram, isProgram } from "./program-command";

/** What makes the library's bot that `spec` names, if it names one. */
export function builtInBot(
  spec: string,
  budget: SearchOptions = {},
): ((seed: number) => Bot) | undefined {
  const name = spec.toLowerCase();
  if (name === "random") return (seed) => randomBot({ seed });
  if (name === "greedy") return (seed) => greedyBot({ seed });
  if (name === "mcts") return (seed) => mctsBot({ ...budget, seed });
  const playouts = /^mcts:([1-9]\d{0,11})$/.exec(name)?.[1];
  return playouts ? (seed) => mctsBot({ playouts: Number(playouts), seed }) : undefined;
}

/** Refuses a bot that is neither built in nor a file, and keeps a module from being overwritten. */
export function checkBots(specs: readonly string[]): void {
  for (const spec of specs.filter(isProgram)) checkProgram(spec);
  for (const path of specs.filter((spec) => !builtInBot(spec) && !isProgram(spec))) {
    if (!existsSync(path)) {
      const reason = `bot ${show(path)} is unknown; expected random, greedy, mcts, mcts:PLAYOUTS, exec:COMMAND or the path of a module`;
      throw new InputError("unknown-bot", reason);
    }
    noteInput(path);
  }
}
