// `pnpm train GAME`: makes a game's model again.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { trainBackgammon } from "./backgammon/train";
import { trainCarcassonne } from "./carcassonne/train";
import { fitOdds } from "./curling/fit-odds";
import { trainCurling } from "./curling/train";

const USAGE = `usage: pnpm train curling [options]       the model that forecasts an end
       pnpm train carcassonne [options]   the expert's evaluation, from self-play alone
       pnpm train backgammon [options]    the engine's networks, from the teacher in the reference data
       pnpm train curling-odds            the terms of the win probability, which it prints
  --seed N    the seed of the run (default: 1, which makes the shipped model)
  --rounds N  train for so many rounds
  --fresh     start again, though there is a checkpoint
  --data DIR  the reference data, for real ends and games and the teacher (default: ../shared)
  --no-data   let curling learn from self-play alone`;

function wholeNumber(flag: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Error(`--${flag} is "${text}"; expected a whole number from 1`);
}

function dataFolder(given: string | undefined, game: string): string {
  // pnpm runs a script at the root, but a path that the user typed is from where they are.
  const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : resolve("../shared");
  if (existsSync(resolve(folder, game))) return folder;
  throw new Error(`${folder} has no folder ${game}; give --data DIR`);
}

function chosenJob(): () => unknown {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: "string" },
      rounds: { type: "string" },
      fresh: { type: "boolean" },
      data: { type: "string" },
      "no-data": { type: "boolean" },
    },
  });
  if (positionals.join() === "curling-odds") {
    const data = dataFolder(values.data, "curling");
    return () => fitOdds(data);
  }
  const run = {
    seed: wholeNumber("seed", values.seed ?? "1"),
    rounds: values.rounds === undefined ? undefined : wholeNumber("rounds", values.rounds),
    isFresh: values.fresh ?? false,
  };
  if (positionals.join() === "carcassonne") return () => trainCarcassonne(run);
  if (positionals.join() === "backgammon") {
    const data = dataFolder(values.data, "backgammon");
    return () => trainBackgammon(run, data);
  }
  if (positionals.join() !== "curling") throw new Error("name what to train");
  const data = values["no-data"] ? undefined : dataFolder(values.data, "curling");
  return () => trainCurling({ ...run, data });
}

let job: () => unknown;
try {
  job = chosenJob();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
await job();
