// A quiz's cards with what was answered to each, and which is due next.
import { type Card, findPlay, gradeLoss, listChoices } from "@games/backgammon-render";
import { attempt } from "../../../work/attempt";
import type { Reply } from "./progress";

const MOST_TRIES = 2;

export interface Try {
  readonly answer: string;
  readonly isRight: boolean;
  /** Of a play that the analysis lists. */
  readonly loss?: number | undefined;
}

export interface Question {
  readonly card: Card;
  readonly tries: readonly Try[];
}

function judge(card: Card, answer: string): Try {
  const { position, analysis } = card;
  if (!answer) return { answer, isRight: false };
  if (!position.dice) {
    return {
      answer,
      isRight: listChoices(card).some(({ text, isRight }) => isRight && text === answer),
    };
  }
  const { value: rank } = attempt(() => findPlay(position, analysis!.plays, answer));
  // Only a mangled link has a play that cannot be drawn.
  if (rank === undefined) return { answer: "", isRight: false };
  const loss = analysis!.plays[rank]?.loss;
  return { answer, loss, isRight: loss !== undefined && gradeLoss(loss) === "fine" };
}

/** The worst error first. A card without an analysis has no answer to judge by. */
export function questionsOf(cards: readonly Card[], replies: readonly Reply[]): Question[] {
  return cards
    .filter((card) => listChoices(card).length > 0)
    .sort((a, b) => b.analysis!.error! - a.analysis!.error!)
    .map((card) => ({
      card,
      tries: replies.filter(({ id }) => id === card.id).map(({ answer }) => judge(card, answer)),
    }));
}

export const isMissed = ({ tries }: Question) => tries[0]?.isRight === false;

/** Every question comes once, and then each miss again. */
export function dueOf(questions: readonly Question[]): Question[] {
  return [
    ...questions.filter(({ tries }) => tries.length === 0),
    ...questions.filter((one) => isMissed(one) && one.tries.length < MOST_TRIES),
  ];
}

/** Such as `3 of 5 right`, by the first try at each. */
export function describeScore(questions: readonly Question[]): string {
  const tried = questions.filter(({ tries }) => tries.length > 0);
  return `${tried.length - tried.filter(isMissed).length} of ${tried.length} right`;
}
