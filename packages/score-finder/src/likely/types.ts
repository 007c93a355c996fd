import type { Warning } from "@games/internal";
import type { Query, Scorecard } from "../types";

/** How many shots a ring probably holds. */
export interface RingRange {
  /** The ring's label: `X`, `9` or `M`. */
  readonly name: string;
  /** What a shot in the ring is worth. */
  readonly points: number;
  /** The mean count. */
  readonly expected: number;
  /** The 5% quantile of the count. */
  readonly low: number;
  /** The 95% quantile of the count. */
  readonly high: number;
}

/** How many shots a column of a card probably holds. */
export interface RingEstimate extends RingRange {
  /** The column's label: `9`, or `p2:9` where a card has a tally for each pass. */
  readonly ring: string;
  /** The pass that the column belongs to, from 1. A card of one tally has only pass 1. */
  readonly pass: number;
  /** The probability of each count, from 0 up to the shots. One under about 10⁻⁹ may read 0. */
  readonly chances: readonly number[];
}

/** A card, with its share of the probability among those that the query allows. */
export interface LikelyCard {
  readonly card: Scorecard;
  readonly probability: number;
}

/** A card that stands for all that the query allows. */
export interface TypicalCard extends LikelyCard {
  /** The card added up over the round's passes, as `X×9 10×15 9×30`. */
  readonly text: string;
}

/** The spread of the shots in one tally of a card. */
export interface PassSpread {
  /** What its round calls it, such as `slow fire`. */
  readonly stage: string | null;
  /** The same, numbered where a stage has several series: `precision 2`. */
  readonly name: string | null;
  /** As `Likely.sigma`. Where the tally has several stages, it is the root of their mean square. */
  readonly sigma: number;
}

/** What probably happened. If no card answers the query, its lists are empty. */
export interface Likely {
  /** The spread in the first pass, √2 times the scale along one axis; null if no card answers. */
  readonly sigma: number | null;
  /** The unit of `sigma`. */
  readonly unit: "mm" | "ring widths";
  /** An estimate for each column. */
  readonly rings: readonly RingEstimate[];
  /** Each ring over the whole round, where a card has several passes with like rings. */
  readonly wholeRound: readonly RingRange[];
  /** The spread in each pass. */
  readonly passes: readonly PassSpread[];
  /** Whether any card has a chance of 1%. If none has, show the rings' intervals and not `top`. */
  readonly hasLikelyCard: boolean;
  /** The most probable cards, from the first down. */
  readonly top: readonly LikelyCard[];
  /** One card to stand for them all: the top one, or one near the expected counts if that would mislead. */
  readonly typical: TypicalCard | null;
  /** Sentences to show with the result: its miss rule, and how far to trust it. */
  readonly notes: readonly string[];
  /** One for each count of the query that is rare with its score, with the code `surprising`. */
  readonly warnings: readonly Warning[];
  /** The query that it answers, with its miss rule filled in. */
  readonly query: Query;
}
