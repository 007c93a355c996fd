// Where a review's budget goes. Every move is sifted once, and the last few are solved. What is left
// goes, a deal at a time, to whichever suspect move is the least sure.
import type { Random } from "@games/internal";
import type { Engine } from "../engine/engine";
import type { Budget } from "../expert/budget";
import { expertFor } from "../expert/expert";
import type { Estimate, Lookahead } from "../expert/lookahead";
import { QuickLookahead } from "../expert/quick-lookahead";
import { Search } from "../expert/search";
import type { Position } from "../game/position";
import { costOf } from "./grades";
import { luckOfDraw } from "./luck";
import { isNearEnd, type Judgement, Trial } from "./trial";

/** The parts of the whole budget that may go on the luck of the draws, on sifting and on solving. */
const SHARES = { luck: 0.12, sifting: 0.2, solving: 0.45 };
/** A trial gets so many deals in a row, while what is known of its position is still at hand. */
const DEALS_IN_A_ROW = 4;

/** A move that was made, with the position before it. */
export interface Turn {
  readonly position: Position;
  readonly code: number;
}

export interface JudgedTurn extends Turn, Judgement {
  readonly cost: number;
  readonly luck: number;
}

function solvedJudgement(estimates: readonly Estimate[], code: number): Judgement {
  const best = estimates[0]!;
  const { lead, winRate } = estimates.find((estimate) => estimate.code === code)!;
  const shortfall = { points: best.lead - lead, chance: best.winRate - winRate };
  return { lead, winRate, best: best.code, shortfall, isExact: true };
}

class Judge {
  readonly trials: Trial[] = [];
  private readonly expert;
  private readonly quick: Lookahead;

  constructor(
    { setup }: Position,
    private readonly turns: number,
    private readonly budget: Budget,
    private readonly random: Random,
  ) {
    this.expert = expertFor(setup);
    this.quick = new QuickLookahead(this.expert.model, setup);
  }

  luckOf(position: Position): number {
    return this.budget.spendPart(SHARES.luck / this.turns, (part) =>
      luckOfDraw(position, this.expert.lookahead, part, this.random),
    );
  }

  sift(engine: Engine, code: number): { readonly judgement: Judgement } {
    const { budget, expert, quick, random } = this;
    // The move that was made comes first, so that it is the best of those that are worth the same.
    const codes = [...new Set([code, ...quick.moves(engine)])];
    const solved = budget.spendPart(SHARES.solving, (part) =>
      expert.solveBest(engine, codes, [code], 1, part),
    );
    if (solved) return { judgement: solvedJudgement(solved, code) };
    const sifted = budget.spendPart(SHARES.sifting / this.turns, (part) =>
      new Search(engine, codes, quick, part).run(random.uint32(), [code]).estimates(),
    );
    const made = sifted.find((estimate) => estimate.code === code)!;
    const trial = new Trial(engine, made, sifted, random);
    this.trials.push(trial);
    return trial;
  }

  searchDeeper(): void {
    const { budget, trials } = this;
    for (; trials.length > 0 && budget.spent < 1; budget.report()) {
      const neediest = trials.reduce((a, b) => (b.need > a.need ? b : a));
      if (neediest.need <= 1) return;
      for (let deal = 0; deal < DEALS_IN_A_ROW; deal++) neediest.deal(this.quick, budget);
    }
  }
}

export function judgeMoves(turns: readonly Turn[], budget: Budget, random: Random): JudgedTurn[] {
  if (turns.length === 0) return [];
  const judge = new Judge(turns[0]!.position, turns.length, budget, random);
  const sifted = turns.map(({ position, code }) => {
    const found = { luck: judge.luckOf(position), source: judge.sift(position.engine, code) };
    budget.report();
    return found;
  });
  judge.searchDeeper();
  return sifted.map(({ luck, source: { judgement } }, at) => {
    const turn = turns[at]!;
    const cost = costOf(judgement.shortfall, isNearEnd(turn.position.engine));
    return { ...turn, ...judgement, cost, luck };
  });
}
