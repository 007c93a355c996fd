import { InputError } from "./input-error";
import { plural } from "./numbers";
import { show } from "./show";

// Global in Node and in browsers, but in neither's types that a library may load.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A file's text, or its bytes in UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
export type TextInput = string | Uint8Array | ArrayBuffer;

const MOST_LINES = 2e6;

// Bytes 0x80 to 0x9f. Some Node releases decode "windows-1252" as Latin-1, which lacks them.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The error for an input past a reader's limit in bytes. */
export function tooLarge(limit: number): InputError {
  const size = limit >= 1e6 ? `${limit / 1e6} MB` : `${limit / 1e3} KB`;
  return new InputError("too-large", `the input is over the limit of ${size}; split it up`);
}

/** Refuses a text with over `most` of something that costs far more to read than its one byte. */
export function refuseCrowded(text: string, marks: string, most: number, noun: string): void {
  if (text.length <= most) return;
  let count = 0;
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (++count <= most) continue;
      const reason = `the input is over the limit of ${plural(most, noun)}; split it up`;
      throw new InputError("too-large", reason);
    }
  }
}

function decodeBytes(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]!);
  }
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
 * The first step of every reader: text with LF line ends, plain spaces and hyphen-minus, and no
 * byte-order mark. Line numbers and columns are kept. `limit` is in bytes, or characters of text.
 */
export function decodeText(input: TextInput, limit: number): string {
  const source = asTextOrBytes(input);
  if (source.length > limit) throw tooLarge(limit);
  const text = typeof source === "string" ? source : decodeBytes(source);
  if (text.includes("\0")) {
    throw new InputError("not-text", "the input is not text; save it as UTF-8 text or CSV");
  }
  for (const lineEnd of "\n\r") refuseCrowded(text, lineEnd, MOST_LINES, "line");
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replaceAll("\u2212", "-");
}

/**
 * A file of up to 20 MB as the text that the readers see, to show it in a form field. It takes
 * UTF-8, UTF-16 with a byte-order mark, and Windows-1252.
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
