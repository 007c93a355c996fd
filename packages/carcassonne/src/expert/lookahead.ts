// One move ahead: each move of the tile in hand, as an evaluator judges what it leaves.

import { Engine, type EngineSetup } from "../engine/engine";
import { leadOf } from "../engine/lead";
import { Code } from "../engine/move-code";
import { distinctMoves } from "../engine/moves";
import { type Evaluator, leadIn } from "./evaluator";

/** What a search holds a move to be worth to its player. */
export interface Estimate {
  readonly code: number;
  /** The expected final lead over the best of the others. */
  readonly lead: number;
  readonly winRate: number;
  readonly isExact: boolean;
}

export class Lookahead {
  private readonly scratch: Engine;

  constructor(
    readonly evaluator: Evaluator,
    setup: EngineSetup,
  ) {
    this.scratch = new Engine(setup);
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

  /** A player's expected final lead after a move. */
  leadAfter(engine: Engine, code: number, player = engine.player): number {
    const next = this.after(engine, code);
    return next.isOver ? leadOf(next, player) : leadIn(this.evaluator.evaluate(next), player);
  }

  /** The best move for the player who has the tile. Of equal ones it is the first. */
  bestMove(engine: Engine): number {
    let best: number = Code.discard;
    let highest = -Infinity;
    for (const code of this.moves(engine)) {
      const lead = this.leadAfter(engine, code);
      if (lead <= highest) continue;
      highest = lead;
      best = code;
    }
    return best;
  }
}
