// A quiz's cards with what was answered to each, and which is due next.
import { type Card, findPlay, gradeLoss, listChoices } from "@games/backgammon-render";
import { attempt } from "../../../work/attempt";
import type { Reply } from "./progress";

const MOST_TRIES = 2;

export interface Try {
  readonly answer: string;
  /** Undefined for a play that has not been judged. */
  readonly isRight: boolean | undefined;
  readonly loss?: number | undefined;
  /** Whether it is a play that the card's analysis does not list, and so is left to the engine. */
  readonly isUnlisted?: boolean;
}

/** What the engine says that unlisted plays lose, by `keyOf`. */
type Losses = Readonly<Record<string, number | null>>;

const keyOf = (card: Card, play: string) => `${card.id} ${play}`;

export interface Question {
  readonly card: Card;
  readonly tries: readonly Try[];
}

function judge(card: Card, answer: string, losses: Losses): Try {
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
  const loss = analysis!.plays[rank]?.loss ?? losses[keyOf(card, answer)] ?? undefined;
  const isRight = loss === undefined ? undefined : gradeLoss(loss) === "fine";
  return { answer, loss, isRight, isUnlisted: rank < 0 };
}

/** The worst error first. A card without an analysis has no answer to judge by. */
export function questionsOf(
  cards: readonly Card[],
  replies: readonly Reply[],
  losses: Losses = {},
): Question[] {
  return cards
    .filter((card) => listChoices(card).length > 0)
    .sort((a, b) => b.analysis!.error! - a.analysis!.error!)
    .map((card) => ({
      card,
      tries: replies
        .filter(({ id }) => id === card.id)
        .map(({ answer }) => judge(card, answer, losses)),
    }));
}

/** The answers that the engine has to judge. */
export function unlistedPlays(questions: readonly Question[]) {
  return questions.flatMap(({ card, tries }) =>
    tries
      .filter(({ isUnlisted }) => isUnlisted)
      .map(({ answer }) => ({ key: keyOf(card, answer), position: card.position, play: answer })),
  );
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
  const tried = questions.filter(({ tries }) => tries[0]?.isRight !== undefined);
  return `${tried.length - tried.filter(isMissed).length} of ${tried.length} right`;
}
