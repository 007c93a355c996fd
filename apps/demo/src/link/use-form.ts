import { useRef, useState } from "preact/hooks";
import type { Link } from "./codec";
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
  /** What is wrong with the link, apart from any one field. */
  readonly problem: string | undefined;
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
    const changed = Object.entries<string>(values).filter(
      ([name, text]) => text !== defaults[name as Name],
    );
    keepFields(link.path, Object.fromEntries(changed));
  }

  const unknown = Object.keys(state.values).filter((name) => !isKnown(name));
  const unknownProblem = `The link has a part that this page does not know: ${unknown.join(", ")}.`;
  return {
    values: state.values,
    update,
    bind: (name, problem) => ({
      value: state.values[name],
      onChange: (value) => update({ [name]: value } as Partial<Record<Name, string>>),
      problem: state.damage[name] ?? problem,
    }),
    problem: state.damage.v ?? (unknown.length > 0 ? unknownProblem : undefined),
  };
}
