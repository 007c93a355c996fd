import { decodeText, InputError, parseNumber, show, type TextInput } from "@games/internal";

const LIMIT = 10_000;
const SCORE = /^\d+([.,]\d)?$/;
const NOT_KNOWN = /^(|[?_-]|null|any)$/i;

const isSubtotal = (text: string) => SCORE.test(text) || NOT_KNOWN.test(text);

function parseSubtotal(text: string): number | null {
  if (isSubtotal(text)) return parseNumber(text) ?? null;
  const reason = `cannot read the subtotal ${show(text)}; expected a score for each pass, or ? where it is not known, as in 285,312,?,334`;
  throw new InputError("bad-subtotals", reason, { field: "subtotals" });
}

/**
 * Reads a query's `subtotals` as people type them, with commas, semicolons, spaces or plus signs
 * between them, up to 10 KB. A `?` or an empty place before a comma is a pass of unknown score.
 *
 * @param input Text or its bytes. Decimal commas need a space or a semicolon between the scores.
 * @example
 * parseSubtotals("285, 312, ?, 334"); // => [285, 312, null, 334]
 */
export function parseSubtotals(input: TextInput): (number | null)[] {
  const spaced = decodeText(input, LIMIT).replace(/\s+/g, " ").trim();
  const text = spaced.replace(/ ?[,;+]$/, "");
  if (text === "") return [];
  // Where something else parts the list, a comma between digits is a decimal one: `104,5 103,2`.
  const parts = text.split(/ ?[;+] ?| ?, | /);
  const hasOtherParting = parts.length > 1 && parts.every(isSubtotal);
  return (hasOtherParting ? parts : text.split(/ ?[,;+] ?| /)).map(parseSubtotal);
}
