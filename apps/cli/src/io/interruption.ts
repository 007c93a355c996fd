// What must be undone if the command is stopped in mid-work: temporary files, and workers.
import { setImmediate as nextTurn } from "node:timers/promises";
import { makeOutputBlocking } from "./blocking";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HEEDING_MS = 50;

const cleanUps = new Set<() => void>();
let isWatching = false;
let lastHeeded = 0;

function cleanUpAll(): void {
  for (const cleanUp of cleanUps) cleanUp();
  cleanUps.clear();
}

function setWatching(wanted: boolean): void {
  if (wanted === isWatching) return;
  isWatching = wanted;
  const method = wanted ? "on" : "off";
  for (const signal of SIGNALS) process[method](signal, dieOf);
  process[method]("exit", cleanUpAll);
}

function dieOf(signal: NodeJS.Signals): void {
  // A clean-up may print what was finished.
  makeOutputBlocking();
  cleanUpAll();
  setWatching(false);
  process.kill(process.pid, signal);
}

/**
 * Does `work` and then `cleanUp`, which also runs if a signal or `process.exit` comes first. The
 * handlers stay until the command ends, since taking one off loses a signal that is on its way.
 */
export async function withCleanUp<Result>(
  work: () => Promise<Result>,
  cleanUp: () => void,
): Promise<Result> {
  setWatching(true);
  cleanUps.add(cleanUp);
  try {
    return await work();
  } finally {
    if (cleanUps.delete(cleanUp)) cleanUp();
  }
}

/** Lets a signal that came during synchronous work be handled. Two turns pass a whole poll phase. */
export async function heedSignals(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/** For a loop of synchronous steps, which calls it after each. */
export async function heedSignalsNowAndThen(): Promise<void> {
  if (performance.now() - lastHeeded < HEEDING_MS) return;
  await heedSignals();
  lastHeeded = performance.now();
}

/** Ends a command. Signals act as they did before it, unless another command is still at work. */
export async function stopWatching(): Promise<void> {
  if (!isWatching) return;
  await heedSignals();
  if (cleanUps.size === 0) setWatching(false);
}
