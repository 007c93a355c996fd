// The properties that the reader and the writer share. What GNU Backgammon has no place for goes in
// properties of our own, which it skips:
//
//   AX, DX  A and DA where it could not use them. DX holds equities even in a match.
//   LX      each play's level, where some level is not a number of plies
//   NX      notes on a node, as `key:value`
//   TX      the match's other tags, as `name:value`
import { overLimit } from "@games/internal";
import type { SgfNode } from "./tree";

export const LETTERS = { top: "W", bottom: "B" } as const;
export const TAGS = { EV: "Event", DT: "EventDate", PC: "Site", RO: "Round", AN: "Transcriber" };

const MOST_PAIRS = 1000;
const LARGEST_FIGURE = 1e6;

type Value = string | number | undefined;

/** Values that are undefined are left out, and so is a property without any. */
export function property(name: string, ...values: Value[]): string {
  const written = values.flatMap((value) =>
    value === undefined ? [] : `[${String(value).replace(/[\\\]]/g, "\\$&")}]`,
  );
  return written.length > 0 ? name + written.join("") : "";
}

export function pairs(name: string, values: Readonly<Record<string, Value>>): string {
  const known = Object.entries(values).filter(([, value]) => value !== undefined);
  return property(name, ...known.map((pair) => pair.join(":")));
}

export function readPairs({ properties }: SgfNode, name: string): Map<string, string> {
  const values = properties.get(name) ?? [];
  if (values.length > MOST_PAIRS) throw overLimit(`SGF property ${name}`, "1,000 values");
  const split = (pair: string) => /^([^:]*):?(.*)/s.exec(pair)!.slice(1) as [string, string];
  return new Map(values.map(split));
}

/** Undefined for what is no figure, such as the `-inf` that stands for luck that is not known. */
export function readFigure(text: string | undefined): number | undefined {
  const value = Number(text || Number.NaN);
  return Math.abs(value) < LARGEST_FIGURE ? value : undefined;
}
