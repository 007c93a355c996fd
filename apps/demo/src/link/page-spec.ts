// What a page tells the rest of the app about its fields and views.
import type { Fields } from "./codec";

export type Changes<Name extends string> = Partial<Record<Name, string>>;

export interface View<Name extends string> {
  readonly label: string;
  /** Views of the same work share its fields and its history. Other works have their own. */
  readonly work: string;
  /** What a link to this view needs. */
  readonly fields: readonly Name[];
  /** What is part of the work, but stays out of a copied link. */
  readonly uncopied?: readonly Name[];
}

/** What a work begins as. */
export interface Opening<Name extends string> {
  fields(): Changes<Name>;
  /** Shown until the first change, if the fields are an example. */
  readonly example?: string;
  /** A button beside that note, which leaves the example. */
  readonly afresh?: { readonly label: string; readonly changes: Changes<Name | "view"> };
}

export interface PageSpec<Name extends string> {
  /** What a field left out of a link means, so these can never change. Openings are free to. */
  readonly defaults: Readonly<Record<Name | "view", string>>;
  /** The first is the default. */
  readonly views: Readonly<Record<string, View<NoInfer<Name>>>>;
  readonly openings: Readonly<Record<string, Opening<NoInfer<Name>>>>;
}

export function viewOf<Name extends string>({ views }: PageSpec<Name>, name: string): View<Name> {
  return Object.hasOwn(views, name) ? views[name]! : Object.values(views)[0]!;
}

const namesOf = ({ fields, uncopied = [] }: View<string>) => [...fields, ...uncopied];

export function fieldsOfWork({ views }: PageSpec<string>, work: string): string[] {
  return Object.values(views).flatMap((view) => (view.work === work ? namesOf(view) : []));
}

/** Those of the named fields that differ from their defaults. */
export function changedFields(
  { defaults }: PageSpec<string>,
  values: Changes<string>,
  names: readonly string[],
): Fields {
  return Object.fromEntries(
    names.flatMap((name) => {
      const text = values[name];
      return text === undefined || text === defaults[name] ? [] : [[name, text]];
    }),
  );
}

/**
 * The works that a link is about, each with a view of it. Beside its own view's, that is the first
 * work to have each other field, since an address may hold the fields of a whole page.
 */
export function worksOfLink(spec: PageSpec<string>, view: string, fields: Fields) {
  const works = new Map([[viewOf(spec, view).work, view]]);
  for (const name of Object.keys(fields)) {
    if ([...works.keys()].some((work) => fieldsOfWork(spec, work).includes(name))) continue;
    const owner = Object.entries(spec.views).find(([, other]) => namesOf(other).includes(name));
    if (owner) works.set(owner[1].work, owner[0]);
  }
  return works;
}
