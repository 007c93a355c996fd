// The last few tiles of a two-player game, solved: every order of the tiles, and every move.
//
// A result is one integer for the mover, in which a win outweighs any lead. A position's value is the
// sum of its results over all orders of the undrawn tiles, so nothing is rounded.

import { total } from "@games/internal";
import { sortDeck } from "../engine/deck";
import { Engine } from "../engine/engine";
import { leadOf, winShareOf } from "../engine/lead";
import { Code, placementIn } from "../engine/move-code";
import { distinctPlacements, listMoves } from "../engine/moves";
import type { Budget } from "./budget";
import type { Estimate } from "./lookahead";

const HALF_A_WIN = 2 ** 24;
/** Scoring so many finished games takes about as long as judging one position. */
const RESULTS_A_PLAYOUT = 14;

const FAVOURITES = 4;

const ordersOf = (tiles: number): number => (tiles < 2 ? 1 : tiles * ordersOf(tiles - 1));

/** The tiles still to play, with the one in hand. */
export const tilesToPlay = ({ deck, drawn }: Engine) => deck.length - drawn;

function moveToFront(codes: number[], code: number): void {
  for (let at = codes.indexOf(code); at > 0; at--) {
    codes[at] = codes[at - 1]!;
    codes[at - 1] = code;
  }
}

/** One move with one of the tiles that may come next, and its exact value. */
interface Probe {
  readonly tile: number;
  readonly code: number;
  readonly value: number;
}

class Solver {
  /** It gives up once this much of the budget is spent, and its values then mean nothing. */
  limit = Infinity;
  hasGivenUp = false;
  private results = 0;
  private readonly mover: number;
  /** By depth. */
  private readonly engines: readonly Engine[];
  /** By tile and depth: the moves that were last best, which are tried first. The latest is last. */
  private readonly favourites = new Map<number, number[]>();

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
    const tiles = tilesToPlay(next);
    if (tiles === 1) return this.valueOfTurn(depth + 1, low, high);
    // The next player does at least as well as with their favourite for each tile. That may be enough.
    const isMover = next.player === this.mover;
    const probes = Array.from({ length: tiles }, (_, at) => this.probe(depth + 1, at));
    let sum = total(probes.map(({ value }) => value));
    for (const [at, probe] of probes.entries()) {
      if (isMover ? sum >= high : sum <= low) break;
      const others = sum - probe.value;
      // What the later tiles will add is unknown, so only the last can be cut short on both sides.
      const isLast = at === tiles - 1;
      const from = isMover && !isLast ? -Infinity : low - others;
      const to = !isMover && !isLast ? Infinity : high - others;
      this.draw(depth + 1, probe.tile);
      sum = others + this.valueOfTurn(depth + 1, from, to, probe);
    }
    return sum;
  }

  private draw(depth: number, tile: number): void {
    const { deck, drawn } = this.engines[depth]!;
    deck[deck.indexOf(tile, drawn)] = deck[drawn]!;
    deck[drawn] = tile;
  }

  /** Draws the tile at an index of those that are left, and values one move with it exactly. */
  private probe(depth: number, index: number): Probe {
    const engine = this.engines[depth]!;
    const tile = engine.deck[engine.drawn + index]!;
    this.draw(depth, tile);
    const [code] = this.movesInOrder(depth);
    return { tile, code: code!, value: this.valueOfMove(depth, code!, -Infinity, Infinity) };
  }

  /** A placement's figures are listed only once it is reached, as most turns are cut short. */
  private *movesInOrder(depth: number): Generator<number> {
    const engine = this.engines[depth]!;
    const placements = distinctPlacements(engine);
    if (placements.length === 0) yield Code.discard;
    const favourites = this.favouritesAt(depth);
    for (const favourite of favourites) moveToFront(placements, placementIn(favourite));
    for (const placement of placements) {
      const codes = listMoves(engine, [placement], this.engines[depth + 1]!);
      for (const favourite of favourites) moveToFront(codes, favourite);
      for (const code of codes) yield code;
    }
  }

  private favouritesAt(depth: number): number[] {
    const key = this.engines[depth]!.tile * this.engines.length + depth;
    return this.favourites.get(key) ?? this.favourites.set(key, []).get(key)!;
  }

  private valueOfTurn(depth: number, low: number, high: number, probe?: Probe): number {
    const isMover = this.engines[depth]!.player === this.mover;
    let best = probe?.value ?? (isMover ? -Infinity : Infinity);
    let bestCode = probe?.code;
    for (const code of this.movesInOrder(depth)) {
      if (code === probe?.code) continue;
      const value = isMover
        ? this.valueOfMove(depth, code, Math.max(low, best), high)
        : this.valueOfMove(depth, code, low, Math.min(high, best));
      if (this.hasGivenUp) return 0;
      if (isMover ? value <= best : value >= best) continue;
      best = value;
      bestCode = code;
      if (isMover ? best >= high : best <= low) break;
    }
    const favourites = this.favouritesAt(depth);
    if (favourites.at(-1) !== bestCode && favourites.push(bestCode!) > FAVOURITES)
      favourites.shift();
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

/** Which moves get their exact worth. Of the others it is only proved that they are no better. */
export interface Wanted {
  readonly top: number;
  /** They must come first in the list of moves. */
  readonly kept: number;
}

/**
 * The exact worth of the wanted moves, best first, by their chance of winning and then their lead.
 * It is quickest if the likely moves are listed first. It gives up as soon as it falls behind the pace
 * at which it would finish within `share` of the budget.
 */
export function solve(
  position: Engine,
  codes: readonly number[],
  { top, kept }: Wanted,
  budget: Budget,
  share: number,
): Estimate[] | undefined {
  const solver = new Solver(position, budget);
  const orders = ordersOf(tilesToPlay(position) - 1);
  const solved: { code: number; value: number }[] = [];
  const costly = Math.min(codes.length, top + kept + 1);
  for (const [at, code] of codes.entries()) {
    // To prove that the others are no better takes about as long as one more exact value.
    solver.limit = share * Math.min(1, (at + 1) / costly);
    const least = at < kept ? -Infinity : (solved[top - 1]?.value ?? -Infinity);
    const value = solver.valueOfMove(0, code, least, Infinity);
    if (solver.hasGivenUp) return undefined;
    if (value > least) solved.push({ code, value });
    solved.sort((a, b) => b.value - a.value);
    budget.report();
  }
  return solved
    .filter(({ code }, rank) => rank < top || codes.indexOf(code) < kept)
    .map(({ code, value }) => {
      const halves = Math.abs(Math.round(value / HALF_A_WIN));
      const lead = (value - halves * HALF_A_WIN) / orders;
      return { code, lead, winRate: halves / 2 / orders, isExact: true };
    });
}
