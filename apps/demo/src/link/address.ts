// The browser's history holds addresses that the work has since outgrown. So each entry is marked with
// its visit, the time of the last link before it, and going back to one does not count as a new link.
import { encodeLink, type Fields, pathOf } from "./codec";

/** The visit that the present entry belongs to; undefined for a link that has just been opened. */
export function visitOfEntry(): number | undefined {
  return history.state?.visit;
}

export function markEntry(visit: number): void {
  history.replaceState({ visit }, "");
}

let latest = 0;

export async function writeAddress(visit: number, path: string, fields: Fields): Promise<void> {
  const turn = ++latest;
  const hash = (await encodeLink(path, fields)) ?? `#/${path}`;
  // Packing takes a moment, in which the user may have gone on.
  const isStillHere = visitOfEntry() === visit && pathOf(location.hash) === path;
  if (isStillHere && turn === latest) history.replaceState({ visit }, "", hash);
}
