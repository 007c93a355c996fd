// Work in a worker, so that the page never waits for it.
import { proxy, wrap } from "comlink";
import type { Outcome } from "./attempt";
import type { Api } from "./serve";

/** One of a worker's functions. */
export interface Task<Question, Value> {
  readonly name: string;
  startWorker(): Worker;
  /** The last answer, which outlives a look at another view. */
  last?: { readonly question: Question; readonly outcome: Outcome<Value> };
}

/** Gives the tasks of a worker that serves `Served`, by name. */
export function tasksOf<Served extends Api>(startWorker: () => Worker) {
  return <Name extends keyof Served & string>(
    name: Name,
  ): Task<Parameters<Served[Name]>[0], Awaited<ReturnType<Served[Name]>>> => ({
    name,
    startWorker,
  });
}

type Call = (name: string, question: unknown, report: (share: number) => void) => unknown;

/** Runs a task on one question at a time, in a worker that is kept warm between them. */
export class Runner<Question, Value> {
  private thread: { worker: Worker; call: Call; failed: Promise<never> } | undefined;
  private current: object | undefined;

  constructor(private readonly task: Task<Question, Value>) {}

  /** Stops any work under way, and starts this. It never resolves if it is stopped in its turn. */
  async run(question: Question, onProgress = (_share: number) => {}): Promise<Outcome<Value>> {
    this.stop();
    const turn = {};
    this.current = turn;
    this.thread ??= this.connect();
    const { call, failed } = this.thread;
    const report = proxy((share: number) => void (this.current === turn && onProgress(share)));
    const outcome = await Promise.race([call(this.task.name, question, report), failed]).catch(
      (error: Error) => {
        if (this.current === turn) this.endThread();
        return { problem: { message: `Something went wrong: ${error.message}`, code: "fault" } };
      },
    );
    if (this.current !== turn) return new Promise(() => {});
    this.current = undefined;
    return outcome as Outcome<Value>;
  }

  /** The libraries' loops never look up, so the only way to stop one is to end its thread. */
  stop(): void {
    if (this.current) this.close();
  }

  close(): void {
    this.endThread();
    this.current = undefined;
  }

  private connect() {
    const worker = this.task.startWorker();
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Error("the worker could not be loaded; reload the page"));
    });
    return { worker, call: wrap<Call>(worker), failed };
  }

  private endThread(): void {
    this.thread?.worker.terminate();
    this.thread = undefined;
  }
}
