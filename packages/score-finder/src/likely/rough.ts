// What checking a line needs of the model: answers to two digits, and soon.
import { unlessRefused } from "@games/internal";
import { listingOf } from "../count/listing";
import type { Question } from "../query/question";
import { type Cutoffs, Posterior, ROUGH, type Settings } from "./posterior";
import { ShotModel } from "./shot-model";
import { withOwnSpreads } from "./stage-spreads";
import { weighByTables } from "./tables/weigh-by-tables";
import { standIn, topCards } from "./top-cards";
import { type Weighed, Weighing } from "./trellis/weighing";
import type { LikelyCard, TypicalCard } from "./types";

function settingsFor(question: Question): Settings<Weighed> {
  const model = ShotModel.of(question);
  return {
    cutoffs: ROUGH,
    weigh: (conditions, spreads, least) =>
      weighByTables(conditions, model, spreads, least) ?? new Weighing(conditions, spreads, least),
  };
}

/** The probability of each number of shots in some columns. The question must have a card. */
export function chancesOfSum(
  question: Question,
  columns: readonly number[],
  cutoffs: Cutoffs,
): Float64Array {
  const isOne = columns.length === 1;
  const { weighing, shares } = Posterior.of(question, {
    cutoffs,
    weigh: (conditions, spreads, least) =>
      new Weighing(conditions, spreads, least, isOne ? [] : columns),
  });
  return isOne
    ? weighing.columnChances(shares)[columns[0]!]!
    : weighing.openChances(shares, question.shots);
}

/**
 * A card to stand for all of the question's, if it has any. To count the cards takes longer than to
 * weigh them, so it is done only where there may be none, or just the one.
 */
export function likeliestCard(given: Question): TypicalCard | undefined {
  const question = withOwnSpreads(given);
  const settings = settingsFor(question);
  const typical = (posterior: Posterior, top: LikelyCard) =>
    standIn(question, posterior, top, () => posterior.roughCounts);
  const weighed = unlessRefused(() => Posterior.ifAnyWeight(question, settings));
  const [top] = weighed?.topCards(1) ?? [];
  if (top && top.probability > 0 && top.probability < 0.5) return typical(weighed!, top);
  const listing = listingOf(question);
  if (listing.count === 0n) return undefined;
  const posterior = weighed ?? Posterior.of(question, settings);
  return typical(posterior, topCards(posterior, listing, 1)[0]!);
}
