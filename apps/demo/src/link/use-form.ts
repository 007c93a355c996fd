import { useRef, useState } from "preact/hooks";
import { encodeLink, type Fields, type Link } from "./codec";
import { keepFields } from "./history";

/** One field, as a control needs it. */
export interface Binding {
  readonly value: string;
  onChange(value: string): void;
  readonly problem?: string | undefined;
}

/** A page's fields, which live in its address. */
export interface Form<Name extends string> {
  readonly values: Readonly<Record<Name, string>>;
  update(changes: Partial<Record<Name, string>>): void;
  /** Damage to the link comes before `problem`, which is then only its effect. */
  bind(name: Name, problem?: string): Binding;
  /** The full address of a link that holds only these fields. */
  linkTo(names: readonly Name[]): Promise<string>;
  /** What is wrong with the link, apart from any one field. */
  readonly problem: string | undefined;
}

// Damage is named here too, since its field may not be in the view that the link opens.
function linkProblem(damage: Fields, unknown: readonly string[]): string | undefined {
  const damaged = Object.keys(damage);
  if (damage.v) return damage.v;
  if (damaged.length > 0) return `The link has a damaged part: ${damaged.join(", ")}.`;
  if (unknown.length === 0) return undefined;
  return `The link has a part that this page does not know: ${unknown.join(", ")}.`;
}

/**
 * `defaults` is what a field left out of a link means, so it can never change. `example` is laid
 * over it for a bare address, and is free to.
 */
export function useForm<Name extends string>(
  link: Link,
  defaults: Readonly<Record<Name, string>>,
  example: () => Partial<Record<NoInfer<Name>, string>>,
): Form<Name> {
  const isKnown = (name: string) => Object.hasOwn(defaults, name);
  const [state, setState] = useState(() => ({
    values: { ...defaults, ...(link.fields ?? example()) },
    damage: link.damage,
  }));
  // Two updates in one event must both count.
  const latest = useRef(state);

  function update(changes: Partial<Record<Name, string>>): void {
    const values = { ...latest.current.values, ...changes };
    const damage = Object.entries(latest.current.damage).filter(([name]) => !(name in changes));
    latest.current = { values, damage: Object.fromEntries(damage) };
    setState(latest.current);
    keepFields(link.path, changedFields(Object.keys(values) as Name[]));
  }

  function changedFields(names: readonly Name[]): Fields {
    const { values } = latest.current;
    const changed = names.filter((name) => values[name] !== defaults[name]);
    return Object.fromEntries(changed.map((name) => [name, values[name]]));
  }

  const unknown = Object.keys(state.values).filter((name) => !isKnown(name));
  return {
    values: state.values,
    update,
    bind: (name, problem) => ({
      value: state.values[name],
      onChange: (value) => update({ [name]: value } as Partial<Record<Name, string>>),
      problem: state.damage[name] ?? problem,
    }),
    linkTo: async (names) =>
      new URL(await encodeLink(link.path, changedFields(names)), location.href).href,
    problem: linkProblem(state.damage, unknown),
  };
}
