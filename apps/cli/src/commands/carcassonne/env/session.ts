// What a client may ask. Each row of a request is first checked, which gives the work to do for it.
// The work begins only when every row has passed, so a bad request changes no game and draws no seed,
// and every source is read before any slot is written.
import { expertBot, Game, type GameOptions, observe } from "@games/carcassonne";
import { checkInteger, InputError, Random } from "@games/internal";
import { type Frame, jsonFrame, PROTOCOL, type Request, rowsOf } from "./frames";
import { type Outcome, Positions } from "./positions";
import { Slots } from "./slots";

const FRESH = -1;
const NO_MOVE = -1;
const MOST_PLAYOUTS = 10_000_000;

export interface SessionOptions {
  readonly games: number;
  readonly size: number;
  readonly seed: number;
  readonly autoReset: boolean;
}

interface Kind {
  readonly name: string;
  readonly columns: readonly string[];
  answer(rows: readonly number[][]): Frame;
}

type Plan<Result> = (slot: number, ...values: number[]) => () => Result;

function worksFor<Result>(name: string, rows: readonly number[][], plan: Plan<Result>) {
  const named = new Set<number>();
  return rows.map((row, at) => {
    try {
      const slot = row[0]!;
      if (named.has(slot)) throw new InputError("repeated-slot", `slot ${slot} is named twice`);
      named.add(slot);
      return plan(...(row as [number]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, `${name}, row ${at}: ${error.message}`);
    }
  });
}

export class Session {
  /** The first reply. */
  readonly description: Frame;
  readonly #slots: Slots;
  readonly #positions: Positions;
  readonly #random: Random;

  /** A request's type is its place here. */
  readonly #kinds: readonly Kind[] = [
    this.#showing("reset", ["seed"], (slot, seed) => this.#reset(slot, seed)),
    this.#showing("step", ["move"], (slot, move) => this.#step(slot, move)),
    this.#showing("copy", ["source", "seed"], (slot, source, seed) => {
      const nextSeed = this.#seed(seed);
      return this.#fill(slot, source, (game) => game.view({ seed: nextSeed() }));
    }),
    this.#showing("clone", ["source"], (slot, source) =>
      this.#fill(slot, source, (game) => game.clone()),
    ),
    this.#telling("expert", ["level", "playouts", "seed"], (slot, level, playouts, seed) =>
      this.#expert(slot, level, playouts, seed),
    ),
    this.#telling("record", [], (slot) => {
      const { game } = this.#slots.get(slot);
      return () => game.view().toRecord();
    }),
  ];

  constructor(
    private readonly setup: GameOptions,
    private readonly options: SessionOptions,
  ) {
    const game = new Game(setup);
    const { players, sets, rules } = game;
    const sample = observe(game, { size: options.size });
    this.#slots = new Slots(options.games);
    this.#positions = new Positions(this.#slots, players, sample);
    this.#random = new Random(options.seed);
    this.description = jsonFrame({
      protocol: PROTOCOL,
      ...options,
      players,
      sets,
      rules,
      requests: this.#kinds.map(({ name, columns }) => ({ name, columns })),
      arrays: this.#positions.describe(),
      layout: sample.layout,
    });
  }

  answer({ type, body }: Request): Frame {
    const kind = this.#kinds[type];
    if (kind) return kind.answer(rowsOf(body, kind.name, kind.columns));
    const known = this.#kinds.map(({ name }, at) => `${at} (${name})`).join(", ");
    throw new InputError("unknown-request", `request ${type} is unknown; expected ${known}`);
  }

  /** A request that is answered with positions. */
  #showing(name: string, columns: readonly string[], plan: Plan<Outcome>): Kind {
    const answer = (rows: readonly number[][]) => this.#positions.show(worksFor(name, rows, plan));
    return { name, columns: ["slot", ...columns], answer };
  }

  /** A request that is answered with a list in JSON. */
  #telling(name: string, columns: readonly string[], plan: Plan<unknown>): Kind {
    const answer = (rows: readonly number[][]) =>
      jsonFrame(worksFor(name, rows, plan).map((work) => work()));
    return { name, columns: ["slot", ...columns], answer };
  }

  #reset(slot: number, seed: number): () => Outcome {
    this.#slots.check(slot);
    const nextSeed = this.#seed(seed);
    return () => ({ slot, game: new Game({ ...this.setup, seed: nextSeed() }), rewards: [] });
  }

  #step(slot: number, index: number): () => Outcome {
    const held = this.#slots.get(slot);
    const { game } = held;
    if (game.isOver && this.options.autoReset) return this.#reset(slot, FRESH);
    const move = held.moveAt(index);
    return () => {
      const rewards = new Array<number>(game.players).fill(0);
      for (const { player, points } of game.play(move)) rewards[player]! += points;
      return { slot, game, rewards };
    };
  }

  #fill(slot: number, source: number, copyOf: (game: Game) => Game): () => Outcome {
    this.#slots.check(slot);
    const { game } = this.#slots.get(source, "source");
    return () => ({ slot, game: copyOf(game), rewards: [] });
  }

  #expert(slot: number, level: number, playouts: number, seed: number): () => number {
    const held = this.#slots.get(slot);
    checkInteger(level, "level", { min: 1, max: 5 });
    checkInteger(playouts, "playouts", { min: 1, max: MOST_PLAYOUTS });
    const nextSeed = this.#seed(seed);
    if (held.game.isOver && this.options.autoReset) return () => NO_MOVE;
    held.checkUnfinished();
    return () => {
      const bot = expertBot({ level, playouts, seed: nextSeed() });
      return held.indexOf(bot.chooseMove(held.game.view()));
    };
  }

  #seed(given: number): () => number {
    checkInteger(given, "seed", { min: FRESH, max: Number.MAX_SAFE_INTEGER });
    const random = this.#random;
    return () => (given === FRESH ? (random.uint32() >>> 11) * 2 ** 32 + random.uint32() : given);
  }
}
