// One open document, and every way to change it. Nothing here can reach another document.
import type { Fields } from "../link/codec";
import { isSame } from "../work/is-same";
import { type Doc, titleOf } from "./doc";
import { advanced, type History, redone, undone } from "./history";
import { type Changes, keptFields, type PageSpec } from "./page-spec";
import { shelf } from "./shelf";

export interface StepOptions {
  /** Changes in a row with the same `run` are one step, as the letters of a word or a drag are. */
  readonly run?: unknown;
  /** What else the step did, to be said until the next. */
  readonly note?: string | undefined;
}

let isPersistenceAsked = false;

function askForPersistence(): void {
  if (!isPersistenceAsked) navigator.storage?.persist?.();
  isPersistenceAsked = true;
}

export class Desk {
  note: string | undefined;
  /** What could not be read of the link that it came from, by field. */
  damage: Fields = {};
  private run: unknown;
  private isClosed = false;

  constructor(
    readonly spec: PageSpec<string>,
    readonly doc: Doc,
    private readonly onChange: () => void,
  ) {}

  /** After this, an answer that comes late from a worker or a timer changes nothing. */
  close(): void {
    this.isClosed = true;
  }

  update(changes: Changes<string>, { run, note }: StepOptions = {}): void {
    const { history, view } = this.doc;
    const present = { fields: this.fieldsWith(changes), view };
    this.damage = Object.fromEntries(
      Object.entries(this.damage).filter(([name]) => !(name in changes)),
    );
    if (isSame(present.fields, history.present.fields)) return void this.onChange();
    const isSameRun = run !== undefined && run === this.run;
    this.set(isSameRun ? { ...history, present } : advanced(history, present), "step");
    this.run = run;
    this.note = note;
  }

  amend(changes: Changes<string>): void {
    const { history } = this.doc;
    const fields = this.fieldsWith(changes);
    if (isSame(fields, history.present.fields)) return;
    this.set({ ...history, present: { ...history.present, fields } }, "look");
  }

  keepResult(name: string, text: string): void {
    if (this.isClosed) return;
    this.doc.results = { ...this.doc.results, [name]: text };
    this.set(this.doc.history, "look");
  }

  undo(): void {
    const { history } = this.doc;
    if (history.past.length > 0) this.travel(undone(history), history.present.view);
  }

  redo(): void {
    const { history } = this.doc;
    if (history.future.length > 0) this.travel(redone(history), history.future.at(-1)!.view);
  }

  private travel(history: History, view: string): void {
    if (this.isClosed) return;
    this.doc.view = view;
    this.run = this.note = undefined;
    this.damage = {};
    this.set(history, "step");
  }

  private fieldsWith(changes: Changes<string>): Fields {
    const { kind, history } = this.doc;
    return keptFields(this.spec, kind, { ...history.present.fields, ...changes });
  }

  private set(history: History, change: "step" | "look"): void {
    if (this.isClosed) return;
    const { doc } = this;
    doc.history = history;
    doc.title = titleOf(this.spec, doc.kind, history.present.fields);
    if (change === "step") doc.origin = undefined;
    if (change === "step" && !doc.isExample) askForPersistence();
    shelf.save(doc, change);
    this.onChange();
  }
}
