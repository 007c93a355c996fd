// The expert's search. Every move is judged once. The best few then contend: each is played on for a
// few turns with the same tiles, so that luck cancels out, and the worst drop out as the budget goes.
import { Random } from "@games/internal";
import type { Engine } from "../engine/engine";
import { cellIn } from "../engine/move-code";
import type { Budget } from "./budget";
import { Deals } from "./deals";
import { leadIn, winChance } from "./evaluator";
import type { Estimate, Lookahead } from "./lookahead";

/** The moves that contend are the best so many, within so many points of the best. */
const CONTENDERS = { most: 5, fewest: 2, points: 2 };
/** The turns that are played after a contender. */
const TURNS = 2;
/** The first judgement of a move counts as much as so many deals. */
const TRUST = 6;
/** Leads that are closer than this differ only by rounding. */
const SAME = 1e-9;

/** A move, or several that leave the same position, as look-alike rotations do. */
class Option {
  readonly codes: number[] = [];
  private deals = 0;
  private surplus = 0;

  constructor(
    readonly first: number,
    readonly spread: number,
  ) {}

  get lead(): number {
    return this.first + this.surplus / (this.deals + TRUST);
  }

  /** Takes in the lead that it came to in a deal, less the luck of that deal. */
  add(lead: number): void {
    this.deals++;
    this.surplus += lead - this.first;
  }
}

const byLead = (a: Option, b: Option) => b.lead - a.lead;

/** For a position with at least one tile after the one in hand. */
export class Search {
  private readonly options: Option[] = [];

  constructor(
    private readonly position: Engine,
    codes: readonly number[],
    private readonly lookahead: Lookahead,
    private readonly budget: Budget,
  ) {
    for (const code of codes) this.judge(code);
    budget.work += codes.length;
    this.options.sort(byLead);
  }

  /** Whether one move is so far ahead that no other would contend. */
  get isSettled(): boolean {
    return this.countClose() === 1;
  }

  /** Spends the budget. The moves in `kept` contend to the end, however poor they look. */
  run(seed: number, kept: readonly number[] = []): this {
    const { budget, options } = this;
    const isKept = ({ codes }: Option) => codes.some((code) => kept.includes(code));
    const most = Math.max(CONTENDERS.fewest, Math.min(CONTENDERS.most, this.countClose()));
    const deals = new Deals(this.position, new Random(seed));
    for (let contenders = options; budget.spent < 1; budget.report()) {
      const count = Math.round(most * (CONTENDERS.fewest / most) ** budget.spent);
      contenders = contenders.toSorted(byLead).filter((each, rank) => rank < count || isKept(each));
      this.playDeal(contenders, deals.next());
    }
    return this;
  }

  /** Best first. */
  estimates(): Estimate[] {
    return this.options
      .toSorted(byLead)
      .flatMap(({ codes, lead, spread }) =>
        codes.map((code) => ({ code, lead, winRate: winChance(lead, spread), isExact: false })),
      );
  }

  private countClose(): number {
    const least = this.options[0]!.first - CONTENDERS.points;
    return this.options.filter(({ first }) => first >= least).length;
  }

  private judge(code: number): void {
    const { lookahead, position, options } = this;
    const outlook = lookahead.evaluator.evaluate(lookahead.after(position, code));
    const lead = leadIn(outlook, position.player);
    const twin = options.find(
      ({ codes, first }) => Math.abs(first - lead) < SAME && cellIn(codes[0]!) === cellIn(code),
    );
    if (!twin) options.push(new Option(lead, outlook.spread));
    (twin ?? options.at(-1)!).codes.push(code);
  }

  /** A deal that the budget cuts short counts for none of them. */
  private playDeal(contenders: readonly Option[], dealt: Engine): void {
    const leads: number[] = [];
    let luck = 0;
    for (const option of contenders) {
      const end = this.lookahead.playOn(dealt, option.codes[0]!, TURNS, this.budget);
      if (!end) return;
      const lead = this.lookahead.leadAt(end, dealt.player);
      leads.push(lead);
      luck += (lead - option.lead) / contenders.length;
    }
    for (const [at, option] of contenders.entries()) option.add(leads[at]! - luck);
  }
}
