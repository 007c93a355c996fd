// Which document a link, a file or a choice of view leads to.
import type { Fields } from "../link/codec";
import { markOf } from "../work/mark";
import { type Doc, newDoc } from "./doc";
import { begun } from "./history";
import { type Changes, keptFields, type PageSpec, viewsOfLink } from "./page-spec";
import { shelf } from "./shelf";

export class Finder {
  /** What this tab last had open of each kind, the latest first. */
  private seen: Doc[] = [];

  constructor(
    readonly page: string,
    readonly spec: PageSpec<string>,
  ) {}

  remember(doc: Doc): void {
    this.seen = [doc, ...this.seen.filter(({ kind }) => kind !== doc.kind)];
  }

  /** An empty document, which is saved at its first change. */
  fresh(view: string): Doc {
    return shelf.hold(this.make(view, this.kindOf(view).fresh?.() ?? {}));
  }

  /** With `changed`, it is the example as an address has it after a reload. */
  example(view: string, changed?: Fields): Doc {
    const values = changed ?? this.kindOf(view).example?.();
    if (!values) return this.fresh(view);
    const doc = this.make(view, values);
    return shelf.hold({ ...doc, ...(changed && { origin: undefined }), isExample: true });
  }

  /** Another document, which is in the list from now on if it holds anything. */
  async opened(view: string, values: Changes<string>, name = ""): Promise<Doc> {
    const made = { ...this.make(view, values), name };
    const { history, title } = made;
    if (Object.keys(history.present.fields).length === 0) return shelf.hold(made);
    const doc = Object.assign((await shelf.twinOf(made)) ?? made, { history, title });
    shelf.save(doc, "step");
    return doc;
  }

  async linked(view: string, fields: Fields): Promise<Doc> {
    const [, ...others] = viewsOfLink(this.spec, view, fields);
    for (const other of others) this.remember(await this.opened(other, fields));
    return this.opened(view, fields);
  }

  /** What was last open in that view's kind, or with no view on the page. Or else an example. */
  async latest(view?: string): Promise<Doc> {
    const kind = view && this.spec.views[view]!.kind;
    const stored = (await shelf.list()).filter(({ page }) => page === this.page);
    for (const { id } of [...this.seen, ...stored].filter((doc) => !kind || doc.kind === kind)) {
      const doc = await shelf.get(id);
      if (doc) return doc;
    }
    return this.example(view ?? Object.keys(this.spec.views)[0]!);
  }

  private kindOf(view: string) {
    return this.spec.kinds[this.spec.views[view]!.kind]!;
  }

  private make(view: string, values: Changes<string>): Doc {
    const fields = keptFields(this.spec, this.spec.views[view]!.kind, values);
    const origin = markOf(JSON.stringify(fields));
    return { ...newDoc(this.page, this.spec, begun({ fields, view })), origin };
  }
}
