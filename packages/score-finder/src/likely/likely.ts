import { checkFunction, checkInteger, checkOptions, type OnProgress } from "@games/internal";
import { listingOf } from "../count/listing";
import { whyNoCard } from "../count/why-no-card";
import { nameOfPart } from "../query/pass-names";
import { questionOf, withAnyMisses } from "../query/question";
import { type CardColumn, cardColumnsOf } from "../query/tallies";
import type { Query } from "../types";
import { pooledRatio } from "./chances";
import { intervalOf } from "./interval";
import { missNote, notesOn } from "./notes";
import { FINE, Posterior } from "./posterior";
import { withOwnSpreads } from "./stage-spreads";
import { surprisesIn } from "./surprise";
import { LIKELY_ENOUGH, standIn, topCards } from "./top-cards";
import { Weighing } from "./trellis/weighing";
import type { Likely, RingEstimate } from "./types";
import { wholeRoundOf } from "./whole-round";

const MAX_TOP = 10_000;

/** What `likelyScorecards` gives, and how it reports. */
export interface LikelyOptions {
  /** How many cards to give, up to 10,000: 10 by default. */
  readonly top?: number | undefined;
  /** Called now and then during long work. */
  readonly onProgress?: OnProgress | undefined;
}

function estimate(column: CardColumn, weights: Float64Array): RingEstimate {
  const total = weights.reduce((sum, weight) => sum + weight);
  // Dividing each by the total makes a certain count come out exactly.
  const chances = Array.from(weights, (weight) => weight / total);
  const expected = chances.reduce((sum, chance, hits) => sum + hits * chance, 0);
  return { ...column, expected, ...intervalOf(chances), chances };
}

/**
 * Weighs the cards that a query allows by a model of the group. It gives the chance of each count
 * in each ring, with its mean and 90% interval, and the most probable cards. It allows any number
 * of misses unless the query says otherwise.
 *
 * @param query What is known of the result.
 * @param options How many top cards to give, and a callback for progress.
 * @example
 * likelyScorecards({ score: 584, round: "wa18-compound-triple" }).top[0].card; // => [0, 44, 16, 0, 0, 0, 0]
 */
export function likelyScorecards(query: Query, options: LikelyOptions = {}): Likely {
  checkOptions(options, "options", ["top", "onProgress"]);
  const { top = 10, onProgress = () => {} } = options;
  checkInteger(top, "top", { min: 0, max: MAX_TOP });
  checkFunction(onProgress, "onProgress");
  const filled = withAnyMisses(query);
  const asked = questionOf(filled);
  const question = withOwnSpreads(asked);
  const { unit } = question.target;
  const listing = listingOf(question);
  if (listing.count === 0n) {
    const notes = [missNote(question), "No card is possible.", whyNoCard(question)];
    const lists = { rings: [], wholeRound: [], passes: [], top: [], warnings: [] };
    return {
      sigma: null,
      unit,
      ...lists,
      hasLikelyCard: false,
      typical: null,
      notes,
      query: filled,
    };
  }

  // The cards may have to be weighed twice, and progress must not go back.
  let done = 0;
  const report = (share: number) => {
    done = Math.max(done, Math.min(share, 1));
    onProgress(done, 1);
  };
  const posterior = Posterior.of(question, {
    cutoffs: FINE,
    weigh(conditions, spreads, least) {
      const sweeps = spreads.length * (2 * question.tallies.length + 1);
      let swept = 0;
      return new Weighing(conditions, spreads, least, [], () => report(++swept / sweeps));
    },
  });
  const cards = topCards(posterior, listing, Math.max(top, 1));
  const columns = cardColumnsOf(question.tallies);
  const rings = posterior.weighing
    .columnChances(posterior.shares)
    .map((chances, column) => estimate(columns[column]!, chances));
  const { sigma } = posterior;
  const { tallies } = question;
  const best = cards[0]!;
  return {
    sigma,
    unit,
    rings,
    wholeRound: wholeRoundOf(question, posterior, rings),
    passes: tallies.map(({ stage = null, passes }, index) => ({
      stage,
      name: nameOfPart(tallies, index) ?? null,
      sigma: sigma * pooledRatio(passes, tallies[0]!.passes[0]!),
    })),
    hasLikelyCard: best.probability >= LIKELY_ENOUGH,
    top: cards.slice(0, top),
    typical: standIn(question, posterior, best, () => rings.map(({ expected }) => expected)),
    notes: notesOn(question, best.probability, listing.count),
    warnings: surprisesIn(asked).map((message) => ({ code: "surprising", message })),
    query: filled,
  };
}
