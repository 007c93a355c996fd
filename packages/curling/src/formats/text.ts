import { decodeText, type TextInput } from "@games/internal";

/** Decodes, and blanks what a paste brings along: Markdown's code fences and `//` comment lines. */
export function readText(input: TextInput, limit: number): string {
  return decodeText(input, limit).replace(/^(```|\/\/ ).*$/gm, "");
}
