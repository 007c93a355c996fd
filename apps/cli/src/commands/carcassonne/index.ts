import type { Command } from "commander";
import { addArena } from "./arena";
import { addEnv } from "./env/index";
import { addHint } from "./hint";
import { addMap } from "./map";
import { addPlay } from "./play";
import { addReplay } from "./replay";
import { addReview } from "./review";

export function addVerbs(game: Command): void {
  for (const addVerb of [addMap, addReplay, addPlay, addHint, addReview, addArena, addEnv])
    addVerb(game);
}
