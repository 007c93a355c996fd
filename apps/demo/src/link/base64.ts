// Arguments to one call are limited.
const BLOCK = 30_000;

/** Without padding. */
export function toBase64Url(bytes: Uint8Array): string {
  let base64 = "";
  for (let at = 0; at < bytes.length; at += BLOCK) {
    base64 += btoa(String.fromCharCode(...bytes.subarray(at, at + BLOCK)));
  }
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
