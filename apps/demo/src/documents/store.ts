// Documents in IndexedDB, each under ["summary", ID], ["body", ID] and ["text", ID, NUMBER].
import { createStore, promisifyRequest as done } from "idb-keyval";
import { type Doc, newId, type Summary, summaryOf } from "./doc";
import {
  type PackedFields,
  type PackedHistory,
  Packer,
  unpackFields,
  unpackHistory,
} from "./packing";

export interface StoredSummary extends Summary {
  /** New at every write, so that a tab can tell that another has written. */
  readonly revision: string;
  readonly origin: string | undefined;
}

interface Body {
  readonly version: 2;
  readonly history: PackedHistory;
  readonly results: PackedFields;
  readonly build: string;
}

/** What the store had of a document when this tab last read or wrote it. */
export interface Receipt {
  readonly revision: string;
  readonly texts: ReadonlyMap<string, number>;
}

// The name of this file changes with any code, and another version may work out other results.
const BUILD = import.meta.url;

const inStore = createStore("games", "documents");
const under = (...key: string[]) => IDBKeyRange.bound(key, [...key, []]);

export async function readSummaries(): Promise<StoredSummary[]> {
  return inStore("readonly", (store) => done(store.getAll(under("summary"))));
}

export async function readRevision(id: string): Promise<string | undefined> {
  return (await inStore("readonly", (store) => done(store.get(["summary", id]))))?.revision;
}

export async function readDoc(id: string): Promise<{ doc: Doc; receipt: Receipt } | undefined> {
  const [summary, body, keys, texts] = await inStore("readonly", (store) =>
    Promise.all([
      done<StoredSummary | undefined>(store.get(["summary", id])),
      done<Body>(store.get(["body", id])),
      done(store.getAllKeys(under("text", id))),
      done<string[]>(store.getAll(under("text", id))),
    ]),
  );
  if (!summary) return undefined;
  const numbers = keys.map((key) => (key as number[])[2]!);
  const byNumber = new Map(numbers.map((number, at) => [number, texts[at]!]));
  const textOf = (number: number) => byNumber.get(number)!;
  return {
    doc: {
      ...summaryOf(summary),
      history: unpackHistory(body.history, textOf),
      origin: summary.origin,
      results: body.build === BUILD ? unpackFields(body.results, textOf) : {},
    },
    receipt: {
      revision: summary.revision,
      texts: new Map(texts.map((text, at) => [text, numbers[at]!])),
    },
  };
}

/** Writes all or nothing. Undefined if the store has not what `receipt` says, as another tab wrote. */
export async function writeDoc(doc: Doc, receipt?: Receipt): Promise<Receipt | undefined> {
  const { id, origin } = doc;
  const packer = new Packer(receipt?.texts);
  const revision = newId();
  const summary: StoredSummary = { ...summaryOf(doc), revision, origin };
  const body: Body = {
    version: 2,
    history: packer.history(doc.history),
    results: packer.fields(doc.results),
    build: BUILD,
  };
  return inStore("readwrite", async (store) => {
    const stored: StoredSummary | undefined = await done(store.get(["summary", id]));
    if (stored?.revision !== receipt?.revision) return undefined;
    try {
      for (const [text, number] of receipt?.texts ?? []) {
        if (!packer.numbers.has(text)) store.delete(["text", id, number]);
      }
      for (const [text, number] of packer.numbers) {
        if (!receipt?.texts.has(text)) store.put(text, ["text", id, number]);
      }
      store.put(body, ["body", id]);
      store.put(summary, ["summary", id]);
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    await done(store.transaction);
    return { revision, texts: packer.numbers };
  });
}

export async function deleteDoc(id: string): Promise<void> {
  await inStore("readwrite", (store) => {
    for (const part of ["summary", "body", "text"]) store.delete(under(part, id));
    return done(store.transaction);
  });
}
