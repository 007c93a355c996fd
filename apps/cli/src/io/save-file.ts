import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError } from "@games/internal";
import { fileError } from "./file-error";
import { isInput } from "./input";

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const SIGNAL_CHECK_MS = 50;

/** Refuses a path that cannot or must not be written. Call it before long work, to fail early. */
export function checkWritable(path: string): BigIntStats | undefined {
  try {
    const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (existing && isInput(existing)) {
      throw new InputError("overwrites-input", `${path} is the input; choose another output name`);
    }
    if (existing ? existing.isDirectory() : /[\\/]$|^$/.test(path)) {
      throw new InputError("bad-path", `cannot write "${path}": expected a file, not a folder`);
    }
    accessSync(existing ? path : dirname(path), constants.W_OK);
    return existing;
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

async function writeChunks(descriptor: number, chunks: Chunks): Promise<void> {
  try {
    let lastTurn = performance.now();
    for await (const chunk of chunks) {
      writeFileSync(descriptor, chunk);
      // A signal's handler runs only when the event loop gets a turn.
      if (performance.now() - lastTurn < SIGNAL_CHECK_MS) continue;
      await nextTurn();
      lastTurn = performance.now();
    }
  } finally {
    closeSync(descriptor);
  }
}

async function replaceFile(path: string, chunks: Chunks, mode?: number): Promise<void> {
  const temporary = join(dirname(path), `.games-${Math.random().toString(36).slice(2)}.tmp`);
  const cleanUp = () => {
    rmSync(temporary, { force: true });
    for (const signal of SIGNALS) process.off(signal, abandon);
  };
  const abandon = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, abandon);
  try {
    await writeChunks(openSync(temporary, "wx", mode), chunks);
    // Two turns pass a whole poll phase, so a signal that came during the write is not lost.
    await nextTurn();
    await nextTurn();
    renameSync(temporary, path);
  } finally {
    cleanUp();
  }
}

/** Writes under a temporary name and then renames, so a failure or Ctrl-C leaves an old file whole. */
export async function saveFile(path: string, chunks: Chunks): Promise<void> {
  const existing = checkWritable(path);
  try {
    if (!existing) await replaceFile(path, chunks);
    else if (existing.isFile())
      await replaceFile(realpathSync(path), chunks, Number(existing.mode));
    // A device or a named pipe must not be replaced.
    else await writeChunks(openSync(path, "w"), chunks);
  } catch (error) {
    throw fileError(error, "write", path);
  }
}
