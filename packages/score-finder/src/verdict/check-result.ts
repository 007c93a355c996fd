import { InputError } from "@games/internal";
import { listingOf } from "../count/listing";
import { isPlainlyImpossible, sentence, whyNoCard } from "../count/why-no-card";
import { surprisesIn } from "../likely/surprise";
import { Memo } from "../memo";
import { type Question, questionOf, withAnyMisses } from "../query/question";
import { COUNT_NAMES } from "../query/totals";
import type { Query } from "../types";
import { slipsThatMend } from "./slips";

/** The errors of a question that is well formed, but whose numbers cannot be. */
const CANNOT_BE = /^(score-too-high|too-many-)/;

/** Whether no card gives a line, or its counts are rare with its score, or neither. */
export type Verdict = "impossible" | "surprising" | "ordinary";

/** What `checkResult` finds. */
export interface ResultCheck {
  readonly verdict: Verdict;
  /**
   * Sentences. An impossible line has its arithmetic, and then any slips that would mend it. A
   * surprising line has one for each rare count, and an ordinary line has none.
   */
  readonly reasons: readonly string[];
}

/** A verdict, with what was found of the cards of a line that is possible. */
interface Examination<Found> extends ResultCheck {
  readonly found?: Found;
}

/** A query's question, or else a sentence on the number in it that is too high. */
function questionOrFault(query: Query, memo: Memo): Question | string {
  try {
    return questionOf(query, memo);
  } catch (error) {
    if (!(error instanceof InputError && CANNOT_BE.test(error.code))) throw error;
    // The rest of the query has not been checked yet, and slips are only tried on a sound one.
    questionOf(withZeros(query));
    return sentence(error.reason);
  }
}

/** Why a query has no card, if arithmetic alone shows that it has none. */
export function plainFault(query: Query, memo: Memo): string | undefined {
  const question = questionOrFault(withAnyMisses(query), memo);
  if (typeof question === "string") return question;
  return isPlainlyImpossible(question) ? whyNoCard(question) : undefined;
}

/** `findCards` gives undefined or false for a question that has none. */
export function examine<Found>(
  given: Query,
  findCards: (question: Question) => Found | undefined | false,
  memo = new Memo(),
): Examination<Found> {
  const query = withAnyMisses(given);
  const impossible = (reason: string): ResultCheck => ({
    verdict: "impossible",
    reasons: [reason, ...slipsThatMend(query, memo)],
  });
  const question = questionOrFault(query, memo);
  if (typeof question === "string") return impossible(question);
  const found = findCards(question);
  if (!found) return impossible(whyNoCard(question));
  const reasons = surprisesIn(question).map(sentence);
  return {
    verdict: reasons.length > 0 ? "surprising" : "ordinary",
    reasons,
    found,
  };
}

/** A query whose every count and score is 0, so that only its form can be wrong. */
function withZeros(query: Query): Query {
  const zeroed = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(zeroed)
      : Number.isFinite(value) && (value as number) > 0
        ? 0
        : value;
  const fields = ["score", "subtotals", ...COUNT_NAMES] as const;
  return { ...query, ...Object.fromEntries(fields.map((field) => [field, zeroed(query[field])])) };
}

/**
 * Says whether a line of a results sheet is impossible, surprising or ordinary, and why. It allows
 * any number of misses unless the query says otherwise. A score or count that is too high is a
 * verdict here, not an error.
 *
 * @param query The score with its round or shots, and whatever counts the line prints.
 * @example
 * checkResult({ score: 571, tens: 24, round: "wa18" }).reasons[0]; // => "24 tens allow at most 564, not 571."
 */
export function checkResult(query: Query): ResultCheck {
  const { verdict, reasons } = examine(query, (question) => listingOf(question).count > 0n);
  return { verdict, reasons };
}
