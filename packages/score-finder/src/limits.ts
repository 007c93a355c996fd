import { InputError } from "@games/internal";

export const MAX_SHOTS = 10_000;
export const MAX_PASSES = 200;
export const MAX_RINGS = 40;
export const MAX_VALUE = 1000;

/** The error for a query within the limits above that would still take too much memory or time. */
export function tooLargeTo(work: string, cause: string): InputError {
  const advice = "rule out misses or limit their number, give the Xs, or use fewer shots or rings";
  return new InputError("too-large", `this query is too large to ${work}: ${cause}; ${advice}`);
}
