// Which states the search can reach, so that the tables hold no others. See level.ts for the terms.
import { MAX_SHOTS } from "../../limits";
import type { Range } from "../../query/totals";
import type { Level, Region } from "./level";

/** Called with the size of a region before it is made, so that a huge one can be refused. */
export type Reserve = (columns: number) => void;

/** What decides the choices at a ring. */
export interface RingRule {
  readonly hits: Range;
  readonly onward: Range;
  /** How much less than this ring the next is worth, and the last. */
  readonly gap: number;
  readonly span: number;
}

export interface State {
  readonly shots: number;
  readonly drop: number;
}

function emptyRegion(firstDrop: number, lastDrop: number, reserve: Reserve): Region {
  const columns = Math.max(0, lastDrop - firstDrop + 1);
  reserve(columns);
  return {
    firstDrop: columns > 0 ? firstDrop : 0,
    fewest: new Int32Array(columns).fill(MAX_SHOTS + 1),
    most: new Int32Array(columns).fill(-1),
  };
}

function include({ firstDrop, fewest, most }: Region, shots: number, drop: number): void {
  const column = drop - firstDrop;
  if (shots < fewest[column]!) fewest[column] = shots;
  if (shots > most[column]!) most[column] = shots;
}

/** The smallest region that holds some states. */
export function regionOf(states: readonly State[], reserve: Reserve): Region {
  const drops = Int32Array.from(states, ({ drop }) => drop).sort();
  const region = emptyRegion(drops[0]!, drops.at(-1)!, reserve);
  for (const { shots, drop } of states) include(region, shots, drop);
  return region;
}

/** The smallest region that holds every state that some levels lead to. */
export function regionAfter(levels: readonly Level[], reserve: Reserve): Region {
  let lowest = Infinity;
  let highest = -Infinity;
  for (const { firstDrop, fewest, most, gap } of levels) {
    for (let column = 0; column < most.length; column++) {
      if (fewest[column]! > most[column]!) continue;
      lowest = Math.min(lowest, firstDrop + column - gap * most[column]!);
      highest = Math.max(highest, firstDrop + column - gap * fewest[column]!);
    }
  }
  const region = emptyRegion(lowest | 0, highest < 0 ? -1 : highest | 0, reserve);
  for (const { firstDrop, fewest, most, gap } of levels) {
    for (let column = 0; column < most.length; column++) {
      const end = most[column]!;
      for (let onward = fewest[column]!; onward <= end; onward++) {
        include(region, onward, firstDrop + column - gap * onward);
      }
    }
  }
  return region;
}

/** Turns a region of states, in place, into the numbers of shots that they can pass onward. */
export function toChoices(region: Region, { hits, onward, gap, span }: RingRule): Region {
  const { firstDrop, fewest, most } = region;
  for (let column = 0; column < most.length; column++) {
    const drop = firstDrop + column;
    // Each shot that goes onward loses at least the gap and at most the span.
    const needed = drop === 0 ? 0 : Math.min(Math.ceil(drop / span), MAX_SHOTS + 1);
    const affordable = gap === 0 ? MAX_SHOTS : Math.floor(drop / gap);
    fewest[column] = Math.max(fewest[column]! - hits.max, onward.min, needed);
    most[column] = Math.min(most[column]! - hits.min, onward.max, affordable);
  }
  return region;
}
