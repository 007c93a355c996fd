import type { Listing } from "../count/listing";
import type { Question } from "../query/question";
import { cardColumnsOf, cardText } from "../query/tallies";
import type { Posterior } from "./posterior";
import type { LikelyCard, TypicalCard } from "./types";
import { typicalCard } from "./typical-card";

/** A top card with less chance than this says less than the rings' intervals do. */
export const LIKELY_ENOUGH = 0.01;
/** Below this, a top card that is added up over several passes is short of rare rings. */
const LIKELY_ENOUGH_TO_ADD_UP = 0.1;

/** The top card where it can stand for the others, and otherwise a typical one. */
export function standIn(
  question: Question,
  posterior: Posterior,
  top: LikelyCard,
  expected: () => readonly number[],
): TypicalCard {
  const { tallies } = question;
  const isTopEnough =
    top.probability >= (tallies.length > 1 ? LIKELY_ENOUGH_TO_ADD_UP : LIKELY_ENOUGH);
  const card = isTopEnough ? top.card : typicalCard(question, top.card, expected());
  const probability =
    card === top.card ? top.probability : Math.max(posterior.probabilityOf(card), Number.MIN_VALUE);
  return { card: [...card], probability, text: cardText(cardColumnsOf(tallies), card) };
}

/** The most probable cards. Rounding must not make one impossible, or one of several certain. */
export function topCards(posterior: Posterior, listing: Listing, wanted: number): LikelyCard[] {
  const count = listing.count < wanted ? Number(listing.count) : wanted;
  const cards = posterior.topCards(count);
  const found = new Set(cards.map(({ card }) => card.join()));
  for (let rank = 0n; cards.length < count; rank++) {
    const card = listing.cardAt(rank);
    if (!found.has(card.join())) cards.push({ card, probability: 0 });
  }
  return cards.map(({ card, probability }) => ({
    card,
    probability:
      listing.count === 1n
        ? 1
        : Math.min(Math.max(probability, Number.MIN_VALUE), 1 - Number.EPSILON),
  }));
}
