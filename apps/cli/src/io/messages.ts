// Everything that goes to standard error.
import { cleanText, InputError, type OnProgress, plural } from "@games/internal";
import { colorsFor } from "./color";

const CLEAR_LINE = "\r\x1b[K";
const PROGRESS_DELAY_MS = 1000;
const TERMINAL_PROGRESS_MS = 200;
const LOG_PROGRESS_MS = 10_000;

let isProgressShown = false;
let reportedStatus = 0;

function write(line: string): void {
  endProgress();
  process.stderr.write(`${line}\n`);
}

export function note(message: string): void {
  write(cleanText(message));
}

/** Says how much of a batch was finished when it was cut short. */
export function noteStopped(done: number, total: number, noun: string): void {
  note(`stopped after ${done.toLocaleString("en")} of ${plural(total, noun)}`);
}

export function warn(warning: string | { message: string; line?: number | undefined }): void {
  const { message, line } = typeof warning === "string" ? { message: warning, line: 0 } : warning;
  const label = colorsFor(process.stderr).yellow("warning:");
  write(`${label} ${line ? `line ${line}: ` : ""}${cleanText(message)}`);
}

export function printError(message: string): void {
  write(`${colorsFor(process.stderr).red("error:")} ${cleanText(message)}`);
}

/** Reports one bad item of many. The verb goes on with the others, and then exits with 2. */
export function reportBadInput(message: string): void {
  printError(message);
  reportedStatus ||= 2;
}

/** An error's message, and the flag that would settle it. */
export function describeFailure(error: unknown, columnFlag = "--column"): string {
  if (!(error instanceof InputError)) return error instanceof Error ? error.message : String(error);
  const flags = Object.entries(error.columns ?? {}).map(
    (pair) => `${columnFlag} "${pair.join("=")}"`,
  );
  if (error.code === "not-unicode") flags.push("--encoding windows-1252");
  return flags.length > 0 ? `${error.message}, as in ${flags.join(" ")}` : error.message;
}

/** Bad input in one file of several, under that file's name. Any other error is thrown on. */
export function inFile(name: string, error: unknown, columnFlag?: string): InputError {
  if (!(error instanceof InputError)) throw error;
  return error.code === "bad-path"
    ? error
    : new InputError("bad-file", `${name}: ${describeFailure(error, columnFlag)}`);
}

/** Reports an error, and sets the exit status: 2 for bad input, and 1 for anything else. */
export function reportFailure(error: unknown): void {
  printError(describeFailure(error));
  if (process.env.GAMES_DEBUG) console.error(error);
  reportedStatus = error instanceof InputError ? reportedStatus || 2 : 1;
}

export function takeReportedStatus(): number {
  const status = reportedStatus;
  reportedStatus = 0;
  return status;
}

/** Returns a function to call as work goes on. It is silent for the first second, then throttled. */
export function startProgress(what: string): OnProgress {
  const { isTTY } = process.stderr;
  let due = performance.now() + PROGRESS_DELAY_MS;
  return (done, total) => {
    const now = performance.now();
    if (now < due) return;
    due = now + (isTTY ? TERMINAL_PROGRESS_MS : LOG_PROGRESS_MS);
    const line = `${what}: ${Math.floor((100 * done) / total)}%`;
    process.stderr.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
    isProgressShown = isTTY;
  };
}

/** Wipes the progress line, if there is one. Printing anything does so too. */
export function endProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}
