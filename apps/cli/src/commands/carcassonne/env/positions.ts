// A reply of positions: each array holds all the games, and is padded to a multiple of 8 bytes.
import type { Game, Observation } from "@games/carcassonne";
import { InputError, total } from "@games/internal";
import { type Frame, headerOf, Reply } from "./frames";
import type { Slots } from "./slots";

const LARGEST_PLANES = 50e6;
const ALIGNMENT = 8;
/** A multiple of the alignment, so that only the last piece is padded to it. */
const PADDED_AT_ONCE = 64;

/** What a request leaves in a slot. */
export interface Outcome {
  readonly slot: number;
  readonly game: Game;
  /** What each player has just scored; empty unless a move was made. */
  readonly rewards: readonly number[];
}

/** By the name that NumPy gives it. */
const TYPES = {
  "|u1": Uint8Array,
  "|b1": Uint8Array,
  "<i2": Int16Array,
  "<i4": Int32Array,
  "<f4": Float32Array,
};

/** The type of each array but the moves, and its shape for one game. */
const shapesFor = (players: number, { layout, size }: Observation) =>
  ({
    planes: ["|u1", layout.planes.length, size, size],
    vector: ["<f4", layout.vector.length],
    slot: ["<i4"],
    player: ["<i4"],
    isOver: ["|b1"],
    scores: ["<i4", players],
    rewards: ["<i4", players],
    winners: ["|b1", players],
    moveCount: ["<i4"],
  }) as const;

type Shapes = ReturnType<typeof shapesFor>;
type Arrays = { [Name in keyof Shapes]: InstanceType<(typeof TYPES)[Shapes[Name][0]]> };

type Shape = readonly [keyof typeof TYPES, ...number[]];

function lengthOf([, ...shape]: Shape, games: number): number {
  return shape.reduce((length, side) => length * side, games);
}

function bytesOf(shape: Shape, games: number): number {
  const bytes = lengthOf(shape, games) * TYPES[shape[0]].BYTES_PER_ELEMENT;
  return Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
}

export class Positions {
  readonly #shapes: Shapes;
  // These two serve every reply, since new buffers would set off the garbage collector again and again.
  readonly #bytes: Uint8Array<ArrayBuffer>;
  #moves = new ArrayBuffer(0);

  constructor(
    private readonly slots: Slots,
    private readonly players: number,
    private readonly sample: Observation,
  ) {
    const bytes = slots.count * sample.planes.length;
    if (bytes > LARGEST_PLANES) {
      const reason = `the planes of ${slots.count} games take ${Math.ceil(bytes / 1e6)} MB; expected at most ${LARGEST_PLANES / 1e6} MB, so lower --games or --size`;
      throw new InputError("too-large", reason);
    }
    this.#shapes = shapesFor(players, sample);
    this.#bytes = new Uint8Array(
      total(Object.values(this.#shapes).map((shape) => bytesOf(shape, slots.count))),
    );
  }

  /** Each array, in order. */
  describe(): object[] {
    const moves = ["<i2", "moves", this.sample.layout.moves.length] as const;
    return Object.entries({ ...this.#shapes, moves }).map(([name, [dtype, ...shape]]) => ({
      name,
      dtype,
      shape: ["games", ...shape],
    }));
  }

  /** Does each work, and observes its game while that is still in the processor's cache. */
  *show(works: readonly (() => Outcome)[]): Frame {
    const { arrays, bytes } = this.#emptyArrays(works.length);
    const lists = works.map((work, row) => this.#write(arrays, row, work()));
    // Never none, so that a client can choose along that axis when every game is over.
    const most = Math.max(1, ...arrays.moveCount);
    const each = most * this.sample.layout.moves.length;
    const length = bytes.length + bytesOf(["<i2", each], lists.length);
    yield headerOf(Reply.positions, length, lists.length, most);
    yield bytes;
    for (let row = 0; row < lists.length; row += PADDED_AT_ONCE) {
      yield this.#padded(lists.slice(row, row + PADDED_AT_ONCE), each);
    }
  }

  /** Lists of moves, each with zeros up to a length. */
  #padded(lists: readonly Int16Array[], each: number): Uint8Array {
    const length = bytesOf(["<i2", each], lists.length);
    if (this.#moves.byteLength < length) this.#moves = new ArrayBuffer(2 * length);
    const bytes = new Uint8Array(this.#moves, 0, length).fill(0);
    const numbers = new Int16Array(this.#moves);
    for (const [row, moves] of lists.entries()) numbers.set(moves, row * each);
    return bytes;
  }

  #emptyArrays(games: number): { arrays: Arrays; bytes: Uint8Array } {
    let end = 0;
    const entries = Object.entries(this.#shapes).map(([name, shape]) => {
      const numbers = new TYPES[shape[0]](this.#bytes.buffer, end, lengthOf(shape, games));
      end += bytesOf(shape, games);
      return [name, numbers];
    });
    // `observe` clears the planes, a game at a time.
    const bytes = this.#bytes.subarray(0, end).fill(0, games * this.sample.planes.length);
    return { arrays: Object.fromEntries(entries), bytes };
  }

  #write(arrays: Arrays, row: number, { slot, game, rewards }: Outcome): Int16Array {
    const { size, planes, vector } = this.sample;
    const shown = this.slots.put(slot, game, {
      size,
      planes: arrays.planes.subarray(row * planes.length, (row + 1) * planes.length),
      vector: arrays.vector.subarray(row * vector.length, (row + 1) * vector.length),
    });
    arrays.slot[row] = slot;
    arrays.player[row] = game.player;
    arrays.isOver[row] = Number(game.isOver);
    arrays.scores.set(game.scores, row * this.players);
    arrays.rewards.set(rewards, row * this.players);
    for (const winner of game.winners) arrays.winners[row * this.players + winner] = 1;
    arrays.moveCount[row] = shown.moveCount;
    return shown.seen.moves;
  }
}
