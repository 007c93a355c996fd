import type { Command } from "commander";
import { addBoard } from "./board";

export function addVerbs(game: Command): void {
  addBoard(game);
}
