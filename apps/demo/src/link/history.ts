// Keeps the address in step with a page. Browsers limit how often it may change, so it follows a
// moment later; a draft in session storage covers a reload within that moment, and a visit to
// another page.
import { decodeLink, encodeLink, type Fields, type Link, pathOf } from "./codec";
import { load, save } from "./storage";

interface Draft {
  readonly fields: Fields;
  /** The address that is behind these fields, until it has caught up. */
  readonly staleHash?: string;
}

const WRITE_EVERY_MS = 350;

let unwritten: { path: string; fields: Fields; staleHash: string } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export async function openLink(hash: string): Promise<Link> {
  const link = await decodeLink(hash);
  const draft = load("sessionStorage", link.path) as Draft | undefined;
  if (!draft?.fields || (link.fields && draft.staleHash !== hash)) return link;
  keepFields(link.path, draft.fields);
  return { path: link.path, fields: draft.fields, damage: {} };
}

async function writeAddress(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const writing = unwritten;
  if (!writing) return;
  const hash = await encodeLink(writing.path, writing.fields);
  // The user has gone to another address meanwhile.
  if (location.hash !== writing.staleHash) return;
  history.replaceState(null, "", hash);
  if (unwritten === writing) unwritten = undefined;
  if (unwritten) keepFields(unwritten.path, unwritten.fields);
  else save("sessionStorage", writing.path, { fields: writing.fields } satisfies Draft);
}

export function keepFields(path: string, fields: Fields): void {
  if (pathOf(location.hash) !== path) return;
  unwritten = { path, fields, staleHash: location.hash };
  save("sessionStorage", path, { fields, staleHash: location.hash } satisfies Draft);
  timer ??= setTimeout(writeAddress, WRITE_EVERY_MS);
}
