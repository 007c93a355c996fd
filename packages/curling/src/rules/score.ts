import { checkBoolean, checkNumber, InputError } from "@games/internal";
import { METRES_PER_INCH, STONES_PER_TEAM } from "../sheet";
import type { Stone, StoneTuple } from "../types";
import { countingStones, findOverlaps, pointsOf, touchesHouse } from "./geometry";

interface Fault {
  readonly field: string;
  readonly cause: string;
}

function lengthOfInch(inch: boolean): number {
  return checkBoolean(inch, "inch") ? 1 : METRES_PER_INCH;
}

function toStone([x, y, color]: StoneTuple): Stone {
  return { x, y, team: color === "R" ? "red" : "yellow" };
}

function findFault(stones: readonly StoneTuple[], inch: number): Fault | undefined {
  const fault = (field: string, what: string) => ({ field, cause: `${field} ${what}` });
  if (!Array.isArray(stones)) return fault("stones", "is not a list");
  const counts = { R: 0, Y: 0 };
  for (const [index, stone] of stones.entries()) {
    const field = `stones[${index}]`;
    if (!Array.isArray(stone) || stone.length !== 3) return fault(field, "is not [x, y, colour]");
    const [x, y, color]: unknown[] = stone;
    if (![x, y].every(Number.isFinite)) return fault(field, "has a coordinate that is not finite");
    if (color !== "R" && color !== "Y") return fault(field, "has a colour other than R or Y");
    if (++counts[color] > STONES_PER_TEAM) return fault(field, `is a ninth ${color} stone`);
  }
  const [overlap] = findOverlaps(stones.map(toStone), inch, 0);
  return overlap && fault(`stones[${overlap.second}]`, `overlaps stones[${overlap.first}]`);
}

/**
 * Whether a stone with its centre at (x, y) from the pin touches the house. Lengths are inches, or
 * metres when `inch` is false.
 *
 * @param x The stone's centre, to the thrower's right of the pin.
 * @param y The stone's centre, beyond the pin.
 * @param inch Whether the lengths are in inches, the default, or in metres.
 */
export function inHouse(x: number, y: number, inch = true): boolean {
  return touchesHouse(Math.hypot(checkNumber(x, "x"), checkNumber(y, "y")), lengthOfInch(inch));
}

/**
 * Whether there are at most eight stones of each colour, R and Y, at finite coordinates and with
 * no overlap. Lengths are inches, or metres when `inch` is false.
 *
 * @param stones Each as `[x, y, "R" | "Y"]`, measured from the pin.
 * @param inch Whether the lengths are in inches, the default, or in metres.
 */
export function validPositions(stones: readonly StoneTuple[], inch = true): boolean {
  return !findFault(stones, lengthOfInch(inch));
}

/**
 * The points of an end, as `[red, yellow]`. Lengths are inches, or metres when `inch` is false.
 * Invalid positions throw an `InputError` named `AssertionError`, whose `cause` says what is wrong.
 *
 * @param stones Each as `[x, y, "R" | "Y"]`, measured from the pin.
 * @param inch Whether the lengths are in inches, the default, or in metres.
 * @example
 * score([[20, 10, "R"], [25, 22, "R"], [42, 37, "Y"]]); // => [2, 0]
 */
export function score(stones: readonly StoneTuple[], inch = true): [red: number, yellow: number] {
  const unit = lengthOfInch(inch);
  const fault = findFault(stones, unit);
  if (fault) {
    const error = new InputError("invalid-positions", "invalid stone positions", fault);
    throw Object.assign(error, { name: "AssertionError", cause: fault.cause });
  }
  const lies = stones.map(toStone).map(({ x, y, team }) => ({ team, distance: Math.hypot(x, y) }));
  return pointsOf(countingStones(lies, unit));
}
