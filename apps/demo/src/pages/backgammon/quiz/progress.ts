// How far a quiz has got. `replies` and `question` name cards by their IDs, and so outlast a change
// of filter. `answers` and `card` count the filter's cards in the order of play.
import { listChoices, type Match, makeCards } from "@games/backgammon-render";
import { readStep } from "../../../work/read-field";
import type { Values } from "../fields";
import { filterOf } from "../match/filter";

export interface Reply {
  readonly id: string;
  /** A play, or the text of a choice. Empty where the answer was asked for. */
  readonly answer: string;
}

export interface Progress {
  /** In the order in which they were given. */
  readonly replies: readonly Reply[];
  /** The ID of the card on the board, or empty for the next that is due. */
  readonly question: string;
}

export function readProgress(
  values: Values,
  match: Match,
): Progress & { problem?: string | undefined } {
  const { card, answers, question } = values;
  const replies = values.replies
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [id, ...words] = line.split(" ");
      return { id: id!, answer: words.join(" ") };
    });
  const cards = card || answers ? makeCards([match], filterOf(values)) : [];
  if (cards.length === 0) return { replies, question };
  const counted = answers.split(",").flatMap((index, at) => {
    const choice = index && cards[at] && listChoices(cards[at])[Number(index)];
    return choice ? { id: cards[at]!.id, answer: choice.text } : [];
  });
  const { step, problem } = readStep(card || "1", 1, cards.length);
  return {
    replies: [...counted, ...replies],
    question: question || (card && cards[step - 1]!.id),
    problem,
  };
}

export function progressFields({ replies, question }: Progress) {
  const lines = replies.map(({ id, answer }) => `${id} ${answer}`);
  return { replies: lines.join("\n"), question, card: "", answers: "" };
}
