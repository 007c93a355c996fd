import { decodeText, InputError, plural, type TextInput } from "@games/internal";

// A bad record costs far more than its few bytes, so their number has a limit of its own.
const MOST_RECORDS = 100_000;

/** Decodes, and blanks what a paste brings along: Markdown's code fences and `//` comment lines. */
export function readText(input: TextInput, limit: number): string {
  return decodeText(input, limit).replace(/^(```|\/\/ ).*$/gm, "");
}

export function refuseTooMany(count: number, record: string): void {
  if (count <= MOST_RECORDS) return;
  const reason = `the input is over the limit of ${plural(MOST_RECORDS, record)}; split it up`;
  throw new InputError("too-large", reason);
}
