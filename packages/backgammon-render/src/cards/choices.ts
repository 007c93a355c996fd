// A card as a question of multiple choice.
import { isTooGood, rightAnswer, rightOutcome } from "../analysis/cube";
import { ERROR } from "../analysis/decisions";
import { answerToResignation } from "../render/offer-tables";
import { PLAYS_LISTED } from "../render/view";
import type { CubeEquities, Position } from "../types";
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

// They are offered wherever the rules allow a beaver, right or not, and last, so that the others keep their places.
const BEAVER_ANSWERS = { ...ANSWERS, beaver: "Beaver" };
const BEAVER_ACTIONS = {
  ...CUBE_ACTIONS,
  noDouble: "No double, take",
  noDoubleBeaver: "No double, beaver",
  doubleBeaver: "Double, beaver",
};

function choicesAmong(texts: Record<string, string>, right: string): Choice[] {
  return Object.entries(texts).map(([key, text]) => ({ text, isRight: key === right }));
}

function rightAction(position: Position, cube: CubeEquities): keyof typeof BEAVER_ACTIONS {
  if (isTooGood(position, cube)) return "tooGood";
  const outcome = rightOutcome(position, cube);
  if (rightAnswer(position, cube) !== "beaver") return outcome;
  return outcome === "noDouble" ? "noDoubleBeaver" : "doubleBeaver";
}

/**
 * What may be answered to a card, in an order that gives nothing away. Any play that loses less
 * than an error is right. A card without an analysis has no choices.
 *
 * @param card One of those that `makeCards` gives.
 */
export function listChoices({ position, analysis }: Card): Choice[] {
  const { plays = [], cube, resignation } = analysis ?? {};
  const { dice, offer, beavers } = position;
  if (resignation) {
    return choicesAmong({ accept: "Accept", reject: "Reject" }, answerToResignation(resignation));
  }
  if (dice) {
    return plays
      .filter(({ played }, rank) => rank < PLAYS_LISTED || played)
      .map(({ play, loss }) => ({ text: play, isRight: loss < ERROR }))
      .sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));
  }
  if (!cube) return [];
  if (!offer)
    return choicesAmong(beavers ? BEAVER_ACTIONS : CUBE_ACTIONS, rightAction(position, cube));
  if (offer !== "double") return [];
  return choicesAmong(beavers ? BEAVER_ANSWERS : ANSWERS, rightAnswer(position, cube));
}
