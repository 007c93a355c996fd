import { isSame } from "../work/is-same";
import { markEntry, visitOfEntry, writeAddress } from "./address";
import type { Fields, Link } from "./codec";
import { advanced, type History, redone, type Step, undone } from "./history";
import {
  type Changes,
  changedFields,
  fieldsOfWork,
  type PageSpec,
  viewOf,
  worksOfLink,
} from "./page-spec";
import { Shelf } from "./shelf";
import { save } from "./storage";
import { Visits } from "./visits";

export interface StepOptions {
  /** Changes in a row with the same `run` are one step, as the letters of a word or a drag are. */
  readonly run?: unknown;
  /** What else the step did, to be said until the next. */
  readonly note?: string | undefined;
  readonly kind?: string;
}

// Browsers limit how often the address may change.
const WRITE_EVERY_MS = 350;

/** All of a page's work. Nothing else changes it, and it outlives the page's components. */
export class Desk {
  view: string;
  note: string | undefined;
  /** What could not be read of the last link, by field, and its fields that the page does not know. */
  damage: Fields = {};
  unknown: readonly string[] = [];
  /** Whether the last step was a link that took the place of other work. */
  isReplacedByLink = false;
  readonly shelf: Shelf;
  onChange = () => {};

  private readonly visits: Visits;
  private run: unknown;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly path: string,
    private readonly spec: PageSpec<string>,
  ) {
    this.shelf = new Shelf(path);
    this.visits = new Visits(path);
    const { lastView } = this.visits;
    this.view = typeof lastView === "string" ? lastView : spec.defaults.view!;
    addEventListener("pagehide", () => this.store());
    document.addEventListener("visibilitychange", () => this.store());
  }

  get work(): string {
    return viewOf(this.spec, this.view).work;
  }

  get history(): History {
    return this.historyOf(this.work, this.view);
  }

  /** Takes up the address. A link is one step, so that Undo brings back what it replaced. */
  open({ fields, damage }: Link): void {
    const view = fields?.view ?? this.spec.defaults.view!;
    const visit = visitOfEntry();
    const isLink = fields && !this.visits.continues(visit, viewOf(this.spec, view).work);
    const isKnown = (name: string) => Object.hasOwn(this.spec.defaults, name);
    this.store();
    this.forgetLastStep();
    this.damage = isLink ? damage : {};
    this.unknown = isLink ? Object.keys(fields).filter((name) => !isKnown(name)) : [];
    if (isLink || (fields && visit !== this.visits.current)) this.view = view;
    if (isLink) this.takeLink(fields);
    markEntry(this.visits.current);
    if (!isLink && (fields || !this.history.present.isExample)) this.follow();
  }

  /** One step of the history. With `view`, it is a step of that view's work. */
  update(
    { view = this.view, ...changes }: Changes<string>,
    { run, note, kind }: StepOptions = {},
  ): void {
    if (view !== this.view) this.forgetLastStep();
    this.view = view;
    const { history } = this;
    const present = { ...this.stepOf({ ...history.present.fields, ...changes }, view), kind };
    if (!isSame(present.fields, history.present.fields)) {
      const isSameRun = run !== undefined && run === this.run;
      this.set(isSameRun ? { ...history, present } : advanced(history, present));
      this.forgetLastStep();
      this.run = run;
      this.note = note;
    }
    this.damage = Object.fromEntries(
      Object.entries(this.damage).filter(([name]) => !(name in changes)),
    );
    this.follow();
  }

  /** Changes the present step: for the place that is looked at, and for what follows from a step. */
  amend(changes: Changes<string>): void {
    const { history } = this;
    const { fields } = this.stepOf({ ...history.present.fields, ...changes }, this.view);
    this.set({ ...history, present: { ...history.present, fields } });
    this.follow();
  }

  undo(): void {
    const { history } = this;
    if (history.past.length > 0) this.travel(undone(history), history.present.view);
  }

  redo(): void {
    const { history } = this;
    if (history.future.length > 0) this.travel(redone(history), history.future.at(-1)!.view);
  }

  /** Makes the work that another tab had stored the next step, or lets it go. */
  settleDisplaced(isWanted: boolean): void {
    const step = this.shelf.displaced.get(this.work);
    this.shelf.displaced.delete(this.work);
    if (step && isWanted) this.travel(advanced(this.history, step), step.view);
    else this.onChange();
  }

  private takeLink(fields: Fields): void {
    const works = worksOfLink(this.spec, this.view, fields);
    this.visits.begin(works.keys());
    for (const [work, view] of works) {
      const history = this.historyOf(work, view);
      const step = this.stepOf(fields, view);
      if (history.past.length === 0 && history.present.isExample) {
        // Nobody needs to undo their way back to an example that they never saw.
        this.shelf.put(work, { past: [], present: step, future: [] }, "link");
      } else if (!isSame(step.fields, history.present.fields)) {
        this.shelf.put(work, advanced(history, step), "link");
        this.isReplacedByLink ||= work === this.work;
      }
    }
    this.store();
  }

  private forgetLastStep(): void {
    this.run = this.note = undefined;
    this.isReplacedByLink = false;
  }

  private travel(history: History, view: string): void {
    this.set(history);
    this.view = view;
    this.forgetLastStep();
    this.damage = {};
    this.follow();
  }

  private stepOf(values: Changes<string>, view: string): Step {
    const names = fieldsOfWork(this.spec, viewOf(this.spec, view).work);
    return { fields: changedFields(this.spec, values, names), view };
  }

  private historyOf(work: string, view: string): History {
    return this.shelf.get(work, () => this.begin(work, view));
  }

  private begin(work: string, view: string): History {
    const step = this.stepOf(this.spec.openings[work]?.fields() ?? {}, view);
    return { past: [], present: { ...step, isExample: true }, future: [] };
  }

  private set(history: History): void {
    this.shelf.put(this.work, history, "user");
  }

  /** Shows a change at once, and has the address and the storage follow it. */
  private follow(): void {
    this.onChange();
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.store();
      const view = changedFields(this.spec, { view: this.view }, ["view"]);
      writeAddress(this.visits.current, this.path, { ...view, ...this.history.present.fields });
    }, WRITE_EVERY_MS);
  }

  private store(): void {
    const view = Object.hasOwn(this.spec.views, this.view) ? this.view : undefined;
    if (this.shelf.store()) {
      save("localStorage", `view:${this.path}`, view);
      this.onChange();
    }
    this.visits.store(view, this.shelf.hasStoredAll);
  }
}
