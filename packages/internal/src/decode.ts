import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { refuseFileKind } from "./file-kind";
import { InputError } from "./input-error";
import { plural } from "./numbers";
import { show } from "./show";

// Global in Node and in browsers, but in neither's types that a library may load.
declare const TextDecoder: Decoder;

type Decoder = new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A file's text, or its bytes in UTF-8, or in UTF-16 with a byte-order mark. */
export type TextInput = string | Uint8Array | ArrayBuffer;

const MOST_LINES = 2e6;

/** The error for something that is past a limit, and can be split. */
export function overLimit(noun: string, limit: string): InputError {
  return new InputError("too-large", `the ${noun} is over the limit of ${limit}; split it up`);
}

/** The error for an input past a reader's limit in bytes. */
export function tooLarge(limit: number): InputError {
  const size = limit >= 1e6 ? `${limit / 1e6} MB` : `${limit / 1e3} KB`;
  return overLimit("input", size);
}

/** Refuses a text with over `most` of something that costs far more to read than its one byte. */
export function refuseCrowded(text: string, marks: string, most: number, noun: string): void {
  if (text.length <= most) return;
  let count = 0;
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (++count > most) throw overLimit("input", plural(most, noun));
    }
  }
}

/** The text of some bytes, or else the first line that has none in that encoding. */
export function decodeStrictly(
  bytes: Uint8Array,
  encoding: string,
  With = TextDecoder,
): string | number {
  try {
    return new With(encoding, { fatal: true }).decode(bytes);
  } catch {
    const marked = new With(encoding).decode(bytes);
    return (
      marked
        .slice(0, marked.indexOf("\ufffd"))
        .replace(/\r\n|\r/g, "\n")
        .replace(/[^\n]+/g, "").length + 1
    );
  }
}

/** For a look at a file's start: what is not Unicode is marked, and not refused. */
export function decodeLoosely(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

/** Other bytes than Unicode are ambiguous: the same ones spell Dvořák and Dvoøák. */
export function decodeUnicode(bytes: Uint8Array): string {
  const text = decodeStrictly(bytes, getBOMEncoding(bytes) ?? "utf-8");
  if (typeof text === "string") return text;
  const reason = "the text is not UTF-8; save it as UTF-8, or name its encoding";
  throw new InputError("not-unicode", reason, { line: text, field: "encoding" });
}

/** Text with LF line ends, plain spaces and hyphen-minus, and no byte-order mark. */
export function tidyText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replaceAll("\u2212", "-");
}

function asTextOrBytes(input: TextInput): string | Uint8Array {
  if (typeof input === "string") return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  throw new InputError("wrong-type", `the input is ${show(input)}; expected text or bytes`);
}

/**
 * The first step of every reader: tidy text, with its line numbers and columns kept. `limit` is in
 * bytes, or characters of text.
 */
export function decodeText(input: TextInput, limit: number): string {
  const source = asTextOrBytes(input);
  if (typeof source !== "string") refuseFileKind(source);
  if (source.length > limit) throw tooLarge(limit);
  const text = typeof source === "string" ? source : decodeUnicode(source);
  if (text.includes("\0")) {
    const reason = "the input is not text, or is UTF-16 with no byte-order mark; save it as UTF-8";
    throw new InputError("not-text", reason);
  }
  for (const lineEnd of "\n\r") refuseCrowded(text, lineEnd, MOST_LINES, "line");
  return tidyText(text);
}

/**
 * A file of up to 20 MB as the text that the readers see, to show it in a form field. It takes
 * UTF-8, and UTF-16 with a byte-order mark.
 *
 * @param input The file's bytes, or its text.
 */
export function readText(input: TextInput): string {
  return decodeText(input, 20e6);
}

/** The lines of decoded text that are not blank, one at a time. */
export function* filledLines(text: string): Iterable<{ content: string; line: number }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const content = text.slice(start, end);
    if (content.trim()) yield { content, line };
    start = end + 1;
  }
}
