import { isSame } from "../work/is-same";
import type { Fields } from "./codec";
import { type History, type Step, sizeOf } from "./history";
import { LARGEST_WORK, loadWork, saveWork } from "./kept-work";

/** A page's works by name, and what of them the browser's storage has. */
export class Shelf {
  /** Whether the last change could be stored for the tabs that come after this one. */
  isKept = true;
  /** What another tab had stored when this one wrote over it. */
  readonly displaced = new Map<string, Step>();

  private readonly histories = new Map<string, History>();
  /** What this tab last read from the storage, or wrote to it. */
  private readonly stored = new Map<string, Fields>();
  /** The works that wait to be stored, and whether the user changed each or only opened a link. */
  private readonly unsaved = new Map<string, boolean>();

  constructor(private readonly path: string) {}

  /** Whether a reload of this tab would find every work as it stands. */
  get hasStoredAll(): boolean {
    return this.unsaved.size === 0;
  }

  get(work: string, begin: () => History): History {
    if (!this.histories.has(work)) {
      const kept =
        loadWork("sessionStorage", this.path, work) ?? loadWork("localStorage", this.path, work);
      if (kept) this.stored.set(work, kept.present.fields);
      this.histories.set(work, kept ?? begin());
    }
    return this.histories.get(work)!;
  }

  /** Other tabs get only what the user changed, so that looking at a link costs them nothing. */
  put(work: string, history: History, by: "user" | "link"): void {
    this.histories.set(work, history);
    this.unsaved.set(work, by === "user");
  }

  /** Returns whether there was any change of the user's to store. */
  store(): boolean {
    const changed = [...this.unsaved].flatMap(([work, isChanged]) => (isChanged ? work : []));
    for (const work of changed) {
      this.rescue(work);
      const history = this.histories.get(work)!;
      this.isKept = saveWork("localStorage", this.path, work, history);
      if (sizeOf(history.present) <= LARGEST_WORK) this.stored.set(work, history.present.fields);
    }
    for (const work of this.unsaved.keys()) {
      const isSaved = saveWork("sessionStorage", this.path, work, this.histories.get(work)!);
      if (isSaved) this.unsaved.delete(work);
      else this.unsaved.set(work, false);
    }
    return changed.length > 0;
  }

  /** What another tab has stored meanwhile becomes the oldest step here, so that it is not lost. */
  private rescue(work: string): void {
    const theirs = loadWork("localStorage", this.path, work)?.present;
    const { past, present, future } = this.histories.get(work)!;
    const known = [
      this.stored.get(work),
      ...[...past, present, ...future].map(({ fields }) => fields),
    ];
    if (!theirs || theirs.isExample || known.some((fields) => isSame(fields, theirs.fields)))
      return;
    this.histories.set(work, { past: [theirs, ...past], present, future });
    this.displaced.set(work, theirs);
  }
}
