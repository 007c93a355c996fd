import {
  countStones,
  type EndState,
  type GameResult,
  type Measurement,
  measureEnd,
  type Violation,
} from "@games/curling";
import { TEAMS } from "./fields";

export const VIOLATIONS: Readonly<Record<Violation, string>> = {
  "free-guard-zone": "That breaks the free guard zone rule, so the stones go back.",
  "no-tick": "That breaks the no-tick rule, so the stones go back.",
  "early-take-out": "It is too early in the end for a take-out, so the stones go back.",
};

/** Who scores, or while there are stones to come, who lies. */
export function countInBrief({ stones, next }: EndState): string {
  const [red, yellow] = countStones(stones);
  if (red === yellow) return next ? "No stone counts" : "Blank end";
  return `${TEAMS[red ? "red" : "yellow"]} ${next ? "lies" : "scores"} ${red + yellow}`;
}

/** The same as a sentence, which at the finish says whether it needs a measure. */
export function countInWords(state: EndState): string {
  return state.next ? `${countInBrief(state)}.` : measureEnd(state.stones).summary;
}

export function scoreInWords({ red, yellow }: Measurement): string {
  return red > 0 ? `Red ${red}` : yellow > 0 ? `Yellow ${yellow}` : "Blank end";
}

export function totalsInWords({ names, totals }: GameResult): string {
  return `${names.red} ${totals.red}, ${names.yellow} ${totals.yellow}`;
}
