// Random base games beside those of another build, such as an earlier release, in one run. Set
// GAMES_BASELINE to that build's apps/cli/dist/games.cjs.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as ours from "@games/carcassonne";
import { report } from "../../../tools/timing";

const ROUNDS = 60;
const WARM_UP_ROUNDS = 10;
const BATCH = 1000;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

function gamesPerCpuSecond({ playRandomGame }: typeof ours, round: number): number {
  const before = process.cpuUsage();
  for (let game = 0; game < BATCH; game++) playRandomGame({ seed: round * BATCH + game });
  const { user, system } = process.cpuUsage(before);
  return (BATCH * 1e6) / (user + system);
}

const command = process.env.GAMES_BASELINE;
if (command) {
  const path = resolve(command, "../../../../packages/carcassonne/dist/index.js");
  const theirs = await import(pathToFileURL(path).href);
  const ratios = Array.from(
    { length: ROUNDS },
    (_, round) => gamesPerCpuSecond(ours, round) / gamesPerCpuSecond(theirs, round),
  );
  const ratio = median(ratios.slice(WARM_UP_ROUNDS));
  report("random base games, over the baseline's speed", `${ratio.toFixed(2)} times`);
} else {
  report("random base games, over the baseline's speed", "skipped", "set GAMES_BASELINE");
}
