import { followLinks } from "./follow-links";
import { endProgress } from "./messages";
import { type Chunks, checkWritable, saveFile, writeToStream } from "./save-file";

/** Prints lines of a result. Text from a user or a file goes through `cleanText` first. */
export function print(...lines: string[]): void {
  endProgress();
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** Prints the one value of `--json`. A bigint becomes a decimal string. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item));
  // JSON leaves these controls raw, and a terminal acts on them.
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(json.replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escaped));
}

/** Whether a path means standard output, as `-` and /dev/stdout do. A bad path is refused. */
export function isStandardOutput(path: string | undefined): boolean {
  if (path === undefined || path === "-") return true;
  checkWritable(path);
  return followLinks(path) === 1;
}

/**
 * Writes to a file, whole or not at all, or to standard output for no path or `-`. Each chunk is
 * written before the next is asked for, so a producer may reuse its buffer.
 */
export async function writeOutput(
  path: string | undefined,
  content: string | Uint8Array | Chunks,
): Promise<void> {
  const chunks = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  if (path === undefined || path === "-") await writeToStream(process.stdout, chunks);
  else await saveFile(path, chunks);
  endProgress();
}
