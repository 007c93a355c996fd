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
/** With the most tiles, only so many of the best moves get their exact worth. */
const SOLVED_OF_MOST = 5;
/** The part of a budget that may go on an attempt to solve. */
const SHARE_FOR_SOLVING = 0.8;

class Expert {
  readonly model: Model;
  readonly lookahead: Lookahead;

  constructor(networks: readonly Network[], setup: EngineSetup) {
    this.model = new Model(networks, setup);
    this.lookahead = new Lookahead(this.model, setup);
  }

  /**
   * The worth of some moves, best first. Those in `kept` are searched as long as the best. Where only
   * the best few are solved, the others follow them as first sight has them, but no higher.
   */
  estimate(
    position: Engine,
    codes: readonly number[],
    kept: readonly number[],
    budget: Budget,
    seed: number,
  ): Estimate[] {
    const top = tilesToPlay(position) > SOLVED_TILES.always ? SOLVED_OF_MOST : codes.length;
    const solved = this.solveBest(position, codes, kept, top, budget);
    if (solved?.length === codes.length) return solved;
    const search = new Search(position, codes, this.lookahead, budget);
    if (!solved) return search.run(seed, kept).estimates();
    const last = solved.at(-1)!;
    const others = search
      .estimates()
      .filter((each) => !solved.some(({ code }) => code === each.code));
    return solved.concat(
      others.map((each) => ({
        ...each,
        lead: Math.min(each.lead, last.lead),
        winRate: Math.min(each.winRate, last.winRate),
      })),
    );
  }

  /** The best move. Unlike `estimate`, it keeps to the budget in an endgame, and may not need it all. */
  choose(position: Engine, budget: Budget, seed: number): number {
    const codes = this.lookahead.moves(position);
    const solved = this.solveBest(position, codes, [], 1, budget, 1);
    if (solved) return solved[0]!.code;
    const search = new Search(position, codes, this.lookahead, budget);
    return (search.isSettled ? search : search.run(seed)).estimates()[0]!.code;
  }

  /** The `top` moves and those in `kept`, if the position can be solved. Up to `always` tiles, it is. */
  solveBest(
    position: Engine,
    codes: readonly number[],
    kept: readonly number[],
    top: number,
    budget: Budget,
    always = SOLVED_TILES.always,
  ): Estimate[] | undefined {
    const tiles = tilesToPlay(position);
    if (tiles > (position.order.playing.length === 2 ? SOLVED_TILES.most : 1)) return undefined;
    const others = codes.filter((code) => !kept.includes(code));
    const leads = this.lookahead.leadsAfter(position, others);
    budget.work += others.length;
    const likeliest = [...others.keys()].sort((a, b) => leads[b]! - leads[a]!);
    const ordered = [...kept, ...likeliest.map((at) => others[at]!)];
    const share = tiles <= always ? Infinity : SHARE_FOR_SOLVING;
    return solve(position, ordered, { top, kept: kept.length }, budget, share);
  }
}

let networks: readonly Network[] | undefined;
const experts = /* @__PURE__ */ new WeakMap<EngineSetup, Expert>();

export function expertFor(setup: EngineSetup): Expert {
  networks ??= networksOf(WEIGHTS.map(unpackLayer));
  if (!experts.has(setup)) experts.set(setup, new Expert(networks, setup));
  return experts.get(setup)!;
}
