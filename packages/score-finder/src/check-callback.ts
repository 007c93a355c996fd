import { InputError, show } from "@games/internal";

export function checkCallback<Callback>(value: Callback, field: string): Callback {
  if (typeof value === "function") return value;
  throw new InputError("wrong-type", `${field} is ${show(value)}; expected a function`, { field });
}
