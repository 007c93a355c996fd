import { countStones, type EndState, measureEnd, type Violation } from "@games/curling";
import { TEAMS } from "./fields";

export const VIOLATIONS: Readonly<Record<Violation, string>> = {
  "free-guard-zone": "That breaks the free guard zone rule, so the stones go back.",
  "no-tick": "That breaks the no-tick rule, so the stones go back.",
  "early-take-out": "It is too early in the end for a take-out, so the stones go back.",
};

/** Who scores, or while there are stones to come, who lies. */
export function countInWords({ stones, next }: EndState): string {
  if (next === null) return measureEnd(stones).summary;
  const [red, yellow] = countStones(stones);
  return red === yellow
    ? "No stone counts."
    : `${TEAMS[red ? "red" : "yellow"]} lies ${red + yellow}.`;
}
