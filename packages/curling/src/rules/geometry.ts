// The geometry of scoring. Lengths are in any one unit; `inch` is the length of an inch in it.
import type { Point, Team } from "../types";

/** Lengths this close are equal, so that touching, biting and ties survive a change of unit. */
export const SAME_LENGTH = 1e-9;

/** Half the width of a stone 36 in round. */
function stoneRadius(inch: number): number {
  return (18 / Math.PI) * inch;
}

/** How far from the pin the centre of a stone may lie and still touch the house. */
export function houseLimit(inch: number): number {
  return 72 * inch + stoneRadius(inch);
}

export function touchesHouse(distance: number, inch: number): boolean {
  return distance <= houseLimit(inch) + SAME_LENGTH;
}

export interface Lie {
  readonly team: Team;
  readonly distance: number;
}

/** The stones that touch the house and are strictly nearer than every opposing stone. */
export function countingStones<Item extends Lie>(lies: readonly Item[], inch: number): Item[] {
  return lies.filter(
    ({ team, distance }) =>
      touchesHouse(distance, inch) &&
      lies.every((other) => other.team === team || other.distance - distance > SAME_LENGTH),
  );
}

export function pointsOf(counting: readonly Lie[]): [red: number, yellow: number] {
  return counting[0]?.team === "red" ? [counting.length, 0] : [0, counting.length];
}

export interface Overlap {
  readonly first: number;
  readonly second: number;
  readonly depth: number;
}

/** The pairs of stones that overlap by more than `allowed`. */
export function findOverlaps(
  stones: readonly (Point | null)[],
  inch: number,
  allowed: number,
): Overlap[] {
  const overlaps: Overlap[] = [];
  const diameter = 2 * stoneRadius(inch);
  for (const [first, a] of stones.entries()) {
    for (let second = first + 1; a && second < stones.length; second++) {
      const b = stones[second];
      if (!b || Math.abs(a.x - b.x) > diameter || Math.abs(a.y - b.y) > diameter) continue;
      const depth = diameter - Math.hypot(a.x - b.x, a.y - b.y);
      if (depth > allowed + SAME_LENGTH) overlaps.push({ first, second, depth });
    }
  }
  return overlaps;
}
