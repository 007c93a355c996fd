// An address holds its document's fields, for whoever copies it. The browser's history keeps
// addresses that the document has since outgrown, so each entry is also marked with its identity.
import { encodeLink, type Fields } from "./codec";

export interface Mark {
  readonly id: string;
  readonly view: string;
  /** What it means if the document is gone. A `stored` one was deleted, and must not come back. */
  readonly state: "example" | "empty" | "unsaved" | "stored";
}

// Browsers limit how often the address may change.
const WRITE_EVERY_MS = 350;

/** Undefined for a link that has just been opened. */
export function markOfEntry(): Mark | undefined {
  return typeof history.state?.id === "string" ? history.state : undefined;
}

let wanted: { path: string; mark: Mark; fields: Fields | undefined } | undefined;
let isDue = false;

async function write(): Promise<void> {
  isDue = false;
  const turn = wanted;
  if (!turn) return;
  const hash = (turn.fields && (await encodeLink(turn.path, turn.fields))) ?? `#/${turn.path}`;
  // Packing takes a moment, in which the user may have gone on.
  if (turn === wanted && markOfEntry()?.id === turn.mark.id)
    history.replaceState(turn.mark, "", hash);
}

/** Has the address follow a document. A `new` entry is one that Back returns from. */
export function writeAddress(
  path: string,
  mark: Mark,
  fields: Fields | undefined,
  entry: "same" | "new",
): void {
  const old = markOfEntry();
  if (entry === "new") history.pushState(mark, "", `#/${path}`);
  else if (JSON.stringify(old) !== JSON.stringify(mark)) history.replaceState(mark, "");
  wanted = { path, mark, fields };
  if (entry === "new") write();
  else if (!isDue) setTimeout(write, WRITE_EVERY_MS);
  isDue = entry === "same";
}

const MARK_KEY = "games:mark";

/** Chromium drops the mark of an entry whose address changes just as it is reloaded. */
export function keepMarkThroughReload(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const kept = sessionStorage.getItem(MARK_KEY);
    if (kept && !history.state && arrival?.type === "reload")
      history.replaceState(JSON.parse(kept), "");
    sessionStorage.removeItem(MARK_KEY);
    addEventListener("pagehide", () =>
      sessionStorage.setItem(MARK_KEY, JSON.stringify(history.state)),
    );
  } catch {
    // With storage off there is no stored document for a mark to lead to.
  }
}
