import { plural, total } from "@games/internal";
import { shapeNote } from "../likely/notes";
import type { Likely } from "../likely/types";
import { describeTotals } from "../query/describe";
import { questionOf } from "../query/question";
import { bestScore } from "../query/tallies";
import { columnsOf } from "../targets/target";
import type { Query } from "../types";
import { checkCard, type KnownCard } from "./check-card";
import { type Estimate, fitGroup } from "./fit-group";

/** One column of a known card. */
export interface ReviewedRing {
  /** Its label: `X`, `9` or `M`. */
  readonly name: string;
  readonly count: number;
  /** The mean count if every shot had been in the group. */
  readonly fromGroup: number;
  /** How many of its shots were probably bad ones. */
  readonly badShots: number;
}

/** What a known card shows. */
export interface CardReview {
  /** The card's score, Xs and shots, with its round or face. */
  readonly query: Query;
  readonly rings: readonly ReviewedRing[];
  /** The diameter of a circle about the centre that holds nine in ten of the good shots' centres. */
  readonly group: Estimate;
  readonly unit: Likely["unit"];
  /** `"smaller"` where every shot is in the innermost ring, and `"larger"` where every shot missed. */
  readonly mayBe: "smaller" | "larger" | null;
  /** The points short of a perfect score. */
  readonly dropped: number;
  /** What the bad shots scored less than good ones would have. The rest went to spread. */
  readonly lostToBadShots: Estimate;
}

/**
 * Checks a card against its totals, and estimates the size of its group and what bad shots cost.
 * A card that does not add up is refused.
 *
 * @param known The card, as text or counts, with its round or face and any totals to check it
 *   against.
 * @example
 * reviewCard({ card: "X=20 10=25 9=14 M=1", score: 576, round: "wa18" }).dropped; // => 24
 */
export function reviewCard(known: KnownCard): CardReview {
  const { card, query, question } = checkCard(known);
  const { target, tallies, shots, score } = question;
  const { group, lostToBadShots, rings } = fitGroup(tallies[0]!, card);
  const labels = columnsOf(target);
  const center = card[target.hasX ? 0 : 1];
  return {
    query,
    rings: rings.map((ring, column) => ({ name: labels[column]!, count: card[column]!, ...ring })),
    group,
    unit: target.unit,
    mayBe: center === shots ? "smaller" : score === 0 ? "larger" : null,
    dropped: (bestScore(tallies[0]!) - score) / target.scale,
    lostToBadShots,
  };
}

const twoDigits = (size: number) => String(Number(size.toPrecision(2)));

function describeGroup({ group: { estimate, low, high }, unit, mayBe }: CardReview): string {
  if (mayBe === "smaller")
    return `Every shot is in the innermost ring, so the card shows only that the group is under about ${twoDigits(high)} ${unit} across.`;
  if (mayBe === "larger") return "Every shot missed, so the card does not show the group's size.";
  return `The group is about ${twoDigits(estimate)} ${unit} across (90% interval ${twoDigits(low)} to ${twoDigits(high)}).`;
}

function describeLosses({ dropped, lostToBadShots, rings, mayBe }: CardReview): string {
  if (dropped === 0) return "No point was dropped.";
  if (mayBe === "larger") return "";
  const decimals = rings.some(({ name }) => name.includes(".")) ? 1 : 0;
  const round = (points: number) => Number(Math.min(points, dropped).toFixed(decimals));
  const [bad, low, high] = [
    round(lostToBadShots.estimate),
    round(lostToBadShots.low),
    round(lostToBadShots.high),
  ];
  const lead = `Of ${plural(dropped, "point")} dropped,`;
  if (high === 0) return `${lead} probably none went to a bad shot: the spread explains them.`;
  const spread = round(dropped - bad);
  const shots = total(rings.map(({ badShots }) => badShots));
  const doubt = low === 0 ? ", though there may have been none" : "";
  const many =
    doubt && shots < 1
      ? "There is no clear sign of a bad shot."
      : `That is about ${plural(Math.max(1, Math.round(shots)), "bad shot")}${doubt}.`;
  return `${lead} about ${spread} went to spread, and ${bad} to bad shots (90% interval ${low} to ${high}). ${many}`;
}

/**
 * A review in words: the card's totals, its `findings`, and `notes` on how to read them.
 *
 * @param review As `reviewCard` gave it.
 */
export function describeCard(review: CardReview): {
  totals: string;
  findings: string[];
  notes: string[];
} {
  const question = questionOf(review.query);
  const { passes } = question.tallies[0]!;
  const isPooled =
    new Set(passes.map(({ distanceM, spread }) => `${distanceM} ${spread}`)).size > 1;
  return {
    totals: describeTotals(question),
    findings: [describeGroup(review), describeLosses(review)].filter(Boolean),
    notes: [
      "The group is the circle that holds nine in ten of the good shots' centres. A bad shot lies too far out to belong to it.",
      "Ring counts do not show direction, so a group that is off centre looks larger than it is.",
      isPooled && "The shots of every stage or distance are taken together, as if on one sheet.",
      shapeNote(question.target),
    ].filter((note) => typeof note === "string"),
  };
}
