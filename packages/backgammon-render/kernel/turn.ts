// One turn of a search: a board, and the plays of one roll on it.
import { BOARD_BYTES, isRace } from "./board";
import { findChances, hasWon } from "./chances";
import { allowDouble, findEquities, Side } from "./cube";
import { WIDEST } from "./layer";
import { allocate, floatAt, sumLanes } from "./memory";
import { mainNetwork, pruningNetwork, runNetwork, sumBoard } from "./network";
import { allocateOutcome, Outcome } from "./outcome";
import { allocatePlays, copyAfterPlay, listPlays, Play, playAt } from "./plays";

const CONTACT_EFFICIENCY: f32 = 0.68;
const RACE_EFFICIENCY: f32 = 0.6;

const roughOutcome = allocateOutcome();
const heldPlay = playAt(allocatePlays(1), 0);

@unmanaged
export class Turn {
  board: usize = allocate(BOARD_BYTES);
  /** The board after the play that was last made, still with the mover first. */
  after: usize = allocate(BOARD_BYTES);
  plays: usize = allocatePlays();
  best: Outcome = allocateOutcome();
  tried: Outcome = allocateOutcome();
  /** Of a roll that cannot be played. */
  standing: Outcome = allocateOutcome();
  private sums: usize = allocate(2 * WIDEST);
  private roughSums: usize = allocate(2 * WIDEST);

  constructor(
    public mover: Side,
    public next: Turn | null,
  ) {}

  /** To be called once the board is written. */
  begin(): void {
    sumBoard(mainNetwork, this.sums, this.board);
    sumBoard(pruningNetwork, this.roughSums, this.board);
  }

  make(play: Play): void {
    copyAfterPlay(this.after, this.board, play);
  }

  /** The mover's outcome of the play just made, if the opponent then rolls without doubling. */
  judgeWithoutDouble(outcome: Outcome, play: Play): void {
    findChances(outcome, this.sums, play, this.after);
    findEquities(outcome, this.mover, isRace(this.after) ? RACE_EFFICIENCY : CONTACT_EFFICIENCY);
  }

  /** Makes a play, and finds the mover's outcome without looking ahead. */
  judge(outcome: Outcome, play: Play): void {
    this.make(play);
    this.judgeWithoutDouble(outcome, play);
    if (hasWon(this.after)) return;
    outcome.turn();
    allowDouble(outcome, this.mover.opponent);
    outcome.turn();
  }

  /**
   * Lists a roll's plays, and puts first those that the pruning network likes: at most `limit`,
   * within `margin` of its best. It gives their number.
   */
  listLikely(high: i32, low: i32, limit: i32, margin: f32): i32 {
    const count = listPlays(this.plays, this.board, high, low);
    if (count === 1) return 1;
    this.rateRoughly(count);
    for (let kept = 0; kept < min(limit, count); kept++) {
      const first = playAt(this.plays, kept);
      const best = this.bestBetween(kept, count);
      if (kept > 0 && best.roughEquity < playAt(this.plays, 0).roughEquity - margin) return kept;
      heldPlay.copy(first);
      first.copy(best);
      best.copy(heldPlay);
    }
    return min(limit, count);
  }

  /** Without the cube, but with gammons at their worth at this score. */
  private rateRoughly(count: i32): void {
    const own = this.mover;
    const other = own.opponent;
    const worths = f32x4(
      floatAt(own.singles, 0) + floatAt(other.singles, 0),
      floatAt(own.gammons, 0) - floatAt(own.singles, 0),
      floatAt(own.backgammons, 0) - floatAt(own.gammons, 0),
      floatAt(other.singles, 0) - floatAt(other.gammons, 0),
    );
    const lostBackgammon = floatAt(other.gammons, 0) - floatAt(other.backgammons, 0);
    const chances = changetype<usize>(roughOutcome);
    for (let index = 0; index < count; index++) {
      const play = playAt(this.plays, index);
      runNetwork(pruningNetwork, chances, this.roughSums, play);
      const equity = sumLanes(f32x4.mul(worths, v128.load(chances)));
      play.roughEquity = equity + lostBackgammon * roughOutcome.loseBackgammon;
    }
  }

  private bestBetween(first: i32, end: i32): Play {
    let best = playAt(this.plays, first);
    let most = best.roughEquity;
    for (let index = first + 1; index < end; index++) {
      const play = playAt(this.plays, index);
      const isBetter = play.roughEquity > most;
      best = select(play, best, isBetter);
      most = select(play.roughEquity, most, isBetter);
    }
    return best;
  }
}
