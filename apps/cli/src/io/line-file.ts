// A file that grows a line at a time, so that it keeps all that was done however the command ends.
import { closeSync, openSync, writeFileSync } from "node:fs";
import { InputError } from "@games/internal";
import { fileError } from "./file-error";
import { followLinks } from "./follow-links";
import { print } from "./output";
import { checkWritable } from "./save-file";

export interface LineFile {
  readonly isStandardOutput: boolean;
  add(line: string): void;
  close(): void;
}

const STANDARD_OUTPUT: LineFile = { isStandardOutput: true, add: print, close() {} };

function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

/** Opens a new or empty file, or standard output for `-`. A file with anything in it is refused. */
export function openLineFile(path: string): LineFile {
  if (path === "-") return STANDARD_OUTPUT;
  const existing = checkWritable(path);
  const target = followLinks(path);
  if (target === 1) return STANDARD_OUTPUT;
  if (typeof target === "string" && existing?.isFile() && existing.size > 0) {
    const reason = `${path} already exists; choose another name, remove it, or add to it with --save - >> ${path}`;
    throw new InputError("file-exists", reason);
  }
  const descriptor = writing(path, () => openSync(path, "a"));
  return {
    isStandardOutput: false,
    add: (line) => writing(path, () => writeFileSync(descriptor, `${line}\n`)),
    close: () => closeSync(descriptor),
  };
}
