// Stored work and saved games of version 1, which are in local storage, as documents.
import * as v from "valibot";
import { GAMES } from "../games";
import { markOf } from "../work/mark";
import { type Doc, newDoc } from "./doc";
import { begun, type History, type Step } from "./history";
import { keptFields, knownView, type PageSpec } from "./page-spec";
import { shelf } from "./shelf";

const SAVED_GAMES = "games:carcassonne:saved";

const STEP = v.object({
  fields: v.record(v.string(), v.string()),
  view: v.string(),
  isExample: v.optional(v.boolean()),
});
const WORK = v.object({
  version: v.literal(1),
  past: v.array(STEP),
  present: STEP,
  future: v.array(STEP),
});
const SAVED_GAME = v.object({
  version: v.literal(1),
  record: v.string(),
  seats: v.string(),
  savedAt: v.fallback(v.number(), 0),
});

function parsed<Schema extends v.GenericSchema>(schema: Schema, text: string | null) {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? (result.output as v.InferOutput<Schema>) : undefined;
}

const specOf = async (page: string) =>
  (await GAMES.find(({ path }) => path === page)?.load())?.PAGE;

function stepOf(spec: PageSpec<string>, { fields, view }: Step): Step {
  const known = knownView(spec, view);
  return { view: known, fields: keptFields(spec, spec.views[known]!.kind, fields) };
}

/** One history could run through several games or files. Each gets its own, the open one first. */
function historiesOf(spec: PageSpec<string>, work: v.InferOutput<typeof WORK>): History[] {
  const parts = new Map<string, Step[]>();
  let present: Step | undefined;
  let identity = "";
  // From the last step to the first, since one that has no identity yet belongs to the next.
  for (const old of [...work.future, work.present, ...work.past.toReversed()]) {
    if (old.isExample) continue;
    const step = stepOf(spec, old);
    const { kind } = spec.views[step.view]!;
    identity = spec.kinds[kind]!.identity?.({ ...spec.defaults, ...step.fields }) ?? identity;
    parts.set(kind + identity, [step, ...(parts.get(kind + identity) ?? [])]);
    if (old === work.present) present = step;
  }
  const histories = [...parts.values()].map((steps) => {
    // Any other opens as it last stood.
    const at = steps.includes(present!) ? steps.indexOf(present!) : steps.length - 1;
    return { past: steps.slice(0, at), present: steps[at]!, future: steps.slice(at + 1).reverse() };
  });
  return histories.sort((a, b) => Number(b.present === present) - Number(a.present === present));
}

/** Its identity follows from what it holds, so that a second try stores nothing twice. */
function docOf(page: string, spec: PageSpec<string>, history: History): Doc {
  return { ...newDoc(page, spec, history), id: `${page}:${markOf(JSON.stringify(history))}` };
}

/** Version 1's names for its works, where they are not those of today's kinds. */
const WORK_OF_VIEW: Readonly<Record<string, string>> = { table: "table", games: "setup" };

async function docsOfWork(key: string, now: number): Promise<Doc[] | undefined> {
  const [, , page = "", name] = key.split(":");
  const work = parsed(WORK, localStorage.getItem(key));
  const spec = work && (await specOf(page));
  if (!spec) return undefined;
  const lastView = knownView(spec, parsed(v.string(), localStorage.getItem(`games:view:${page}`)));
  return historiesOf(spec, work).map((history, at) => {
    const doc = docOf(page, spec, history);
    // The order of the list decides what a bare address opens.
    const isLast = at === 0 && name === (WORK_OF_VIEW[lastView] ?? spec.views[lastView]!.kind);
    return { ...doc, ...(isLast && { view: lastView }), savedAt: now - 2 * at - (isLast ? 0 : 1) };
  });
}

async function docOfGame({ record, seats, savedAt }: v.InferOutput<typeof SAVED_GAME>) {
  const spec = (await specOf("carcassonne"))!;
  const view = parsed(v.object({ draws: v.literal("manual") }), record) ? "table" : "play";
  const history = begun(stepOf(spec, { view, fields: { record, seats } }));
  return { ...docOf("carcassonne", spec, history), savedAt };
}

/** Removes from local storage only what the store is seen to have. Anything unreadable stays. */
export async function migrate(): Promise<void> {
  const now = Date.now();
  const keys: string[] = [];
  const works: Doc[] = [];
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith("games:work:"))) {
    const docs = await docsOfWork(key, now);
    if (docs) keys.push(key);
    works.push(...(docs ?? []));
  }
  const list = parsed(v.array(v.unknown()), localStorage.getItem(SAVED_GAMES));
  const unread = list?.filter((game) => !v.is(SAVED_GAME, game)) ?? [];
  const games = (list ?? []).flatMap((game) =>
    unread.includes(game) ? [] : v.parse(SAVED_GAME, game),
  );
  const isInWork = ({ record, seats }: (typeof games)[number]) =>
    works.some(({ history: { present } }) => {
      return present.fields.record === record && (present.fields.seats ?? "") === seats;
    });
  const saved = await Promise.all(games.filter((game) => !isInWork(game)).map(docOfGame));

  // An earlier try may have stored some, and the user may have gone on with those.
  const there = new Set((await shelf.list()).map(({ id }) => id));
  const wanted = [...works, ...saved].filter(({ id }) => !there.has(id) && there.add(id));
  const kept = await Promise.all(wanted.map((doc) => shelf.save(doc, "step", doc.savedAt)));
  if (kept.includes(false)) return;
  for (const key of keys) localStorage.removeItem(key);
  for (const { path } of GAMES) localStorage.removeItem(`games:view:${path}`);
  if (unread.length > 0) localStorage.setItem(SAVED_GAMES, JSON.stringify(unread));
  else if (list) localStorage.removeItem(SAVED_GAMES);
}
