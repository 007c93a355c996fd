// The games of `env`, each with the legal moves that its client was last shown.
import {
  type Game,
  type Move,
  type Observation,
  type ObserveOptions,
  observe,
} from "@games/carcassonne";
import { checkInteger, InputError } from "@games/internal";

/** A game, and how it was last shown. Its planes and vector may have been written over since. */
class Slot {
  constructor(
    readonly number: number,
    readonly game: Game,
    readonly seen: Observation,
  ) {}

  get moveCount(): number {
    return this.seen.moves.length / this.seen.layout.moves.length;
  }

  checkUnfinished(): void {
    if (!this.game.isOver) return;
    throw new InputError("game-over", `the game in slot ${this.number} is over; reset it`);
  }

  moveAt(index: number): Move {
    this.checkUnfinished();
    if (index < 0 || index >= this.moveCount) {
      const reason = `move is ${index}; expected 0 to ${this.moveCount - 1}, an index into the legal moves of slot ${this.number}`;
      throw new InputError("illegal-move", reason);
    }
    const { moves, layout } = this.seen;
    const at = index * layout.moves.length;
    const { spot, figure, recall } = layout.choices[moves[at + 3]!]!;
    return { x: moves[at]!, y: moves[at + 1]!, rotation: moves[at + 2]!, spot, figure, recall };
  }

  indexOf({ x, y, rotation, spot, figure = spot ? "meeple" : undefined, recall }: Move): number {
    const wanted = JSON.stringify({ x, y, rotation, spot, figure, recall });
    let index = 0;
    while (JSON.stringify(this.moveAt(index)) !== wanted) index++;
    return index;
  }
}

export class Slots {
  readonly #slots: (Slot | undefined)[] = [];

  constructor(readonly count: number) {}

  check(number: number, field = "slot"): number {
    return checkInteger(number, field, { min: 0, max: this.count - 1 });
  }

  get(number: number, field = "slot"): Slot {
    const slot = this.#slots[this.check(number, field)];
    if (slot) return slot;
    throw new InputError("empty-slot", `slot ${number} has no game yet; reset it`);
  }

  /** Observes a game, and keeps it in a slot. Its moves take the memory of those that were there. */
  put(number: number, game: Game, options: ObserveOptions): Slot {
    const old = this.#slots[number];
    const { size, planes, vector } = options;
    const moves = old && new Int16Array(old.seen.moves.buffer);
    const slot = new Slot(number, game, observe(game, { size, planes, vector, moves }));
    this.#slots[number] = slot;
    return slot;
  }
}
