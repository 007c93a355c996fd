import { InputError, show } from "@games/internal";

export function checkFunction(value: unknown, field: string): void {
  if (typeof value === "function") return;
  throw new InputError("wrong-type", `${field} is ${show(value)}; expected a function`, { field });
}
