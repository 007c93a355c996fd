// A file that grows by a finished piece at a time, so that it keeps all that was done however the
// command ends.
import {
  type BigIntStats,
  closeSync,
  fstatSync,
  ftruncateSync,
  openSync,
  writeFileSync,
} from "node:fs";
import { InputError } from "@games/internal";
import { makeOutputBlocking } from "./blocking";
import { fileError } from "./file-error";
import { followLinks } from "./follow-links";
import { endProgress, reportFailure } from "./messages";
import { isStandardOutput } from "./output";
import { checkWritable, isReplaceable, replaceAndKeepOpen } from "./save-file";

export interface GrowingFile {
  readonly isStandardOutput: boolean;
  /** Adds whole lines. If that fails it is reported, nothing more is added, and the work goes on. */
  add(lines: string): void;
  close(): void;
}

const STANDARD_OUTPUT: GrowingFile = {
  isStandardOutput: true,
  add(lines) {
    endProgress();
    process.stdout.write(lines);
  },
  close() {},
};

function appendWholeOrNothing(descriptor: number, lines: string): void {
  const before = fstatSync(descriptor, { bigint: true });
  try {
    writeFileSync(descriptor, lines);
  } catch (error) {
    if (before.isFile()) ftruncateSync(descriptor, Number(before.size));
    throw error;
  }
}

function growOnDisk(
  path: string,
  target: string | number,
  old: BigIntStats | undefined,
): GrowingFile {
  let descriptor: number | undefined;
  let hasFailed = false;
  return {
    isStandardOutput: false,
    add(lines) {
      if (hasFailed) return;
      try {
        if (descriptor === undefined && isReplaceable(target, old)) {
          descriptor = replaceAndKeepOpen(target, lines, old);
        } else {
          descriptor ??= openSync(path, "a");
          appendWholeOrNothing(descriptor, lines);
        }
      } catch (error) {
        hasFailed = true;
        reportFailure(fileError(error, "write", path));
      }
    },
    close() {
      if (descriptor !== undefined) closeSync(descriptor);
    },
  };
}

/**
 * Tries the path, or takes standard output for `-`. An old file stays whole until the first piece
 * replaces it; with `refuseOld`, one that holds anything is refused for the reason given.
 */
export function openGrowingFile(path: string, refuseOld?: string): GrowingFile {
  if (isStandardOutput(path)) {
    makeOutputBlocking();
    return STANDARD_OUTPUT;
  }
  const old = checkWritable(path);
  const target = followLinks(path);
  if (refuseOld && old?.size && isReplaceable(target, old)) {
    throw new InputError("file-exists", refuseOld);
  }
  return growOnDisk(path, target, old);
}
