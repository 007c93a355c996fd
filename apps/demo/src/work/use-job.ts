import { proxy, type Remote, wrap } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Outcome } from "./attempt";

export interface JobState<Value> {
  readonly status: "idle" | "running" | "done" | "cancelled";
  /** From 0 to 1, if the work can tell. */
  readonly progress?: number;
  /** The last outcome, which stays while the next is worked out. */
  readonly outcome?: Outcome<Value> | undefined;
}

type Work<Api, Value> = (
  api: Remote<Api>,
  onProgress: (share: number) => void,
) => Promise<Outcome<Value>>;

export interface Job<Api, Value> extends JobState<Value> {
  /** Stops any work under way, and starts this. It never resolves if it is stopped in its turn. */
  run(work: Work<Api, Value>): Promise<Outcome<Value>>;
  cancel(): void;
  /** Cancels, and forgets the outcome. */
  reset(): void;
}

function createRunner<Api, Value>(
  startWorker: () => Worker,
  setState: (change: (old: JobState<Value>) => JobState<Value>) => void,
) {
  let thread: { worker: Worker; api: Remote<Api>; failed: Promise<never> } | undefined;
  let current: Work<Api, Value> | undefined;

  function connect() {
    const worker = startWorker();
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Error("the worker could not be loaded; reload the page"));
    });
    return { worker, api: wrap<Api>(worker), failed };
  }

  function endThread(): void {
    thread?.worker.terminate();
    thread = undefined;
  }

  function dispose(): void {
    endThread();
    current = undefined;
  }

  // The libraries' loops never look up, so the only way to stop one is to end its thread.
  function stop(status: "idle" | "cancelled"): void {
    if (current) dispose();
    setState(() => ({ status }));
  }

  async function run(work: Work<Api, Value>): Promise<Outcome<Value>> {
    if (current) dispose();
    current = work;
    thread ??= connect();
    setState(({ outcome }) => ({ status: "running", outcome }));
    const onProgress = proxy((progress: number) => {
      if (current === work) setState((old) => ({ ...old, progress }));
    });
    const outcome = await Promise.race([work(thread.api, onProgress), thread.failed]).catch(
      (error: Error): Outcome<Value> => {
        if (current === work) endThread();
        return { problem: `Something went wrong: ${error.message}` };
      },
    );
    if (current !== work) return new Promise(() => {});
    current = undefined;
    setState(() => ({ status: "done", outcome }));
    return outcome;
  }

  return { run, dispose, cancel: () => stop("cancelled"), reset: () => stop("idle") };
}

/** One piece of work at a time in a worker, which is kept warm between them. */
export function useJob<Api, Value>(startWorker: () => Worker): Job<Api, Value> {
  const [state, setState] = useState<JobState<Value>>({ status: "idle" });
  const runner = useMemo(() => createRunner<Api, Value>(startWorker, setState), [startWorker]);
  useEffect(() => runner.dispose, [runner]);
  return { ...state, ...runner };
}
