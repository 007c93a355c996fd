import { useMemo, useState } from "preact/hooks";
import { badInput, type Problem } from "../work/attempt";
import { encodeLink, type Link } from "./codec";
import { Desk, type StepOptions } from "./desk";
import type { Step } from "./history";
import { type Changes, changedFields, type PageSpec, viewOf } from "./page-spec";

/** One field, as a control needs it. */
export interface Binding {
  readonly value: string;
  /** Changes in a row with the same `run` are one step. */
  onChange(value: string, run?: unknown): void;
  readonly problem?: Problem | undefined;
}

/** The open view's work. */
export interface Form<Name extends string> {
  readonly spec: PageSpec<Name>;
  readonly values: Readonly<Record<Name | "view", string>>;
  /** One step of the history. With `view`, it opens that view and changes its work. */
  update(changes: Changes<Name | "view">, options?: StepOptions): void;
  /** No step of its own: for the place that is looked at, and for what follows from the last step. */
  amend(changes: Changes<Name>): void;
  /** Damage to the link comes before `problem`, which is then only its effect. */
  bind(name: Name | "view", problem?: Problem): Binding;
  /** Undefined where there is no such step. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** The steps that Redo would make, in their order. */
  readonly undone: readonly Step[];
  readonly isReplacedByLink: boolean;
  /** Set if this tab has written over another's work. It opens that work, or lets it go. */
  readonly settleDisplaced: ((isWanted: boolean) => void) | undefined;
  readonly isExample: boolean;
  /** What else the last step did. */
  readonly note: string | undefined;
  /** The full address of a link that holds only the open view's fields. */
  link(): Promise<string>;
  /** What is wrong with the link or the storage, apart from any one field. */
  readonly problem: string | undefined;
}

const NOT_KEPT =
  "This browser cannot keep this work: it is too large, or storage is off. Keep its file or link.";

// Damage is named here too, since its field may not be in the view that the link opens.
function problemOf({ damage, unknown, shelf }: Desk): string | undefined {
  if (damage.v) return damage.v;
  if (Object.keys(damage).length > 0) return "A part of the link is cut short or damaged.";
  if (unknown.length === 0) return shelf.isKept ? undefined : NOT_KEPT;
  return `The link has a part that this page does not know: ${unknown.join(", ")}.`;
}

const desks = new Map<string, Desk>();

function useDesk(link: Link, spec: PageSpec<string>): Desk {
  const [, redraw] = useState({});
  const [desk] = useState(() => {
    const opened = desks.get(link.path) ?? new Desk(link.path, spec);
    desks.set(link.path, opened);
    opened.open(link);
    return opened;
  });
  // Set while rendering, so that a view's first effects are heard too.
  desk.onChange = () => redraw({});
  return desk;
}

export function useForm<Name extends string>(link: Link, spec: PageSpec<Name>): Form<Name> {
  const desk = useDesk(link, spec);
  const { view, damage, history } = desk;
  const { fields, isExample = false } = history.present;
  const values = useMemo(() => ({ ...spec.defaults, ...fields, view }), [fields, view]);

  async function copyLink(): Promise<string> {
    const names = ["view", ...viewOf(spec, view).fields];
    const hash = await encodeLink(link.path, changedFields(spec, values, names));
    if (hash === undefined) throw badInput("This is too large for a link. Send the file itself.");
    return new URL(hash, location.href).href;
  }

  return {
    spec,
    values,
    update: (changes, options) => desk.update(changes, options),
    amend: (changes) => desk.amend(changes),
    bind: (name, problem) => ({
      value: values[name],
      onChange: (value, run) => desk.update({ [name]: value }, { run }),
      problem: damage[name] ? { message: damage[name] } : problem,
    }),
    undo: history.past.length > 0 ? () => desk.undo() : undefined,
    redo: history.future.length > 0 ? () => desk.redo() : undefined,
    undone: history.future.toReversed(),
    isReplacedByLink: desk.isReplacedByLink,
    settleDisplaced: desk.shelf.displaced.has(desk.work)
      ? (isWanted) => desk.settleDisplaced(isWanted)
      : undefined,
    isExample,
    note: desk.note,
    link: copyLink,
    problem: problemOf(desk),
  };
}
