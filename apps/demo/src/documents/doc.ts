import type { Fields } from "../link/codec";
import type { History } from "./history";
import type { PageSpec } from "./page-spec";

/** What the list knows of a document. */
export interface Summary {
  id: string;
  readonly page: string;
  readonly kind: string;
  /** The view in which it was last seen. */
  view: string;
  /** What a person or a file called it, if anything. */
  name: string;
  /** Its kind and its state in words, kept so that the list needs no page's code. */
  label: string;
  title: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

/** A game, a match, a position, a sheet or a season. */
export interface Doc extends Summary {
  history: History;
  /** The mark of the fields that it was opened with, until it is first changed. */
  origin?: string | undefined;
  /** What took long to work out. It is outside the history, and can always be made again. */
  results: Fields;
  readonly isExample?: boolean;
}

/** The name of a file of documents, also once a browser has numbered it: `Final.games (1).json`. */
export const DOCUMENT_FILE = /\.games\W*\d*\W*\.json$/i;

// `crypto.randomUUID` is missing where a site is served without HTTPS.
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const nameOf = ({ name, title, label }: Summary) => name || title || label;

export function summaryOf({ id, page, kind, view, name, label, title, savedAt }: Summary): Summary {
  return { id, page, kind, view, name, label, title, savedAt };
}

const LONGEST_TITLE = 120;

export function titleOf(spec: PageSpec<string>, kind: string, fields: Fields): string {
  return spec.kinds[kind]!.title({ ...spec.defaults, ...fields }).slice(0, LONGEST_TITLE);
}

/** A document of the kind that its history's view shows. */
export function newDoc(page: string, spec: PageSpec<string>, history: History): Doc {
  const { view, fields } = history.present;
  const { kind } = spec.views[view]!;
  return {
    id: newId(),
    page,
    kind,
    view,
    name: "",
    label: spec.kinds[kind]!.label,
    title: titleOf(spec, kind, fields),
    savedAt: Date.now(),
    history,
    results: {},
  };
}
