// What the model says of the cards that a question allows. The work starts with whatever is rare left
// out, and is done again with more kept if the answer turns out to rest on what was left out.
import type { Question } from "../query/question";
import { sharedDrop } from "../query/tallies";
import type { Scorecard } from "../types";
import { logSum } from "./chances";
import { logShareLimitOf, plausibleSpreads, type Spread } from "./spreads";
import { type Conditions, conditionsOf, hasRoom } from "./trellis/conditions";
import { logFactorials } from "./trellis/steps";
import type { Weighed } from "./trellis/weighing";
import type { LikelyCard } from "./types";

/** How much is left out. */
export interface Cutoffs {
  /** The least rescaled weight that is kept. */
  readonly least: number;
  /** A spread is left out if its log-probability is this far under the best spread's. */
  readonly depth: number;
  /** The answer stands only if `least` is under this share of the cards' total weight. */
  readonly tolerance: number;
}

/** For probabilities that are right to three or four digits, and for those that need only two. */
export const FINE: Cutoffs = { least: 1e-12, depth: 10, tolerance: 1e-5 };
export const ROUGH: Cutoffs = { least: 1e-8, depth: 5, tolerance: 3e-3 };
const LEAST_OF_ALL = 1e-300;

export interface Settings<Weighing> {
  readonly cutoffs: Cutoffs;
  /** Weighs the cards under each spread, without whatever weighs under `least`. */
  weigh(conditions: Conditions, spreads: readonly Spread[], least: number): Weighing;
}

export class Posterior<Weighing extends Weighed = Weighed> {
  weighing!: Weighing;
  /** Each spread's share of the probability. */
  shares: readonly number[] = [];
  private readonly conditions: Conditions;
  private cutoffs: Cutoffs;
  private spreads: readonly Spread[] = [];
  private logEvidence = 0;
  /** What `cutoffs.least` must be small beside. */
  private margin = 0;

  private constructor(
    private readonly question: Question,
    private readonly settings: Settings<Weighing>,
  ) {
    this.conditions = conditionsOf(question);
    this.cutoffs = settings.cutoffs;
  }

  /** The question must have a card. */
  static of<Weighing extends Weighed>(
    question: Question,
    settings: Settings<Weighing>,
  ): Posterior<Weighing> {
    const posterior = new Posterior(question, settings);
    while (!posterior.weigh());
    return posterior;
  }

  /**
   * For a question that may have no card. Any weight shows that it has one. Undefined shows nothing,
   * since all its cards may have been left out as rare.
   */
  static ifAnyWeight(question: Question, settings: Settings<Weighed>): Posterior | undefined {
    if (sharedDrop(question.tallies, question.score) === undefined) return undefined;
    const posterior = new Posterior(question, settings);
    if (!hasRoom(posterior.conditions)) return undefined;
    while (!posterior.weigh()) if (!Number.isFinite(posterior.logEvidence)) return undefined;
    return posterior;
  }

  /** The mean of the spreads, taken in their logarithms. */
  get sigma(): number {
    return this.spreads.reduce((mean, { sigma }, index) => mean * sigma ** this.shares[index]!, 1);
  }

  /** About how many shots each column holds: the rescaled means, which cost nothing more. */
  get roughCounts(): number[] {
    return this.conditions.drops.map((_, column) =>
      this.spreads.reduce(
        (sum, { logMeans }, index) => sum + this.shares[index]! * Math.exp(logMeans[column]!),
        0,
      ),
    );
  }

  /**
   * The most probable cards, of which there must be `count`. They are picked from a longer list of
   * the heaviest under the likeliest spread. Cards too rare for a double are missing.
   */
  topCards(count: number): LikelyCard[] {
    for (;;) {
      const likeliest = this.shares.indexOf(Math.max(...this.shares));
      const candidates = this.spreads.length > 1 ? count + Math.min(count, 500) + 30 : count;
      const logs = logFactorials(this.question.shots);
      const cards = this.weighing
        .heaviestCards(likeliest, candidates)
        .map((card) => ({ card, probability: this.probabilityOf(card, logs) }))
        .sort((a, b) => b.probability - a.probability)
        .slice(0, count);
      const { least } = this.cutoffs;
      const last = cards[count - 1]?.probability ?? 0;
      // Among many cards of like probability, each is rare, but none rests on what was left out.
      const isSure = last * this.margin > least || last > 1e-3 * cards[0]!.probability;
      if (isSure || least <= LEAST_OF_ALL) return cards;
      this.keepDownTo((last * this.margin) / 10);
      while (!this.weigh());
    }
  }

  probabilityOf(card: Scorecard, logs = logFactorials(this.question.shots)): number {
    const logWeightUnder = ({ logPrior, logChances }: Spread) => {
      let sum = logPrior;
      for (let column = 0; column < card.length; column++) {
        const hits = card[column]!;
        if (hits > 0) sum += hits * logChances[column]! - logs[hits]!;
      }
      return sum;
    };
    return Math.exp(logSum(this.spreads.map(logWeightUnder)) - this.logEvidence);
  }

  private keepDownTo(least: number): void {
    this.cutoffs = {
      ...this.cutoffs,
      least: Math.max(least || this.cutoffs.least ** 2, LEAST_OF_ALL),
    };
  }

  /** Weighs the cards. If too much was left out, it lowers the cut-offs for the next try, and fails. */
  private weigh(): boolean {
    const { question, conditions, cutoffs } = this;
    const around = plausibleSpreads(question, conditions, cutoffs.depth);
    const spreads = around.slice(1, -1);
    const weighing = this.settings.weigh(conditions, spreads, cutoffs.least);
    const logShares = spreads.map(
      (spread, index) => logShareLimitOf(spread) + weighing.logTotals[index]!,
    );
    this.logEvidence = logSum(logShares);
    this.shares = logShares.map((logShare) => Math.exp(logShare - this.logEvidence));
    this.margin =
      this.shares.reduce((sum, share, index) => sum + share * weighing.margins[index]!, 0) || 0;
    this.spreads = spreads;
    this.weighing = weighing;

    if (cutoffs.least > cutoffs.tolerance * this.margin) {
      if (cutoffs.least <= LEAST_OF_ALL) throw new Error("no card of the query has any weight");
      this.keepDownTo((cutoffs.tolerance * this.margin) / 100);
      return false;
    }
    const isEndNegligible = (end: 0 | -1) =>
      logShareLimitOf(around.at(end)!) + weighing.logTotals.at(end)! - this.logEvidence <
      2 - this.settings.cutoffs.depth;
    if (isEndNegligible(0) && isEndNegligible(-1)) return true;
    this.cutoffs = { ...cutoffs, depth: cutoffs.depth + 5 };
    return false;
  }
}
