// The deep search of one move. It and its rivals are played on with the same fresh tiles, which had
// no part in picking the rivals, until what it gave away is sure or gone.
import type { Random } from "@games/internal";
import type { Engine } from "../engine/engine";
import { cellIn } from "../engine/move-code";
import type { Budget } from "../expert/budget";
import { Deals } from "../expert/deals";
import { tilesToPlay } from "../expert/endgame";
import type { Estimate, Lookahead, Prospect } from "../expert/lookahead";
import { Belief, USUAL_SCATTER } from "./belief";
import { costOf, LEAST_FLAGGED, POINTS_A_WIN, type Shortfall } from "./grades";

/** The turns that are played after a move. What first sight overrates has faded by then. */
const TURNS = 6;
/** With so few tiles to play, the turns go on to the end, and the chance of winning is what counts. */
const LAST_TILES = 10;
/** The rivals are the best so many on different cells, of those that the sifting put so far ahead. */
const RIVALS = { most: 2, leastCost: 0.8 };
/** A cost is sure once its standard error is this many points, and this share of it more. */
const SURE = { points: 0.25, share: 0.04 };
/** A rival drops out once it is so many standard errors short of a flag, or of the other rival. */
const ERRORS_SHORT = { ofFlag: 1.3, ofOther: 0.7 };
/** The standard error of the sifting's lead for the move that was made. */
const DOUBT_OF_LEAD = 1.5;
/**
 * Near the end a few tiles decide, so the model's chances are so many times as doubtful. It also takes
 * more work to be sure of them, so the least total error comes of asking a little less.
 */
const NEAR_END = { doubt: 2, sure: 1.3 };

export const isNearEnd = (position: Engine) => tilesToPlay(position) <= LAST_TILES;

/** How a move stands, and what it gave away against the best, which may be itself. */
export interface Judgement extends Prospect {
  readonly best: number;
  readonly shortfall: Shortfall;
  readonly isExact: boolean;
}

/**
 * The best of many looks better than it is, so a gap that the sifting found is first put at half.
 * The model is seldom wrong by more than a few points, so a wide gap loses no more than that.
 */
function beliefInGap(gap: number, doubt = 1, scatter = USUAL_SCATTER): Belief {
  return new Belief(gap - Math.min(gap / 2, 3), doubt * (1.1 + 0.15 * Math.abs(gap)), scatter);
}

/** A deal that is played to the end is won or lost outright, so a few that agree prove little. */
function scatterOfResult(winRate: number): number {
  return Math.max(USUAL_SCATTER, POINTS_A_WIN * Math.sqrt(winRate * (1 - winRate)));
}

class Rival {
  readonly code: number;
  private readonly points: Belief;
  private readonly chance: Belief;

  constructor(
    { code, lead, winRate }: Estimate,
    made: Prospect,
    private readonly isNearEnd: boolean,
  ) {
    this.code = code;
    this.points = beliefInGap(lead - made.lead);
    const gap = POINTS_A_WIN * (winRate - made.winRate);
    this.chance = isNearEnd
      ? beliefInGap(gap, NEAR_END.doubt, scatterOfResult((winRate + made.winRate) / 2))
      : beliefInGap(gap);
  }

  add(own: Prospect, made: Prospect): void {
    this.points.add(own.lead - made.lead);
    this.chance.add(POINTS_A_WIN * (own.winRate - made.winRate));
  }

  get shortfall(): Shortfall {
    return { points: this.points.value, chance: this.chance.value / POINTS_A_WIN };
  }

  get cost(): number {
    return costOf(this.shortfall, this.isNearEnd);
  }

  get error(): number {
    return Math.max(this.points.error, this.isNearEnd ? this.chance.error : 0);
  }
}

const byCost = (a: Rival, b: Rival) => b.cost - a.cost;

export class Trial {
  private readonly turns: number;
  private readonly leeway: number;
  private readonly deals: Deals;
  private readonly lead: Belief;
  private readonly chance: Belief;
  /** The costliest first. The first stays, even with no reason to search it. */
  private rivals: Rival[];
  private isOpen: boolean;

  /** `sifted` has the best move first. */
  constructor(
    position: Engine,
    private readonly made: Estimate,
    sifted: readonly Estimate[],
    random: Random,
  ) {
    const isLate = isNearEnd(position);
    const isSuspect = ({ lead, winRate }: Estimate) =>
      costOf({ points: lead - made.lead, chance: winRate - made.winRate }, isLate) >=
      RIVALS.leastCost;
    const suspects = sifted
      .filter(isSuspect)
      .filter(({ code }, at, all) => at === all.findIndex((o) => cellIn(o.code) === cellIn(code)));
    this.isOpen = suspects.length > 0;
    this.rivals = (this.isOpen ? suspects.slice(0, RIVALS.most) : sifted.slice(0, 1))
      .map((estimate) => new Rival(estimate, made, isLate))
      .sort(byCost);
    this.turns = isLate ? LAST_TILES : TURNS;
    this.deals = new Deals(position, random);
    this.lead = new Belief(made.lead, DOUBT_OF_LEAD);
    this.leeway = isLate ? NEAR_END.sure : 1;
    const chance = POINTS_A_WIN * made.winRate;
    this.chance = isLate
      ? new Belief(chance, NEAR_END.doubt * DOUBT_OF_LEAD, scatterOfResult(made.winRate))
      : new Belief(chance, DOUBT_OF_LEAD);
  }

  /** How much it needs another deal. Up to 1 it needs none. */
  get need(): number {
    const { cost, error } = this.rivals[0]!;
    const enough = this.leeway * (SURE.points + SURE.share * Math.max(0, cost));
    return this.isOpen ? error / enough : 0;
  }

  /** A deal that the budget cuts short counts for nothing. */
  deal(lookahead: Lookahead, budget: Budget): void {
    const dealt = this.deals.next();
    const prospects: Prospect[] = [];
    for (const { code } of [this.made, ...this.rivals]) {
      const end = lookahead.playOn(dealt, code, this.turns, budget);
      if (!end) return;
      prospects.push(lookahead.prospectAt(end, dealt.player));
    }
    const made = prospects.shift()!;
    this.lead.add(made.lead);
    this.chance.add(POINTS_A_WIN * made.winRate);
    for (const [at, rival] of this.rivals.entries()) rival.add(prospects[at]!, made);
    this.dropRivals();
  }

  get judgement(): Judgement {
    const rival = this.rivals[0]!;
    const winRate = this.chance.value / POINTS_A_WIN;
    const own = { lead: this.lead.value, winRate, isExact: false };
    if (rival.cost <= 0)
      return { ...own, best: this.made.code, shortfall: { points: 0, chance: 0 } };
    const { points, chance } = rival.shortfall;
    const possible = Math.max(-winRate, Math.min(chance, 1 - winRate));
    return { ...own, best: rival.code, shortfall: { points, chance: possible } };
  }

  private dropRivals(): void {
    const [first, ...others] = this.rivals.sort(byCost) as [Rival, ...Rival[]];
    const mayBeFlagged = ({ cost, error }: Rival) =>
      cost + ERRORS_SHORT.ofFlag * error >= LEAST_FLAGGED;
    const mayOvertake = ({ cost, error }: Rival) =>
      cost + ERRORS_SHORT.ofOther * error >= first.cost;
    this.rivals = [first, ...others.filter((rival) => mayBeFlagged(rival) && mayOvertake(rival))];
    this.isOpen = this.rivals.some(mayBeFlagged);
  }
}
