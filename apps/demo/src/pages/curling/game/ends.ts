// Ends as people type them: `0-2 1-0 X`, with red's points first.
import type { EndScore } from "@games/curling";
import { badInput } from "../../../work/attempt";
import { readWords } from "../../../work/read-field";

function readEnd(text: string): EndScore {
  if (/^x(-x)?$/i.test(text)) return ["X", "X"];
  const [, red, yellow] = /^(\d+)[-–:](\d+)$/.exec(text) ?? [];
  if (!red)
    throw badInput(`“${text}” is not an end; write red’s points first, as in 0-2, or X`, "ends");
  return [Number(red), Number(yellow)];
}

export function endsText(ends: readonly EndScore[]): string {
  return ends.map((end) => (end[0] === "X" ? "X" : end.join("-"))).join(" ");
}

export const readEnds = (text: string) => readWords(text).map(readEnd);
