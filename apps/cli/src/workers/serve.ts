// A worker's side of the pool.
import { InputError, type OnProgress, show } from "@games/internal";
import type { Order, Report, RiskyCall } from "./protocol";

/** After its last job, a worker has this long to finish what a user's code left pending. */
const GRACE_MS = 250;

type Job<Result, Input> = (
  index: number,
  onProgress: OnProgress,
  input: Input,
) => Result | Promise<Result>;

let riskyCall: RiskyCall | undefined;

function send(report: Report): Promise<void> {
  return new Promise((resolve) => process.send!(report, () => resolve()));
}

function messageOf(error: unknown): string {
  if (process.env.GAMES_DEBUG) console.error(error);
  return error instanceof Error ? error.message : show(error);
}

function sendError(error: unknown): Promise<void> {
  const code = error instanceof InputError ? error.code : undefined;
  return send({ type: "error", message: messageOf(error), code });
}

function failure(subject: string, error: unknown): Error {
  const message = `${subject} failed: ${messageOf(error)}`;
  return error instanceof InputError ? new InputError(error.code, message) : new Error(message);
}

/** Runs someone else's code. Whatever way it fails, the pool's error names the call's subject. */
export async function callRisky<Result>(
  call: RiskyCall,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  riskyCall = call;
  // Awaited, since the work may never give this process another turn.
  await send({ type: "enter", call });
  try {
    return await work();
  } catch (error) {
    throw failure(call.subject, error);
  } finally {
    riskyCall = undefined;
    await send({ type: "leave" });
  }
}

function reportFailuresOutsideJobs(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  process.on("uncaughtException", (error) => {
    void sendError(failure(riskyCall?.subject ?? "work in the background", error));
  });
  process.once("beforeExit", () => {
    if (!riskyCall) return;
    const reason = "can never answer: it waits for a promise that nothing is left to settle";
    void send({ type: "error", message: `${riskyCall.subject} ${reason}` });
  });
}

/** The whole of a `NAME.worker.ts`. `prepare` runs once, and gives the function that does a job. */
export function serveJobs<Setup, Result, Input = undefined>(
  prepare: (setup: Setup) => Job<Result, Input> | Promise<Job<Result, Input>>,
): void {
  let job: Job<Result, Input> | undefined;
  const onProgress: OnProgress = (done, total) => send({ type: "progress", share: done / total });
  reportFailuresOutsideJobs();
  process.on("disconnect", () => process.exit(0));
  process.on("message", async (order: Order) => {
    // With the channel out of the count, an empty event loop shows that a job cannot end.
    process.channel?.unref();
    if (order === "finish") return void setTimeout(() => process.exit(0), GRACE_MS).unref();
    try {
      job ??= await prepare(order.setup as Setup);
      const result = await job(order.index, onProgress, order.input as Input);
      process.channel?.ref();
      await send({ type: "result", result });
    } catch (error) {
      process.channel?.ref();
      await sendError(error);
    }
  });
}
