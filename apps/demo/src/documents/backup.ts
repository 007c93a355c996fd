// Documents as a file: one for a friend, or all of them as a backup.
import { plural } from "@games/internal/numbers";
import * as v from "valibot";
import type { GameEntry } from "../games";
import { download } from "../ui/download";
import { badInput, failure } from "../work/attempt";
import { isSame } from "../work/is-same";
import { type Doc, nameOf, newId, summaryOf } from "./doc";
import { Packer, unpackHistory } from "./packing";
import { shelf } from "./shelf";

type Games = readonly GameEntry[];

const FORMAT = "games-documents";
const VERSION = 1;
// A browser holds no text of over 536 million characters.
const MOST_MEGABYTES = 500;
const LATEST_TIME = 8.64e15;

const STEP = v.object({
  fields: v.record(v.string(), v.union([v.string(), v.number()])),
  view: v.string(),
});
const HEAD = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const BODY = v.object({
  texts: v.array(v.string()),
  documents: v.array(
    v.object({
      id: v.string(),
      page: v.string(),
      kind: v.string(),
      view: v.string(),
      name: v.string(),
      label: v.string(),
      title: v.string(),
      savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME)),
      history: v.object({ past: v.array(STEP), present: STEP, future: v.array(STEP) }),
    }),
  ),
});

export function saveFile(docs: readonly Doc[], name = nameOf(docs[0]!)): void {
  const packer = new Packer();
  const documents = docs.map((doc) => ({
    ...summaryOf(doc),
    history: packer.history(doc.history),
  }));
  const texts = [...packer.numbers.keys()];
  const text = JSON.stringify({ format: FORMAT, version: VERSION, documents, texts });
  download(`${name}.games.json`, new Blob([text], { type: "application/json" }));
}

const damaged = () => badInput("it is cut short or damaged, so nothing was restored");

/** Every step must be one that its page can show. */
async function checkViews({ page, kind, view, history }: Doc, games: Games): Promise<void> {
  const views = (await games.find(({ path }) => path === page)?.load())?.PAGE.views;
  const steps = [{ view }, ...history.past, history.present, ...history.future];
  if (!steps.every((step) => views?.[step.view]?.kind === kind)) throw damaged();
}

async function parseBackup(file: Blob, games: Games): Promise<Doc[]> {
  if (file.size > MOST_MEGABYTES * 1e6) throw badInput(`it is over ${MOST_MEGABYTES} MB`);
  const text = await file.text();
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), HEAD), text);
  if (!head.success && text.includes(FORMAT)) throw damaged();
  if (!head.success) throw badInput("it is not a backup or a document that this app saved");
  if (head.output.version !== VERSION) throw badInput("it is from a later version of this app");
  const body = v.safeParse(BODY, head.output);
  if (!body.success) throw damaged();
  const { texts, documents } = body.output;
  function textOf(number: number): string {
    if (texts[number] === undefined) throw damaged();
    return texts[number];
  }
  const docs = documents.map((doc) => ({
    ...doc,
    history: unpackHistory(doc.history, textOf),
    results: {},
  }));
  await Promise.all(docs.map((doc) => checkViews(doc, games)));
  return docs;
}

/** Adds documents to the list and overwrites none. One that is there already, unchanged, is left. */
async function adopt(given: readonly Doc[]) {
  const listed = await shelf.list();
  const docs: Doc[] = [];
  let added = 0;
  for (const doc of given) {
    const alike = listed.filter(({ id, savedAt }) => id === doc.id || savedAt === doc.savedAt);
    const here = await Promise.all(alike.map(({ id }) => shelf.get(id)));
    const same = here.find(
      (other) => other?.page === doc.page && isSame(other.history, doc.history),
    );
    const isTaken = [...listed, ...docs].some(({ id }) => id === doc.id);
    const kept =
      same ?? (isTaken ? { ...doc, id: newId(), name: `${nameOf(doc)} (restored)` } : doc);
    if (!same) await shelf.save(kept, "step", doc.savedAt);
    if (!same) added++;
    docs.push(kept);
  }
  return { docs, added };
}

/** What came of it in words, and the document to open if there was just one. */
export async function restore(files: readonly File[], games: Games) {
  const given: Doc[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    try {
      given.push(...(await parseBackup(file, games)));
    } catch (error) {
      refusals.push(`${file.name}: ${failure(error).problem!.message}.`);
    }
  }
  const { docs, added } = await adopt(given);
  if (docs.length === 1 && refusals.length === 0) return { only: docs[0]! };
  const there = added < docs.length ? ` The list had ${docs.length - added} already.` : "";
  const restored = docs.length > 0 ? [`Restored ${plural(added, "document")}.${there}`] : [];
  return { message: [...refusals, ...restored].join(" ") };
}
