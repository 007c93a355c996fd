import type { Command } from "commander";
import { addScore } from "./score";

export function addVerbs(game: Command): void {
  addScore(game);
}
