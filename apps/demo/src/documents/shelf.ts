// The documents that this tab holds, kept in step with the store that all tabs share.
import { isSame } from "../work/is-same";
import { type Doc, nameOf, newId, type Summary, summaryOf } from "./doc";
import { deleteDoc, type Receipt, readDoc, readRevision, readSummaries, writeDoc } from "./store";

/** A `look` is a change of place, or something that can be worked out again. */
type Change = "step" | "look";

interface Held {
  doc: Doc;
  receipt?: Receipt | undefined;
  /** What the store does not have yet. */
  unsaved?: Change | undefined;
  writing?: Promise<void> | undefined;
  isRefused?: boolean;
}

const isAhead = ({ unsaved, writing }: Held) => Boolean(unsaved ?? writing);

class Shelf {
  onChange = () => {};
  /** Called when this tab's changes have had to become a document of their own. */
  onSplit = (_doc: Doc) => {};
  private readonly held = new Map<string, Held>();

  /** The documents whose changes the browser would not keep. */
  get refused(): Doc[] {
    return [...this.held.values()].flatMap(({ doc, isRefused }) => (isRefused ? doc : []));
  }

  get isSaving(): boolean {
    return [...this.held.values()].some(({ writing }) => writing);
  }

  stateOf({ id }: Doc): "stored" | "unsaved" | "empty" {
    const held = this.held.get(id);
    return !held || held.receipt ? "stored" : isAhead(held) ? "unsaved" : "empty";
  }

  /** Newest first. With storage off, it has what this tab has made. */
  async list(): Promise<Summary[]> {
    const ahead = [...this.held.values()].filter(isAhead).map(({ doc }) => summaryOf(doc));
    const all = [...(await readSummaries().catch(() => [])), ...ahead];
    return [...new Map(all.map((summary) => [summary.id, summary])).values()].sort(
      (a, b) => b.savedAt - a.savedAt,
    );
  }

  /** The document as it now stands in any tab, or undefined if it is gone. */
  async get(id: string): Promise<Doc | undefined> {
    const held = this.held.get(id);
    if (held && (isAhead(held) || !held.receipt)) return held.doc;
    const { receipt } = held ?? {};
    const revision = await readRevision(id).catch(() => receipt?.revision);
    if (revision === receipt?.revision) return held?.doc;
    const stored = await readDoc(id);
    // This tab may have gone on in the meantime, and then its write settles the matter.
    const now = this.held.get(id);
    if (now && (isAhead(now) || now.receipt !== receipt)) return now.doc;
    if (stored) this.held.set(id, stored);
    else this.held.delete(id);
    return stored?.doc;
  }

  /** One that was opened with these very fields and never changed, so that no list fills with copies. */
  async twinOf({ page, kind, name, origin }: Doc): Promise<Doc | undefined> {
    const twin = (await readSummaries().catch(() => [])).find((other) =>
      isSame([other.page, other.kind, other.name, other.origin], [page, kind, name, origin]),
    );
    const doc = twin && (await this.get(twin.id));
    return doc?.origin === origin ? doc : undefined;
  }

  /** Lets Back find a document that is not saved: an example, or an empty one. */
  hold(doc: Doc): Doc {
    if (!this.held.has(doc.id)) this.held.set(doc.id, { doc });
    return doc;
  }

  /** Resolves to whether the store has it. An example is never saved, nor an empty one for a look. */
  async save(doc: Doc, change: Change, savedAt = Date.now()): Promise<boolean> {
    const held = this.held.get(this.hold(doc).id)!;
    if (doc.isExample || (change === "look" && !held.receipt && !isAhead(held))) return false;
    doc.savedAt = savedAt;
    held.unsaved = held.unsaved === "step" ? "step" : change;
    held.writing ??= this.write(held).finally(() => {
      held.writing = undefined;
      this.onChange();
    });
    await held.writing;
    return !held.isRefused;
  }

  async remove(id: string): Promise<void> {
    const held = this.held.get(id);
    await held?.writing;
    if (!held?.isRefused || held.receipt) await deleteDoc(id);
    this.held.delete(id);
    // There may be room now.
    for (const doc of this.refused) this.save(doc, "step");
  }

  private async write(held: Held): Promise<void> {
    while (held.unsaved) {
      const change = held.unsaved;
      held.unsaved = undefined;
      try {
        const receipt = await writeDoc(held.doc, held.receipt);
        held.isRefused = false;
        if (receipt) held.receipt = receipt;
        else if (change === "step") this.split(held);
      } catch {
        if (change === "look" && held.unsaved !== "step") return;
        held.unsaved = "step";
        held.isRefused = true;
        return;
      }
    }
  }

  /** Another tab has changed or deleted the document. Neither tab's work gives way to the other's. */
  private split(held: Held): void {
    const { doc } = held;
    this.held.delete(doc.id);
    Object.assign(doc, { id: newId(), name: `${nameOf(doc)} (copy)` });
    Object.assign(held, { receipt: undefined, unsaved: "step" });
    this.held.set(doc.id, held);
    this.onSplit(doc);
  }
}

export const shelf = new Shelf();
