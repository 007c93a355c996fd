import type { Command } from "commander";
import { addMap } from "./map";

export function addVerbs(game: Command): void {
  addMap(game);
}
