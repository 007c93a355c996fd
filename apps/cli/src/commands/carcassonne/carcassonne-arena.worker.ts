import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "@games/internal";
import { type Match, playMatchGame } from "./arena-game";
import type { Outcome } from "./arena-pool";
import { loadBots } from "./load-bot";

const match: Match = workerData;
const makers = await loadBots(match.bots, match.budget);

function playNext(index: number): Promise<Outcome> {
  return playMatchGame(match, makers, index).then(
    (scores) => ({ index, scores }),
    // An error loses its class on the way to the main thread.
    (error) => ({
      message: error.message,
      code: error instanceof InputError ? error.code : undefined,
    }),
  );
}

parentPort!.on("message", async (index: number) => parentPort!.postMessage(await playNext(index)));
