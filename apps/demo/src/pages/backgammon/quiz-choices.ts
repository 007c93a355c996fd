import type { Card } from "@games/backgammon-render";
import { leadingPlays } from "./analysis-card";

export interface Choice {
  readonly text: string;
  readonly isRight: boolean;
}

// Less than this is no error.
const LEAST_ERROR = 0.02;
const DOUBLES = ["No double", "Double, take", "Double, pass", "Too good to double"];

/** What may be answered to a card, in an order that gives nothing away. */
export function choicesOf({ position, analysis, answer }: Card): Choice[] {
  if (position.dice) {
    return leadingPlays(analysis!)
      .map(({ play, loss }) => ({ text: play, isRight: loss < LEAST_ERROR }))
      .sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));
  }
  const verdict = answer.replace("redouble", "double");
  return (position.offer ? ["Take", "Pass"] : DOUBLES).map((text) => ({
    text,
    isRight: verdict.startsWith(`Best: ${text.toLowerCase()}`),
  }));
}
