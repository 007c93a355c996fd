// A link is `#/PAGE?v=1&FIELD=TEXT&…`. Every field is text as it was typed, so a bad value reaches
// its form field and gets its message there. A long one is `FIELD.z=`, zlib data in base64url.

export type Fields = Readonly<Record<string, string>>;

export interface Link {
  readonly path: string;
  /** Undefined for a bare address, which opens the page's example. */
  readonly fields: Fields | undefined;
  /** What could not be read, by field. */
  readonly damage: Fields;
}

const VERSION = "1";
const PACKED = ".z";
const LONGEST_PLAIN = 400;
// Room for the largest file that a page opens.
const LARGEST_UNPACKED = 25e6;

export function pathOf(hash: string): string {
  return hash.split("?", 1)[0]!.replace(/^#?\/?|\/$/g, "");
}

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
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

export async function encodeLink(path: string, fields: Fields): Promise<string> {
  const query = new URLSearchParams({ v: VERSION });
  for (const [name, text] of Object.entries(fields)) {
    if (text.length > LONGEST_PLAIN) query.set(name + PACKED, await pack(text));
    else query.set(name, text);
  }
  // These are legal in a fragment, and keep an XGID or a list of stones readable.
  return `#/${path}?${String(query).replace(/%(2C|2F|3A|3B)/g, decodeURIComponent)}`;
}

export async function decodeLink(hash: string): Promise<Link> {
  const path = pathOf(hash);
  const query = new URLSearchParams(/\?(.*)/s.exec(hash)?.[1]);
  if (query.size === 0) return { path, fields: undefined, damage: {} };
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
