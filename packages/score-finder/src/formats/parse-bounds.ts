import { decodeText, InputError, show, type TextInput } from "@games/internal";
import type { Bound } from "../types";

const LIMIT = 10_000;
const RING = /^(p\d{1,3}:)?(x|m|\d{1,4}[a-z]{0,2}|\d{1,2}\.\d)$/i;
const COMPARISON = /^([^<>=≤≥]+)(<=|>=|==?|≤|≥) *(\d{1,9})$/;

function parseBound(text: string, line: number | undefined): Bound {
  const [, sum = "", sign, digits] = COMPARISON.exec(text) ?? [];
  const rings = sum.split("+").map((ring) => ring.trim());
  if (!rings.every((ring) => RING.test(ring))) {
    const reason = `cannot read the bound ${show(text)}; expected rings, then <=, >= or =, then a whole number, as in 9<=20 or X+10=95`;
    throw new InputError("bad-bound", reason, { line });
  }
  const count = Number(digits);
  return {
    rings: rings.map((ring) => ring.toLowerCase().replace(/\b[xm]$/, (end) => end.toUpperCase())),
    ...(sign !== "<=" && sign !== "≤" && { min: count }),
    ...(sign !== ">=" && sign !== "≥" && { max: count }),
  };
}

/**
 * Reads bounds as people type them, with commas, semicolons, spaces or new lines between them,
 * up to 10 KB. Whether the rings are on the face is checked when a query uses them.
 *
 * @param input Text or its bytes, such as `9<=20, X+10=95`.
 * @example
 * parseBounds("9<=20, X+10=95"); // => [{ rings: ["9"], max: 20 }, { rings: ["X", "10"], min: 95, max: 95 }]
 */
export function parseBounds(input: TextInput): Bound[] {
  const lines = decodeText(input, LIMIT).replaceAll("\t", " ").split("\n");
  return lines.flatMap((line, index) =>
    line
      .split(/[,;]|(?<=[=≤≥] *\d{1,9}) +(?=[\dxmp])/i)
      .map((text) => text.trim())
      .filter(Boolean)
      .map((text) => parseBound(text, lines.length > 1 ? index + 1 : undefined)),
  );
}
