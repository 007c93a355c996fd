// A link is `#/PAGE?v=1&FIELD=TEXT&…`. Every field is text as it was typed, so a bad value reaches
// its form field and gets its message there. A long one is `FIELD.z=`, zlib data in base64url.

import { fromUint8Array, toUint8Array } from "js-base64";
import { lastOf } from "../work/last-of";

export type Fields = Readonly<Record<string, string>>;

export interface Link {
  readonly path: string;
  /** Undefined for a bare address, which opens the page's last work. */
  readonly fields: Fields | undefined;
  /** What could not be read, by field. */
  readonly damage: Fields;
}

const VERSION = "1";
const PACKED = ".z";
const LONGEST_PLAIN = 400;
// Room for the largest file that a page opens.
const LARGEST_UNPACKED = 28e6;
// Firefox refuses an address of over 1 MB.
const LONGEST_LINK = 1_000_000;

function pathOf(hash: string): string {
  return hash.split("?", 1)[0]!.replace(/^#?\/?|\/$/g, "");
}

// A file stays the same while its other fields change.
const lastPacked = lastOf<Promise<string | undefined>>();

async function pack(text: string): Promise<string | undefined> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return bytes.length < LONGEST_LINK ? fromUint8Array(bytes, true) : undefined;
}

async function unpack(packed: string): Promise<string> {
  const bytes = toUint8Array(packed) as Uint8Array<ArrayBuffer>;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST_UNPACKED) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(limit)).text();
}

/** Undefined if the fields are too large for an address. */
export async function encodeLink(path: string, fields: Fields): Promise<string | undefined> {
  const query = new URLSearchParams({ v: VERSION });
  for (const [name, text] of Object.entries(fields)) {
    const isPlain = text.length <= LONGEST_PLAIN;
    const value = isPlain ? text : await lastPacked([text], () => pack(text));
    if (value === undefined) return undefined;
    query.set(isPlain ? name : name + PACKED, value);
  }
  // These are legal in a fragment, and keep an XGID or a list of stones readable.
  const hash = `#/${path}?${String(query).replace(/%(2C|2F|3A|3B)/g, decodeURIComponent)}`;
  return hash.length <= LONGEST_LINK ? hash : undefined;
}

export async function decodeLink(hash: string): Promise<Link> {
  const path = pathOf(hash);
  const query = new URLSearchParams(/\?(.*)/s.exec(hash)?.[1]);
  if (String(query) === "") return { path, fields: undefined, damage: {} };
  const fields: Record<string, string> = {};
  const damage: Record<string, string> = {};
  for (const [key, text] of query) {
    if (key === "v") {
      if (text !== VERSION) damage.v = "This link is from another version, and may not open whole.";
    } else if (!key.endsWith(PACKED)) {
      fields[key] = text;
    } else {
      const name = key.slice(0, -PACKED.length);
      try {
        fields[name] = await unpack(text);
      } catch {
        fields[name] = "";
        damage[name] = "This part of the link is cut short or damaged. Ask for the link again.";
      }
    }
  }
  return { path, fields, damage };
}
