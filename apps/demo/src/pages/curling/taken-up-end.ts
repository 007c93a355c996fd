// An end taken up part-way, from the stones on the ice and the page's fields.
import { type EndState, possibleEnds, type Stones } from "@games/curling";
import { attempt, type Problem } from "../../work/attempt";
import { readChoice } from "../../work/read-field";
import { type CurlingForm, FORMATS, TEAMS } from "./fields";

const wordsFor = (stonesLeft: number) =>
  ["None: the end is over", "Last stone"][stonesLeft] ?? `${stonesLeft - 1} to follow`;

interface TakenUpEnd {
  readonly state: EndState | undefined;
  /** The values of `stonesLeft` that these stones allow. */
  readonly choices: Record<string, string>;
  readonly problem?: Problem | undefined;
  readonly warning?: string;
}

export function takenUpEnd(values: CurlingForm["values"], stones: Stones): TakenUpEnd {
  const format = readChoice(values.format, FORMATS);
  const team = readChoice(values.team, TEAMS);
  const { value: states, problem } = attempt(() => possibleEnds(stones, { team, format }));
  if (problem) return { state: undefined, choices: {}, problem };
  const wanted = Number(values.stonesLeft);
  const offered = states.filter(({ stonesLeft }) => stonesLeft > 0 || wanted === 0);
  const choices = Object.fromEntries(
    offered.map(({ stonesLeft }) => [stonesLeft, wordsFor(stonesLeft)]),
  );
  const exact = states.find(({ stonesLeft }) => stonesLeft === wanted);
  if (exact) return { state: exact, choices };

  // The nearest throw that leaves the hammer where it was.
  const earlier = offered.filter(({ stonesLeft }) => stonesLeft < wanted);
  const state =
    earlier.findLast(({ stonesLeft }) => (wanted - stonesLeft) % 2 === 0) ??
    earlier.at(-1) ??
    offered[0];
  if (state) {
    const taken = wordsFor(state.stonesLeft).toLowerCase();
    return { state, choices, warning: `To fit these stones, this throw is taken as “${taken}”.` };
  }
  const message =
    states.length === 0
      ? "A doubles team has only six stones. Remove some, or choose the team game."
      : `${TEAMS[team]} has no stone left to throw. Remove one, or let ${team === "red" ? "yellow" : "red"} throw.`;
  return { state, choices, problem: { message } };
}
