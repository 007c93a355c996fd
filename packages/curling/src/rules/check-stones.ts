import { checkArray, checkNumber, checkObject, checkOneOf, InputError } from "@games/internal";
import { METRES_PER_INCH, STONES_PER_TEAM } from "../sheet";
import { TEAMS } from "../teams";
import type { Point, Stone, Stones } from "../types";
import { formatLength, stoneName } from "../words";
import { findOverlaps, type Overlap } from "./geometry";

/** Positions read from diagrams and photographs overlap by up to this much. */
export const MEASURING_ERROR = 0.1;

// Far more than results that chain can reach, and few enough that nulls cost nothing.
const MOST_ENTRIES = 1000;
export const FARTHEST = 1e6;

function isStone(stone: Stone): boolean {
  const { x, y, team } = stone;
  if (typeof x !== "number" || typeof y !== "number") return false;
  return (
    Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST && (team === "red" || team === "yellow")
  );
}

export function checkPoint(point: Point, field: string): Point {
  checkObject(point, field);
  for (const axis of ["x", "y"] as const) {
    const coordinate = checkNumber(point[axis], `${field}.${axis}`);
    checkNumber(coordinate, `${field}.${axis}`, { min: -FARTHEST, max: FARTHEST });
  }
  return point;
}

function refuseStone(stone: Stone, field: string): void {
  if (Array.isArray(stone)) {
    const reason = `${field} is a list; expected { x, y, team } in metres, or null`;
    throw new InputError("wrong-type", reason, { field });
  }
  checkPoint(stone, field);
  checkOneOf(stone.team, `${field}.team`, TEAMS);
}

/** Refuses anything but stones and nulls, at most eight of a team. It is on `simulate`'s hot path. */
export function checkStones(stones: Stones): Stones {
  if (checkArray(stones, "stones").length > MOST_ENTRIES) {
    const reason = `stones has ${stones.length} entries; expected at most ${MOST_ENTRIES}`;
    throw new InputError("too-many-stones", reason, { field: "stones" });
  }
  let red = 0;
  let yellow = 0;
  for (let index = 0; index < stones.length; index++) {
    const stone = stones[index] as Stone | null;
    if (stone === null) continue;
    if (!stone || !isStone(stone)) refuseStone(stone, `stones[${index}]`);
    if ((stone.team === "red" ? ++red : ++yellow) > STONES_PER_TEAM) {
      const reason = `stone ${index + 1} is a ninth ${stone.team} stone; a team has at most eight`;
      throw new InputError("too-many-stones", reason, { field: `stones[${index}]` });
    }
  }
  return stones;
}

export function describeOverlap(stones: Stones, { first, second, depth }: Overlap): string {
  const pair = `${stoneName(stones, first)} and ${stoneName(stones, second)}`;
  return `${pair} overlap by ${formatLength(depth)}`;
}

/** Refuses an overlap that no measuring error explains. */
export function refuseOverlap(stones: Stones, allowed: number): void {
  const [overlap] = findOverlaps(stones, METRES_PER_INCH, allowed);
  if (!overlap) return;
  const limit = allowed > 0 ? `at most ${formatLength(allowed)} is allowed` : "none is allowed";
  const reason = `${describeOverlap(stones, overlap)}, and ${limit}; check their positions`;
  throw new InputError("overlap", reason, { field: `stones[${overlap.second}]` });
}
