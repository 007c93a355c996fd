import { InputError } from "@games/internal";
import type { Match } from "./arena-game";

/** What a worker answers when given the index of a game. */
export type Outcome =
  | { readonly index: number; readonly scores: number[] }
  | { readonly message: string; readonly code: string | undefined };

/** Plays a match on worker threads. The results are in order, whichever thread played them. */
export async function playMatch(
  match: Match,
  games: number,
  jobs: number,
  onProgress: (done: number, total: number) => void,
): Promise<number[][]> {
  const { Worker } = await import("node:worker_threads");
  const script = new URL("./carcassonne-arena.worker.js", import.meta.url);
  const workers = Array.from(
    { length: Math.min(jobs, games) },
    () => new Worker(script, { workerData: match, stdout: true }),
  );
  const results: number[][] = new Array(games);
  let [started, done] = [0, 0];
  try {
    await new Promise<void>((resolve, reject) => {
      for (const worker of workers) {
        // Whatever a user's bot prints must stay out of the results.
        worker.stdout.on("data", (chunk) => process.stderr.write(chunk));
        worker.on("error", reject);
        worker.on("exit", () => reject(new Error("a bot stopped its thread in mid-game")));
        worker.on("message", (outcome: Outcome) => {
          if ("message" in outcome) {
            const { code, message } = outcome;
            return reject(code ? new InputError(code, message) : new Error(message));
          }
          results[outcome.index] = outcome.scores;
          onProgress(++done, games);
          if (started < games) worker.postMessage(started++);
          else if (done === games) resolve();
        });
        worker.postMessage(started++);
      }
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}
