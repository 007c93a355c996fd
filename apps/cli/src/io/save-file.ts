import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@games/internal";
import { fileError } from "./file-error";
import { followLinks } from "./follow-links";
import { isInput } from "./input";
import { heedSignals, heedSignalsNowAndThen, withCleanUp } from "./interruption";

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const PRIVATE = 0o600;
const PERMISSIONS = 0o7777n;
const UNCHANGED = -1;

/** A device, a named pipe or a file that the shell has opened must not be replaced or emptied. */
export function isReplaceable(
  target: string | number,
  old: BigIntStats | undefined,
): target is string {
  return typeof target === "string" && (!old || old.isFile());
}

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
    const target = followLinks(path);
    if (typeof target === "string" && existing) accessSync(path, constants.W_OK);
    if (isReplaceable(target, existing)) accessSync(dirname(target), constants.W_OK);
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

/** Each chunk is written before the next is asked for, so a producer may reuse its buffer. */
export async function writeToStream(stream: NodeJS.WriteStream, chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    await new Promise<void>((resolve, reject) => {
      stream.write(chunk, (error) => {
        // The stream's error event comes first, and ends the command quietly on a closed pipe.
        if (error) setImmediate(reject, error);
        else resolve();
      });
    });
  }
}

async function writeToDescriptor(descriptor: number, chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    writeFileSync(descriptor, chunk);
    await heedSignalsNowAndThen();
  }
}

async function closing(descriptor: number, use: (descriptor: number) => Promise<void>) {
  try {
    await use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** As far as this user may: only root gives a file away, and some disks keep no owner or mode. */
function copyOwnerAndMode(descriptor: number, { uid, gid, mode }: BigIntStats): void {
  const changes = [
    () => fchownSync(descriptor, UNCHANGED, Number(gid)),
    () => fchownSync(descriptor, Number(uid), UNCHANGED),
    () => fchmodSync(descriptor, Number(mode & PERMISSIONS)),
  ];
  for (const change of changes) {
    try {
      change();
    } catch {}
  }
}

function temporaryBeside(path: string): string {
  return join(dirname(path), `.games-${Math.random().toString(36).slice(2)}.tmp`);
}

/** Puts a file with this text in an old one's place, and gives a descriptor that adds to it. */
export function replaceAndKeepOpen(
  path: string,
  text: string,
  old: BigIntStats | undefined,
): number {
  const temporary = temporaryBeside(path);
  const descriptor = openSync(temporary, "wx", old && PRIVATE);
  try {
    writeFileSync(descriptor, text);
    if (old) copyOwnerAndMode(descriptor, old);
    renameSync(temporary, path);
    return descriptor;
  } catch (error) {
    closeSync(descriptor);
    rmSync(temporary);
    throw error;
  }
}

function replaceFile(path: string, chunks: Chunks, old: BigIntStats | undefined): Promise<void> {
  const temporary = temporaryBeside(path);
  const write = async () => {
    await closing(openSync(temporary, "wx", old && PRIVATE), async (descriptor) => {
      await writeToDescriptor(descriptor, chunks);
      if (old) copyOwnerAndMode(descriptor, old);
    });
    await heedSignals();
    renameSync(temporary, path);
  };
  return withCleanUp(write, () => rmSync(temporary, { force: true }));
}

/** Writes under a temporary name and then renames, so a failure or Ctrl-C leaves an old file whole. */
export async function saveFile(path: string, chunks: Chunks): Promise<void> {
  const existing = checkWritable(path);
  try {
    const target = followLinks(path);
    if (target === 1) await writeToStream(process.stdout, chunks);
    else if (target === 2) await writeToStream(process.stderr, chunks);
    else if (isReplaceable(target, existing)) await replaceFile(target, chunks, existing);
    else await closing(openSync(path, "a"), (descriptor) => writeToDescriptor(descriptor, chunks));
  } catch (error) {
    throw fileError(error, "write", path);
  }
}
