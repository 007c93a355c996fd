// A match as one row of steps: each action, and each game's end.
import {
  type Decision,
  describeAction,
  findErrors,
  type Match,
  summarizeMatch,
} from "@games/backgammon-render";

import { notesOf } from "../readers";

// Less than this is written as 0.000.
const LEAST_SHOWN = 0.0005;

export function stepsOf(match: Match) {
  const results = summarizeMatch(match).games;
  const errors = match.games.map(({ actions }) =>
    Array.from({ length: actions.length + 1 }, (): Decision[] => []),
  );
  for (const error of findErrors(match, { minError: LEAST_SHOWN })) {
    errors[error.game - 1]![error.move - 1]!.push(error);
  }
  return match.games
    .flatMap(({ players: names, actions, finalPosition, number }, game) =>
      [...actions, undefined].map((action, at) => ({
        /** From 0, and as the match numbers it. */
        game,
        gameNumber: number,
        move: at + 1,
        names,
        action,
        position: action?.position ?? finalPosition,
        caption: action ? describeAction(action, { names }) : results[game]!,
        notes: notesOf(action?.analysis, action?.comment),
        /** A roll may have two: its play, and the double that was not made. */
        errors: errors[game]![at]!,
      })),
    )
    .map((step, at) => ({ ...step, number: at + 1 }));
}

export type Step = ReturnType<typeof stepsOf>[number];

/** The steps with an error that counts, and with those errors alone; the costliest first. */
export function mistakesIn(
  steps: readonly Step[],
  { player, minError }: { player: string | undefined; minError: number },
): Step[] {
  const counts = (error: Decision) =>
    error.loss >= minError && error.player === (player ?? error.player);
  return steps
    .map((step) => ({ ...step, errors: step.errors.filter(counts) }))
    .filter(({ errors }) => errors.length > 0)
    .sort((a, b) => b.errors[0]!.loss - a.errors[0]!.loss);
}
