// Monte Carlo tree search. Each playout shuffles the undrawn tiles, so the tree branches on the
// kind drawn after each move, and the true order of the deck is never read.
import { Random } from "@games/internal";
import { shuffleDeck, sortDeck } from "../engine/deck";
import { Engine } from "../engine/engine";
import { leadOf, winShareOf } from "../engine/lead";
import { distinctMoves } from "../engine/moves";
import type { Budget } from "../expert/budget";
import type { TileKind } from "../tiles/tile-set";
import { rollOut } from "./rollout";

// In points: what a win is worth beyond its margin, and how far doubt raises a move's bound.
const WIN_PREMIUM = 8;
const EXPLORATION = 12;
// With fewer playouts than this to share among all tiles, a reply would be worse than a rollout.
const PLAYOUTS_BEFORE_REPLIES = 200;
// The tree stops growing here, at some 80 MB, however long the search runs.
const MOST_BRANCHES = 1_000_000;

/** A move in the tree, with totals over its playouts for the player who makes it. */
class Branch {
  playouts = 0;
  lead = 0;
  /** A shared win counts as half. */
  wins = 0;
  /** The next turn, by the kind drawn for it. */
  replies: Map<TileKind, Turn> | undefined = undefined;

  constructor(readonly code: number) {}

  /** The mean lead in points, and a premium for winning, since a narrow win is still a win. */
  get value(): number {
    return (this.lead + WIN_PREMIUM * this.wins) / this.playouts;
  }
}

/** A player's choice with a known tile. */
class Turn {
  playouts = 0;
  readonly player: number;
  readonly branches: Branch[];

  constructor(engine: Engine, scratch: Engine, random: Random) {
    const codes = distinctMoves(engine, scratch);
    this.player = engine.player;
    this.branches = random.shuffle(codes).map((code) => new Branch(code));
  }

  /** Each move once, and then by an upper confidence bound. */
  select(): Branch {
    const { branches, playouts } = this;
    if (playouts < branches.length) return branches[playouts]!;
    // A root stands in for the usual logarithm, which JavaScript engines round differently.
    const spread = EXPLORATION * Math.sqrt(Math.sqrt(Math.sqrt(playouts)));
    let best = branches[0]!;
    let highest = -Infinity;
    for (const branch of branches) {
      const bound = branch.value + spread / Math.sqrt(branch.playouts);
      if (bound <= highest) continue;
      highest = bound;
      best = branch;
    }
    return best;
  }
}

class TreeSearch {
  readonly #root: Turn;
  readonly #start: Engine;
  readonly #engine: Engine;
  readonly #scratch: Engine;
  readonly #random: Random;
  /** Seeded afresh for each playout, from `#firstDeal` on. */
  readonly #deals: Random;
  readonly #firstDeal: number;
  #branchCount = 0;

  constructor(position: Engine, seed: number) {
    this.#start = new Engine(position.setup).copyFrom(position);
    this.#engine = new Engine(position.setup);
    this.#scratch = new Engine(position.setup);
    this.#random = new Random(seed);
    this.#deals = new Random(seed);
    this.#firstDeal = this.#random.uint32() >>> 3;
    sortDeck(this.#start, position.drawn + 1);
    this.#root = new Turn(this.#start, this.#scratch, this.#random);
  }

  /** The move that it spent most on, which is the one that it trusts most. */
  get best(): number {
    return this.#root.branches
      .filter(({ playouts }) => playouts > 0)
      .sort((a, b) => b.playouts - a.playouts || b.value - a.value)[0]!.code;
  }

  runPlayout(): void {
    const engine = this.#engine.copyFrom(this.#start);
    const branch = this.#root.select();
    // Every move's nth playout gets the same tiles, so luck cancels out between moves.
    this.#deals.reseed(this.#firstDeal + branch.playouts);
    shuffleDeck(engine, engine.drawn + 1, this.#deals);
    this.#follow(this.#root, branch);
  }

  /** The turn after a move that has just been made, if the tree reaches so far. */
  #replyTo(branch: Branch): Turn | undefined {
    const engine = this.#engine;
    if (engine.isOver || branch.playouts < PLAYOUTS_BEFORE_REPLIES) return undefined;
    const kind = engine.tables.kinds[engine.tile]!;
    branch.replies ??= new Map();
    if (!branch.replies.has(kind) && this.#branchCount < MOST_BRANCHES) {
      const turn = new Turn(engine, this.#scratch, this.#random);
      this.#branchCount += turn.branches.length;
      branch.replies.set(kind, turn);
    }
    return branch.replies.get(kind);
  }

  #follow(turn: Turn, branch: Branch): void {
    const engine = this.#engine;
    engine.play(branch.code);
    const reply = this.#replyTo(branch);
    if (reply) this.#follow(reply, reply.select());
    else rollOut(engine, this.#deals);
    const lead = leadOf(engine, turn.player);
    turn.playouts++;
    branch.playouts++;
    branch.lead += lead;
    branch.wins += winShareOf(engine, turn.player, lead);
  }
}

export function searchTree(position: Engine, budget: Budget, seed: number): number {
  const search = new TreeSearch(position, seed);
  do {
    search.runPlayout();
    budget.work++;
  } while (budget.spent < 1);
  return search.best;
}
