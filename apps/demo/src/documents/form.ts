// The open document as a view sees it.
import { useMemo } from "preact/hooks";
import { encodeLink, type Fields } from "../link/codec";
import { badInput, type Problem } from "../work/attempt";
import type { Desk, StepOptions } from "./desk";
import { type Changes, changedFields, firstViewOf, knownView, type Values } from "./page-spec";
import { router } from "./router";

/** One field, as a control needs it. */
export interface Binding {
  readonly value: string;
  /** Changes in a row with the same `run` are one step. */
  onChange(value: string, run?: unknown): void;
  readonly problem?: Problem | undefined;
}

export interface Form<Name extends string> {
  readonly view: string;
  readonly values: Values<Name>;
  readonly isExample: boolean;
  /** One step of the document's history. */
  update(changes: Changes<Name>, options?: StepOptions): void;
  /** No step of its own: for the place that is looked at, and for what follows from the last step. */
  amend(changes: Changes<Name>): void;
  /** Damage to the link comes before `problem`, which is then only its effect. */
  bind(name: Name, problem?: Problem): Binding;
  /** Undefined where there is no such step. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** What else the last step did. */
  readonly note: string | undefined;
  /** What took long to work out. It lasts through Undo and a reload, so check it against its question. */
  readonly results: Fields;
  keepResult(name: string, text: string): void;
  /** Another view: of this document if it is of that kind, or else of the last that was. */
  show(view: string): void;
  /** Another document with just these fields. Back returns to this one. */
  open(view: string, fields: Changes<Name>, name?: string): void;
  /** An empty document of a view's kind, or of this one's. */
  startOwn(view?: string): void;
  /** The full address of a link that holds only the open view's fields. */
  link(): Promise<string>;
}

export function useForm(desk: Desk): Form<string> {
  const { spec, doc, damage } = desk;
  const { page, view, history } = doc;
  const { fields } = history.present;
  const values = useMemo(() => ({ ...spec.defaults, ...fields }), [fields]);

  async function link(): Promise<string> {
    const copied = changedFields(spec, values, spec.views[view]!.fields);
    const hash = await encodeLink(page, view === knownView(spec) ? copied : { view, ...copied });
    if (hash === undefined) throw badInput("This is too large for a link. Send it as a file.");
    return new URL(hash, location.href).href;
  }

  return {
    view,
    values,
    isExample: doc.isExample ?? false,
    update: (changes, options) => desk.update(changes, options),
    amend: (changes) => desk.amend(changes),
    bind: (name, problem) => ({
      value: values[name]!,
      onChange: (value, run) => desk.update({ [name]: value }, { run }),
      problem: damage[name] ? { message: damage[name] } : problem,
    }),
    undo: history.past.length > 0 ? () => desk.undo() : undefined,
    redo: history.future.length > 0 ? () => desk.redo() : undefined,
    note: desk.note,
    results: doc.results,
    keepResult: (name, text) => desk.keepResult(name, text),
    show: (next) =>
      router.go(page, async (finder) => ({
        doc: spec.views[next]!.kind === doc.kind ? doc : await finder.latest(next),
        view: next,
      })),
    open: (next, given, name) =>
      router.go(page, async (finder) => ({
        doc: await finder.opened(next, given, name),
        view: next,
      })),
    startOwn: (next = firstViewOf(spec, doc.kind)) =>
      router.go(page, async (finder) => ({ doc: finder.fresh(next) })),
    link,
  };
}
