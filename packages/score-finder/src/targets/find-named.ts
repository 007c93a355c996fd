import { InputError, show } from "@games/internal";

/** The built-in face or round of a name, in any letter case. */
export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
  kind: "target" | "round",
  field: string,
): Item {
  const wanted = name.trim().toLowerCase();
  const found = items.find((item) => item.name === wanted);
  if (found) return found;
  const names = items.map((item) => item.name);
  const stem = (text: string) => text.replaceAll("-", "").slice(0, 3);
  const near = names.filter((candidate) => stem(candidate) === stem(wanted));
  const expected =
    near.length > 0 ? `did you mean ${near.join(", ")}?` : `expected one of ${names.join(", ")}`;
  throw new InputError(`unknown-${kind}`, `there is no ${kind} ${show(name)}; ${expected}`, {
    field,
  });
}
