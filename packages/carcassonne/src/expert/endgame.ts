// The last few tiles of a two-player game, solved: every order of the tiles, and every move.
//
// A result is one integer for the mover, in which a win outweighs any lead. A position's value is the
// sum of its results over all orders of the undrawn tiles, so nothing is rounded.

import { sortDeck } from "../engine/deck";
import { Engine } from "../engine/engine";
import { leadOf, winShareOf } from "../engine/lead";
import { Code } from "../engine/move-code";
import { distinctPlacements, listMoves } from "../engine/moves";
import type { Budget } from "./budget";
import type { Estimate } from "./lookahead";

const HALF_A_WIN = 2 ** 24;
/** Scoring so many finished games takes about as long as judging one position. */
const RESULTS_A_PLAYOUT = 8;

const ordersOf = (tiles: number): number => (tiles < 2 ? 1 : tiles * ordersOf(tiles - 1));

/** The tiles still to play, with the one in hand. */
export const tilesToPlay = ({ deck, drawn }: Engine) => deck.length - drawn;

class Solver {
  /** It gives up once this much of the budget is spent, and its values then mean nothing. */
  limit = Infinity;
  hasGivenUp = false;
  private results = 0;
  private readonly mover: number;
  /** By depth. */
  private readonly engines: readonly Engine[];
  /** By tile: the placement that was last best, which is tried first. */
  private readonly favourites = new Map<number, number>();

  constructor(
    position: Engine,
    private readonly budget: Budget,
  ) {
    this.mover = position.player;
    this.engines = Array.from(
      { length: tilesToPlay(position) + 1 },
      () => new Engine(position.setup),
    );
    sortDeck(this.engines[0]!.copyFrom(position), position.drawn + 1);
  }

  /** Exact if it lies between `low` and `high`, and otherwise on the right side of them. */
  valueOfMove(depth: number, code: number, low: number, high: number): number {
    const next = this.engines[depth + 1]!.copyFrom(this.engines[depth]!);
    next.play(code);
    if (next.isOver) return this.resultOf(next);
    const { deck, drawn } = next;
    let sum = 0;
    for (let at = drawn; at < deck.length; at++) {
      [deck[drawn], deck[at]] = [deck[at]!, deck[drawn]!];
      // Only the last term of a sum can be cut short.
      sum +=
        at === deck.length - 1
          ? this.valueOfTurn(depth + 1, low - sum, high - sum)
          : this.valueOfTurn(depth + 1, -Infinity, Infinity);
    }
    return sum;
  }

  private valueOfTurn(depth: number, low: number, high: number): number {
    const engine = this.engines[depth]!;
    const placements = distinctPlacements(engine);
    if (placements.length === 0) return this.valueOfMove(depth, Code.discard, low, high);
    const favourite = placements.indexOf(this.favourites.get(engine.tile) ?? Code.discard);
    if (favourite > 0) placements.unshift(...placements.splice(favourite, 1));
    const isMover = engine.player === this.mover;
    let best = isMover ? -Infinity : Infinity;
    for (const placement of placements) {
      for (const code of listMoves(engine, [placement], this.engines[depth + 1]!)) {
        const value = isMover
          ? this.valueOfMove(depth, code, Math.max(low, best), high)
          : this.valueOfMove(depth, code, low, Math.min(high, best));
        if (this.hasGivenUp) return 0;
        if (isMover ? value <= best : value >= best) continue;
        best = value;
        this.favourites.set(engine.tile, placement);
        if (isMover ? best >= high : best <= low) return best;
      }
    }
    return best;
  }

  private resultOf(engine: Engine): number {
    if (++this.results % RESULTS_A_PLAYOUT === 0) {
      this.budget.work++;
      this.hasGivenUp ||= this.budget.spent > this.limit;
    }
    engine.scoreEnd();
    const lead = leadOf(engine, this.mover);
    return 2 * winShareOf(engine, this.mover, lead) * HALF_A_WIN + lead;
  }
}

/**
 * The exact worth of some moves, by their chance of winning and then their lead. It gives up as soon
 * as it falls behind the pace at which it would finish within `share` of the budget.
 */
export function solve(
  position: Engine,
  codes: readonly number[],
  budget: Budget,
  share: number,
): Estimate[] | undefined {
  const solver = new Solver(position, budget);
  const orders = ordersOf(tilesToPlay(position) - 1);
  const estimates: Estimate[] = [];
  for (const code of codes) {
    // The first moves get some slack, as they have no favourites to go by.
    solver.limit = (share * (estimates.length + 4)) / (codes.length + 3);
    const value = solver.valueOfMove(0, code, -Infinity, Infinity);
    if (solver.hasGivenUp) return undefined;
    const halves = Math.abs(Math.round(value / HALF_A_WIN));
    estimates.push({
      code,
      lead: (value - halves * HALF_A_WIN) / orders,
      winRate: halves / 2 / orders,
      isExact: true,
    });
    budget.report();
  }
  return estimates.sort((a, b) => b.winRate - a.winRate || b.lead - a.lead);
}
