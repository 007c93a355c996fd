import type { Command } from "commander";
import { addAim } from "./aim";
import { addBest } from "./best";
import { addFit } from "./fit";
import { addGame } from "./game";
import { addPlay } from "./play";
import { addScore } from "./score";
import { addSimulate } from "./simulate";

export function addVerbs(game: Command): void {
  for (const add of [addScore, addGame, addFit, addSimulate, addAim, addBest, addPlay]) add(game);
}
