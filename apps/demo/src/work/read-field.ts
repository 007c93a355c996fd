import { parseNumber } from "@games/internal/numbers";
import { badInput } from "./attempt";

/** A typed number, with a decimal point or comma. Its range is for the library to check. */
export function readNumber(text: string, field: string): number {
  const value = parseNumber(text);
  if (value !== undefined) return value;
  throw badInput(text.trim() ? `“${text}” is not a number` : "enter a number", field);
}

/** A typed whole number, whose thousands may be grouped. */
export function readWhole(text: string, field: string): bigint {
  const plain = text.trim().replace("\u2212", "-");
  if (/^-?(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain)) return BigInt(plain.replace(/[, ]/g, ""));
  // As in the command, "1.000" is refused: it is a thousand to some and one to others.
  const value = /[.,]/.test(plain) ? undefined : parseNumber(plain);
  if (Number.isSafeInteger(value)) return BigInt(value!);
  throw badInput(plain ? `“${text}” is not a whole number` : "enter a whole number", field);
}

/** The chosen value, or the first for a link with one that is not offered; its control says so. */
export function readChoice<Value extends string>(
  text: string,
  options: Readonly<Record<Value, unknown>>,
): Value {
  return (Object.hasOwn(options, text) ? text : Object.keys(options)[0]) as Value;
}

/** A place in a record, which only a link can get wrong. The nearest one is shown instead. */
export function readStep(text: string, first: number, last: number) {
  const step = Math.min(Math.max(Math.trunc(Number(text)) || first, first), last);
  const problem = `The link asks for step “${text}”, but the steps run from ${first} to ${last}.`;
  return { step, problem: String(step) === text ? undefined : problem };
}

/** The words of a typed list. */
export function readWords(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** A seed for a game that was given none. */
export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}
