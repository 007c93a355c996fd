// What a position is worth to one side: its chances, and its equity with the cube in every state
// that a search may reach. An equity vector has a lane for each level of the cube: its present
// value, and twice, four and eight times that.
import { addScaled, allocate } from "./memory";

@unmanaged
export class Outcome {
  win: f32;
  winGammon: f32;
  winBackgammon: f32;
  loseGammon: f32;
  loseBackgammon: f32;
  /** The equities with the cube in the middle, owned, and in the opponent's hands. */
  centered: v128;
  owned: v128;
  unavailable: v128;

  /** Makes it the opponent's. */
  turn(): void {
    const gammon = this.winGammon;
    const backgammon = this.winBackgammon;
    const owned = this.owned;
    this.win = 1 - this.win;
    this.winGammon = this.loseGammon;
    this.winBackgammon = this.loseBackgammon;
    this.loseGammon = gammon;
    this.loseBackgammon = backgammon;
    this.centered = f32x4.neg(this.centered);
    this.owned = f32x4.neg(this.unavailable);
    this.unavailable = f32x4.neg(owned);
  }

  clear(): void {
    const own = changetype<usize>(this);
    for (let at = 0; at < OUTCOME_BYTES; at += 16) v128.store(own + at, f32x4.splat(0));
  }

  add(other: Outcome, weight: f32): void {
    for (let at = 0; at < OUTCOME_BYTES; at += 16) {
      const sum = changetype<usize>(this) + at;
      v128.store(
        sum,
        addScaled(v128.load(sum), f32x4.splat(weight), changetype<usize>(other) + at),
      );
    }
  }

  copy(other: Outcome): void {
    for (let at = 0; at < OUTCOME_BYTES; at += 16) {
      v128.store(changetype<usize>(this) + at, v128.load(changetype<usize>(other) + at));
    }
  }

  /** Keeps the better equity in each state of the cube, since each may have its own best play. */
  raiseTo(other: Outcome): void {
    this.centered = f32x4.pmax(this.centered, other.centered);
    this.owned = f32x4.pmax(this.owned, other.owned);
    this.unavailable = f32x4.pmax(this.unavailable, other.unavailable);
  }
}

const OUTCOME_BYTES = <i32>offsetof<Outcome>();

export function allocateOutcomes(count: i32): usize {
  return allocate(count * OUTCOME_BYTES);
}

export function outcomeAt(outcomes: usize, index: i32): Outcome {
  return changetype<Outcome>(outcomes + index * OUTCOME_BYTES);
}

export function allocateOutcome(): Outcome {
  return outcomeAt(allocateOutcomes(1), 0);
}
