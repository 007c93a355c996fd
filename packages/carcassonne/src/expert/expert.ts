// The shipped model, and the choice between solving a position and searching it.
import { type Network, unpackLayer } from "@games/internal/network";
import type { Engine, EngineSetup } from "../engine/engine";
import type { Budget } from "./budget";
import { solve, tilesToPlay } from "./endgame";
import { type Estimate, Lookahead } from "./lookahead";
import { Model, networksOf } from "./model";
import { Search } from "./search";
import { WEIGHTS } from "./weights";

/** With two players, advice is always exact up to the first of these, and may be up to the second. */
const SOLVED_TILES = { always: 3, most: 4 };
/** The part of a budget that may go on an attempt to solve. */
const SHARE_FOR_SOLVING = 0.8;

class Expert {
  readonly model: Model;
  readonly lookahead: Lookahead;

  constructor(networks: readonly Network[], setup: EngineSetup) {
    this.model = new Model(networks, setup);
    this.lookahead = new Lookahead(this.model, setup);
  }

  /** The worth of some moves, best first. Those in `kept` are searched as long as the best. */
  estimate(
    position: Engine,
    codes: readonly number[],
    kept: readonly number[],
    budget: Budget,
    seed: number,
  ): Estimate[] {
    return (
      this.trySolving(position, codes, budget, SOLVED_TILES.always) ??
      new Search(position, codes, this.lookahead, budget).run(seed, kept).estimates()
    );
  }

  /** The best move. Unlike `estimate`, it keeps to the budget in an endgame, and may not need it all. */
  choose(position: Engine, budget: Budget, seed: number): number {
    const codes = this.lookahead.moves(position);
    const solved = this.trySolving(position, codes, budget, 1);
    if (solved) return solved[0]!.code;
    const search = new Search(position, codes, this.lookahead, budget);
    return (search.isSettled ? search : search.run(seed)).estimates()[0]!.code;
  }

  private trySolving(position: Engine, codes: readonly number[], budget: Budget, always: number) {
    const tiles = tilesToPlay(position);
    if (tiles > (position.order.playing.length === 2 ? SOLVED_TILES.most : 1)) return undefined;
    return solve(position, codes, budget, tiles <= always ? Infinity : SHARE_FOR_SOLVING);
  }
}

let networks: readonly Network[] | undefined;
const experts = /* @__PURE__ */ new WeakMap<EngineSetup, Expert>();

export function expertFor(setup: EngineSetup): Expert {
  networks ??= networksOf(WEIGHTS.map(unpackLayer));
  if (!experts.has(setup)) experts.set(setup, new Expert(networks, setup));
  return experts.get(setup)!;
}
