// One worker process, as the pool sees it.
import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { InputError, plural } from "@games/internal";
import { startGuarded } from "../io/guard";
import { note } from "../io/messages";
import type { Order, Report, RiskyCall } from "./protocol";

// A worker that starts programs leads a process group, so that one signal ends them and all that
// they started. Windows has no groups; there, the system ends a worker's children along with it.
const HAS_GROUPS = process.platform !== "win32";
const STANDARD_ERROR = 2;
const PATIENCE_MS = 10_000;
const LAST_CHANCE_MS = 2000;
/** Node's options that describe how the parent's own script came, or would clash with it. */
const PARENTS_OWN = /^--(input-type|inspect)/;

interface Job {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress(share: number): void;
}

export class Worker {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  /** The process group that it leads, until that has been ended. */
  #group: number | undefined;
  #setup: unknown;
  #job: Job | undefined;
  #call: RiskyCall | undefined;
  #timer: NodeJS.Timeout | undefined;
  #hasComplained = false;

  constructor(script: string, setup: unknown, { startsPrograms }: { startsPrograms: boolean }) {
    this.#setup = setup;
    const path = fileURLToPath(new URL(`./${script}.worker.js`, import.meta.url));
    const execArgv = process.execArgv.some((option) => PARENTS_OWN.test(option)) ? [] : undefined;
    const detached = startsPrograms && HAS_GROUPS;
    // It shares the input, so a bot may ask a person. Whatever it prints goes to standard error.
    const start = () =>
      fork(path, {
        stdio: ["inherit", STANDARD_ERROR, STANDARD_ERROR, "ipc"],
        execArgv,
        detached,
      });
    this.#child = startGuarded(start, { leadsGroup: detached });
    if (detached) this.#group = this.#child.pid;
    this.#child.on("exit", () => this.#killGroup());
    this.#child.on("message", (report) => this.#receive(report as Report));
    this.#child.on("error", (error) => this.#job?.reject(error));
    this.#ended = new Promise((resolve) => {
      // Unlike "exit", this comes after the last message.
      this.#child.on("close", (status, signal) => {
        const subject = this.#call?.subject ?? "a worker";
        const how = signal ?? `exit status ${status}`;
        this.#job?.reject(new Error(`${subject} ended its process (${how}) without an answer`));
        resolve();
      });
    });
  }

  run(index: number, input: unknown, onProgress: (share: number) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#job = { resolve, reject, onProgress };
      this.#child.send({ setup: this.#setup, index, input } satisfies Order);
      this.#setup = undefined;
    });
  }

  /** Lets it end by itself, so that a bot's exit handlers run. */
  async finish(): Promise<void> {
    this.#timer = setTimeout(() => this.kill(), LAST_CHANCE_MS);
    this.#child.send("finish" satisfies Order);
    await this.#ended;
  }

  kill(): void {
    clearTimeout(this.#timer);
    this.#child.removeAllListeners("message").kill("SIGKILL");
    this.#killGroup();
  }

  /** Only once, since the number of an empty group may be given to another. */
  #killGroup(): void {
    try {
      if (this.#group !== undefined) process.kill(-this.#group, "SIGKILL");
    } catch {
      // Nobody is left in it.
    }
    this.#group = undefined;
  }

  #receive(report: Report): void {
    if (report.type === "result") this.#job?.resolve(report.result);
    else if (report.type === "progress") this.#job?.onProgress(report.share);
    else if (report.type === "enter") this.#watch(report.call);
    else if (report.type === "leave") this.#watch(undefined);
    else if (report.type === "error") {
      const { code, message } = report;
      this.#job?.reject(code ? new InputError(code, message) : new Error(message));
    }
  }

  #watch(call: RiskyCall | undefined): void {
    clearTimeout(this.#timer);
    this.#call = call;
    if (!call) return;
    const { subject, limitMs } = call;
    const advice = call.advice ? ` (${call.advice})` : "";
    if (limitMs !== undefined) {
      const message = `${subject} gave no answer in ${plural(limitMs, "millisecond")}${advice}`;
      this.#timer = setTimeout(() => this.#job?.reject(new Error(message)), limitMs);
    } else if (!this.#hasComplained) {
      this.#timer = setTimeout(() => {
        this.#hasComplained = true;
        note(
          `${subject} has not answered in ${PATIENCE_MS / 1000} seconds; still waiting${advice}`,
        );
      }, PATIENCE_MS);
    }
  }
}
