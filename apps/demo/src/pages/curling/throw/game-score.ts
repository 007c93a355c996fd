// The score at which advice plays to win. Keys are words, since numbers would not keep their order.
import type { GameState, Team } from "@games/curling";
import { readChoice } from "../../../work/read-field";
import { type CurlingValues, TEAMS } from "../fields";

const MOST_ENDS = 10;
const MOST_LEAD = 6;

const upTo = (most: number) => Array.from({ length: most }, (_, at) => at + 1);
const leadsOf = (team: Team) =>
  upTo(MOST_LEAD).map((lead) => [`${team}-${lead}`, `${TEAMS[team]} leads by ${lead}`]);
const numberIn = (key: string) => Number(key.split("-")[1] ?? 0);

export const GOALS: Record<string, string> = Object.fromEntries([
  ["points", "Points"],
  ...upTo(MOST_ENDS).map((ends) => [
    `ends-${ends}`,
    ends === 1 ? "A win, in the last end" : `A win, with ${ends} ends left`,
  ]),
]);

export const LEADS: Record<string, string> = Object.fromEntries([
  ["tied", "Tied"],
  ...leadsOf("red"),
  ...leadsOf("yellow"),
]);

/** The score as a team sees it, or undefined to play for points. */
export function chosenGame({ playFor, lead }: CurlingValues, team: Team): GameState | undefined {
  const endsLeft = numberIn(readChoice(playFor, GOALS));
  if (endsLeft === 0) return undefined;
  const points = numberIn(readChoice(lead, LEADS));
  return { lead: lead.startsWith(team) ? points : 0 - points, endsLeft };
}
