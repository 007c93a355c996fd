// A running program that is sent lines of JSON, and answers a question with a line.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { InputError, show } from "@games/internal";

const LONGEST_ANSWER = 1e6;
/** A program's exit and the end of its output come in either order, and one may never come. */
const LAST_WORDS_MS = 500;

const START_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: "was not found; a program in this folder needs ./ and a path with spaces needs quotes",
  EACCES: "may not be run; make it executable, or put its interpreter first, as in python3 bot.py",
};

type Child = ChildProcessByStdio<Writable, Readable, null>;

export class ProgramProcess {
  readonly #child: Child;
  readonly #exited: Promise<void>;
  #unread = "";
  #hasAnswered = false;
  /** Why no more lines will come. */
  #failure: Error | undefined;
  #wake = () => {};

  static async start([program, ...args]: readonly string[]): Promise<ProgramProcess> {
    // Python holds back what it prints to a pipe, which would look like a bot that never answers.
    const env = { PYTHONUNBUFFERED: "1", ...process.env };
    try {
      const child = spawn(program!, args, { stdio: ["pipe", "pipe", "inherit"], env });
      await once(child, "spawn");
      return new ProgramProcess(child);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      const reason = START_FAILURES[code] ?? `gave the error ${message}`;
      throw new InputError("bad-bot", `it cannot be started: "${program}" ${reason}`);
    }
  }

  private constructor(child: Child) {
    this.#child = child;
    // One that has stopped reading is found out when it is next asked.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#receive(text));
    const endSoon = () => setTimeout(() => this.#end(), LAST_WORDS_MS).unref();
    child.stdout.on("end", endSoon);
    child.on("exit", endSoon).on("close", () => this.#end());
    this.#exited = new Promise((resolve) => child.on("exit", () => resolve()));
  }

  tell(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Sends a message, and gives the next line that is not blank. */
  async ask(message: object): Promise<string> {
    // Taken as the answer, a spare line would put all later answers a turn behind.
    if (this.#hasAnswered && this.#unread.trim()) {
      const reason = `it printed ${show(this.#unread.trim())} without being asked; expected one line for each turn, and anything else on standard error`;
      throw new InputError("bad-answer", reason);
    }
    this.tell(message);
    for (;;) {
      const text = this.#unread.trimStart();
      const end = text.indexOf("\n");
      if (end >= 0) {
        this.#unread = text.slice(end + 1);
        this.#hasAnswered = true;
        return text.slice(0, end).trimEnd();
      }
      if (this.#failure) throw this.#failure;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  /** Closes its input, and gives it some time to end. Resolves to whether it did so by itself. */
  async close(graceMs: number): Promise<boolean> {
    const child = this.#child;
    child.stdin.end();
    child.stdout.removeAllListeners("data");
    const timer = setTimeout(() => child.kill("SIGKILL"), graceMs);
    await this.#exited;
    clearTimeout(timer);
    child.stdout.destroy();
    return !child.killed;
  }

  #receive(text: string): void {
    this.#unread += text;
    if (this.#unread.length > LONGEST_ANSWER) {
      this.#child.stdout.pause();
      const reason = "it printed over a megabyte; expected one short line for each turn";
      this.#failure ??= new InputError("bad-answer", reason);
    }
    this.#wake();
  }

  #end(): void {
    const { exitCode, signalCode } = this.#child;
    const how = signalCode ?? (exitCode === null ? undefined : `exit status ${exitCode}`);
    const what = how ? `ended (${how})` : "closed its output";
    const unfinished = this.#unread.trim() && `; ${show(this.#unread.trim())} lacks a newline`;
    this.#failure ??= new Error(`it ${what} without an answer${unfinished}`);
    this.#wake();
  }
}
