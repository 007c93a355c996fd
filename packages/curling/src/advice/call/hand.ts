import { checkOneOf } from "@games/internal";
import type { Turn } from "../../types";

/** The hand that a player throws with. */
export type Hand = "right" | "left";

/** A turn as the thrower knows it. A right-hander's in-turn is clockwise, and curls to the right. */
export type Handle = "in" | "out";

export const HANDS = ["right", "left"] as const;

/**
 * The rotation of a thrower's in-turn or out-turn.
 *
 * @param handle `"in"` or `"out"`, as a skip calls the turn.
 * @param hand The hand that throws.
 * @example
 * turnOf("in", "right"); // => "cw"
 */
export function turnOf(handle: Handle, hand: Hand): Turn {
  const isIn = checkOneOf(handle, "handle", ["in", "out"]) === "in";
  return isIn === (checkOneOf(hand, "hand", HANDS) === "right") ? "cw" : "ccw";
}
