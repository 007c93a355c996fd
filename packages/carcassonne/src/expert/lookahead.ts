// One move ahead: each move of the tile in hand, as an evaluator judges what it leaves.

import { Engine, type EngineSetup } from "../engine/engine";
import { leadOf, winShareOf } from "../engine/lead";
import { placementIn } from "../engine/move-code";
import { distinctMoves } from "../engine/moves";
import type { Budget } from "./budget";
import { type Evaluator, leadIn, winChance } from "./evaluator";

/** How a game should end for one player. */
export interface Prospect {
  /** The expected final lead over the best of the others. */
  readonly lead: number;
  readonly winRate: number;
}

/** What a search holds a move to be worth to its player. */
export interface Estimate extends Prospect {
  readonly code: number;
  readonly isExact: boolean;
}

export class Lookahead {
  private readonly scratch: Engine;
  private readonly line: Engine;

  constructor(
    readonly evaluator: Evaluator,
    setup: EngineSetup,
  ) {
    this.scratch = new Engine(setup);
    this.line = new Engine(setup);
  }

  moves(engine: Engine): number[] {
    return distinctMoves(engine, this.scratch);
  }

  /** The position after a move, scored if it was the last. It lasts until the next call. */
  after(engine: Engine, code: number): Engine {
    const { scratch } = this;
    scratch.copyFrom(engine).play(code);
    if (scratch.isOver) scratch.scoreEnd();
    return scratch;
  }

  /** The mover's expected final lead after each of some moves. Those of one placement share its survey. */
  leadsAfter(engine: Engine, codes: readonly number[]): number[] {
    return codes.map((code, at) => {
      const hasSameTiles = at > 0 && placementIn(code) === placementIn(codes[at - 1]!);
      return this.leadAt(this.after(engine, code), engine.player, hasSameTiles);
    });
  }

  /** A player's expected final lead between two turns, or their lead at the end. */
  leadAt(engine: Engine, player: number, hasSameTiles = false): number {
    if (engine.isOver) return leadOf(engine, player);
    return leadIn(this.evaluator.evaluate(engine, hasSameTiles), player);
  }

  /** The same with the chance of winning, or their share of the win. */
  prospectAt(engine: Engine, player: number): Prospect {
    if (engine.isOver) {
      const lead = leadOf(engine, player);
      return { lead, winRate: winShareOf(engine, player, lead) };
    }
    const outlook = this.evaluator.evaluate(engine);
    const lead = leadIn(outlook, player);
    return { lead, winRate: winChance(lead, outlook.spread) };
  }

  /** The best move for the player who has the tile. Of equal ones it is the first. */
  bestMove(engine: Engine, budget?: Budget): number {
    const codes = this.moves(engine);
    const leads = this.leadsAfter(engine, codes);
    if (budget) budget.work += codes.length;
    return codes[leads.indexOf(Math.max(...leads))]!;
  }

  /**
   * The position once a move is made, and the next players have each made what looks their best for
   * some turns. There is none if the budget ran out on the way. It lasts until the next call.
   */
  playOn(dealt: Engine, first: number, turns: number, budget: Budget): Engine | undefined {
    const engine = this.line.copyFrom(dealt);
    let code = first;
    for (let turn = 0; turn < turns && engine.drawn + 1 < engine.deck.length; turn++) {
      engine.play(code);
      code = this.bestMove(engine, budget);
      if (budget.spent > 1) return undefined;
    }
    return this.after(engine, code);
  }
}
