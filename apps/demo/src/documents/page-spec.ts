// What a page tells the rest of the app about its documents and views.
import type { Fields } from "../link/codec";

/** A document of many files has each in a field of its own, so that adding one copies no other. */
export type FileField = `file.${string}`;

export type Values<Name extends string> = Readonly<Record<Name, string>>;
export type Changes<Name extends string> = Partial<Record<Name | FileField, string>>;

/** A sort of document, such as a game or a results sheet. */
export interface Kind<Name extends string> {
  readonly label: string;
  /** What the list calls one that has no name, such as `Ash 5, Birch 3`. It runs at every change. */
  title(values: Values<Name>): string;
  /** What a new one holds. */
  fresh?(): Changes<Name>;
  /** What is shown to someone who has none yet. */
  example?(): Changes<Name>;
  /** Tells apart the documents that share one history in stored work of version 1. Undefined if it is too early to. */
  identity?(values: Values<Name>): string | undefined;
}

export interface View<Name extends string> {
  readonly label: string;
  /** Views of one kind show the same document. */
  readonly kind: string;
  /** What a link to this view needs. */
  readonly fields: readonly Name[];
  /** What is part of the document, but stays out of a copied link. */
  readonly uncopied?: readonly Name[];
  /** Reached by a link or a button, and not from the bar. */
  readonly isUnlisted?: boolean;
}

export interface PageSpec<Name extends string> {
  /** What a field left out of a link or a document means, so these can never change. */
  readonly defaults: Readonly<Record<Name, string>>;
  /** The first is the default. A new document opens in the first view of its kind. */
  readonly views: Readonly<Record<string, View<NoInfer<Name>>>>;
  readonly kinds: Readonly<Record<string, Kind<NoInfer<Name>>>>;
}

export const isFileField = (name: string): name is FileField => name.startsWith("file.");

export const fileNameOf = (field: string) => field.slice("file.".length);

export function filesOf(values: Fields): [FileField, string][] {
  return Object.entries(values).filter((field): field is [FileField, string] =>
    isFileField(field[0]),
  );
}

/** The view of that name, or else the page's default. */
export function knownView({ views }: PageSpec<string>, name = ""): string {
  return Object.hasOwn(views, name) ? name : Object.keys(views)[0]!;
}

export function firstViewOf({ views }: PageSpec<string>, kind: string): string {
  return Object.keys(views).find((name) => views[name]!.kind === kind)!;
}

const namesOf = ({ fields, uncopied = [] }: View<string>) => [...fields, ...uncopied];

function fieldsOfKind({ views }: PageSpec<string>, kind: string): string[] {
  return Object.values(views).flatMap((view) => (view.kind === kind ? namesOf(view) : []));
}

/** The files, and those of the named fields that differ from their defaults. */
export function changedFields(
  { defaults }: PageSpec<string>,
  values: Changes<string>,
  names: readonly string[],
): Fields {
  return Object.fromEntries(
    [...names, ...Object.keys(values).filter(isFileField)].flatMap((name) => {
      const text = values[name];
      return text === undefined || text === (defaults[name] ?? "") ? [] : [[name, text]];
    }),
  );
}

/** What a document of that kind keeps of these values. */
export function keptFields(spec: PageSpec<string>, kind: string, values: Changes<string>): Fields {
  return changedFields(spec, values, fieldsOfKind(spec, kind));
}

/**
 * A view of each document that a link holds, its own first. An address may hold the fields of a
 * whole page, and each belongs to the first kind that has it.
 */
export function viewsOfLink(spec: PageSpec<string>, view: string, fields: Fields): string[] {
  const views = [view];
  for (const name of Object.keys(fields)) {
    if (views.some((other) => fieldsOfKind(spec, spec.views[other]!.kind).includes(name))) continue;
    const owner = Object.entries(spec.views).find(([, other]) => namesOf(other).includes(name));
    if (owner) views.push(owner[0]);
  }
  return views;
}
