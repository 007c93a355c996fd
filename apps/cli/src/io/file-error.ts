import { InputError } from "@games/internal";

// What the user can mend by naming another path.
const BAD_PATHS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EISDIR: "it is a folder",
  EEXIST: "a file of that name is in the way",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links form a loop",
};

/** A system error in plain words, about the path that the user gave. Other errors pass through. */
export function fileError(error: unknown, action: "read" | "write", path: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const failure = `cannot ${action} ${path}`;
  if (BAD_PATHS[code]) return new InputError("bad-path", `${failure}: ${BAD_PATHS[code]}`);
  return new Error(`${failure}: ${code === "ENOSPC" ? "the disk is full" : message}`);
}
