// An end taken up part-way, from the stones on the ice and the page's fields.
import {
  countStones,
  type EndState,
  possibleEnds,
  type RecordedEnd,
  type Stones,
  scoreGame,
  startEnd,
  teams,
} from "@games/curling";
import { attempt, type Problem } from "../../../work/attempt";
import { readChoice } from "../../../work/read-field";
import { type CurlingValues, FORMATS, TEAMS } from "../fields";
import { stoneFields } from "../ice/use-stones";

const wordsFor = (stonesLeft: number) =>
  ["None: the end is over", "Last stone"][stonesLeft] ?? `${stonesLeft - 1} to follow`;

export interface TakenUpEnd {
  readonly state: EndState | undefined;
  /** The values of `stonesLeft` that these stones allow. */
  readonly choices: Record<string, string>;
  readonly problem?: Problem | undefined;
  readonly warning?: string;
}

/** A file may say that its game has other rules than World Curling's. */
export function takenUpEnd(
  values: CurlingValues,
  stones: Stones,
  recorded?: RecordedEnd,
): TakenUpEnd {
  const format = readChoice(values.format, FORMATS);
  const team = readChoice(values.team, TEAMS);
  const { value: possible, problem } = attempt(() => possibleEnds(stones, { team, format }));
  if (problem) return { state: undefined, choices: {}, problem };
  const states = possible.map((state) => ({
    ...state,
    noTick: recorded?.noTick ?? state.noTick,
    rules: recorded?.rules,
  }));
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

/** The fields that take up an end at this point. */
export function endFields({ stones, next, hammer, stonesLeft }: EndState) {
  // With no stone left, `team` is the one that did not throw last.
  const team = next ?? teams.find((other) => other !== hammer)!;
  return { ...stoneFields(stones), stonesLeft: String(stonesLeft), team };
}

/** The end after this one. One that was not played out starts again. */
export function endAfter({ stones, next, hammer, format }: EndState): EndState {
  const ends = next ? [] : [countStones(stones)];
  const { nextHammer } = scoreGame({ format, scheduledEnds: 8, firstHammer: hammer, ends });
  return startEnd({ format, hammer: nextHammer! });
}
