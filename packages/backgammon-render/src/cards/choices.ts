// A card as a question of multiple choice.
import { isTooGood, rightAnswer, rightOutcome } from "../analysis/cube";
import { ERROR } from "../analysis/decisions";
import { PLAYS_LISTED } from "../render/view";
import type { Card } from "./types";

/** One answer that may be given to a card. */
export interface Choice {
  readonly text: string;
  readonly isRight: boolean;
}

const ANSWERS = { take: "Take", pass: "Pass" };
const CUBE_ACTIONS = {
  noDouble: "No double",
  doubleTake: "Double, take",
  doublePass: "Double, pass",
  tooGood: "Too good to double",
};

function choicesAmong<Key extends string>(texts: Record<Key, string>, right: Key): Choice[] {
  return Object.entries<string>(texts).map(([key, text]) => ({ text, isRight: key === right }));
}

/**
 * What may be answered to a card, in an order that gives nothing away. Any play that loses less than
 * an error is right. A card without an analysis has no choices.
 */
export function listChoices({ position, analysis }: Card): Choice[] {
  if (position.dice) {
    return (analysis?.plays ?? [])
      .filter(({ played }, rank) => rank < PLAYS_LISTED || played)
      .map(({ play, loss }) => ({ text: play, isRight: loss < ERROR }))
      .sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));
  }
  const cube = analysis?.cube;
  if (!cube) return [];
  if (position.offer) {
    return choicesAmong(ANSWERS, rightAnswer(position, cube) === "pass" ? "pass" : "take");
  }
  return choicesAmong(
    CUBE_ACTIONS,
    isTooGood(position, cube) ? "tooGood" : rightOutcome(position, cube),
  );
}
