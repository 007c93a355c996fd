import { checkArray, checkInteger, checkOptions, InputError, show } from "@games/internal";
import type { Bound, Limits } from "../types";

const MAX_BOUNDS = 200;

/** Both ends are included. It is empty if `min` is above `max`. */
export interface Range {
  min: number;
  max: number;
}

/** Everything known of a card but its totals. Rings count from the X, which is ring 0. */
export interface Constraints {
  /** For each column, its shots. */
  readonly hits: readonly Range[];
  /** For each ring, the shots in it and inside it. */
  readonly within: readonly Range[];
  /** For each ring, the shots outside it that are not misses. */
  readonly beyond: readonly Range[];
}

export function checkLimits({ min = 0, max = Infinity }: Limits, field: string): Range {
  return {
    min: checkInteger(min, `${field}.min`, { min: 0 }),
    max: max === Infinity ? max : checkInteger(max, `${field}.max`, { min: 0 }),
  };
}

export function narrow(range: Range, { min, max }: Range): void {
  range.min = Math.max(range.min, min);
  range.max = Math.min(range.max, max);
}

/** Whether a range rules out any number of the shots. */
export function isBinding({ min, max }: Range, shots: number): boolean {
  return min > 0 || max < shots;
}

/** How many of the shots that are not misses may lie outside a ring. */
export function onwardLimits(
  { within, beyond }: Constraints,
  ring: number,
  scoring: number,
): Range {
  return {
    min: Math.max(beyond[ring]!.min, scoring - within[ring]!.max),
    max: Math.min(beyond[ring]!.max, scoring - within[ring]!.min),
  };
}

/** The columns that a bound names, from the centre out. */
export function columnsNamed(bound: Bound, columns: readonly string[], field: string): number[] {
  const named = Array.from(checkArray(bound.rings, field), (ring: unknown) => {
    const label = typeof ring === "string" || typeof ring === "number" ? String(ring) : "";
    const column = columns.findIndex((name) => name.toLowerCase() === label.trim().toLowerCase());
    if (column >= 0) return column;
    const reason = `a bound names the ring ${show(ring)}; expected any of ${columns.join(", ")}`;
    throw new InputError("unknown-ring", reason, { field });
  });
  if (named.length === 0 || new Set(named).size < named.length) {
    const problem = named.length === 0 ? "no ring" : "a ring twice";
    throw new InputError("bad-bound", `a bound names ${problem}; name each ring once`, { field });
  }
  return named.sort((a, b) => a - b);
}

/** Turns bounds into ranges that the search can check at one ring each. */
export function constraintsOf(
  bounds: readonly Bound[],
  columns: readonly string[],
  shots: number,
  hasX: boolean,
): Constraints {
  const miss = columns.length - 1;
  const open = (length: number) => Array.from({ length }, () => ({ min: 0, max: shots }));
  const [hits, within, beyond] = [open(miss + 1), open(miss), open(miss)];
  if (!hasX) hits[0]!.max = 0;

  checkInteger(checkArray(bounds, "bounds").length, "the number of bounds", { max: MAX_BOUNDS });
  for (const [index, bound] of bounds.entries()) {
    const field = `bounds[${index}]`;
    const range = checkLimits(checkOptions(bound, field, ["rings", "min", "max"]), field);
    const others = { min: shots - range.max, max: shots - range.min };
    const named = columnsNamed(bound, columns, `${field}.rings`);
    const [first, last] = [named[0]!, named.at(-1)!];
    const isRun = last - first + 1 === named.length;
    const isFromCenter = first <= (hasX ? 0 : 1);

    if (first === last) narrow(hits[first]!, range);
    else if (!isRun || !(isFromCenter || last >= miss - 1)) {
      const sum = named.map((column) => columns[column]).join("+");
      const reason = `cannot bound ${sum}; a sum must be of neighbouring rings, and start at the centre (${columns[hasX ? 0 : 1]}) or end at the edge (${columns[miss - 1]} or M)`;
      throw new InputError("unsupported-bound", reason, { field: `${field}.rings` });
    } else if (!isFromCenter) {
      if (last === miss) narrow(within[first - 1]!, others);
      else narrow(beyond[first - 1]!, range);
    } else if (last < miss - 1) narrow(within[last]!, range);
    else if (last < miss) narrow(hits[miss]!, others);
    // All the columns together hold every shot, so this bound allows every card or none.
    else if (others.min > 0 || others.max < 0) hits[miss]!.max = -1;
  }
  return { hits, within, beyond };
}
