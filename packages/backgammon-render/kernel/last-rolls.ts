// The end of a bear-off, solved by trying every play. Janowski's model takes the chances to change
// smoothly, and with a few rolls left they jump: it is off by a tenth in the three-roll position.
import { countAt, HALF, HOME_POINTS, OFF, rearmost } from "./board";
import { allowDouble, Side } from "./cube";
import { chanceOfRoll, FACES } from "./dice";
import { ALL_OFF, countReachable, Layouts, MOST_LAYOUTS } from "./layouts";
import { allocate, shortAt } from "./memory";
import { allocateOutcome, allocateOutcomes, Outcome, outcomeAt } from "./outcome";

/** The most pairs of layouts that may follow. It keeps the work to some milliseconds. */
const MOST_PAIRS = 25_000;

/** What is known of one side's plays. */
@unmanaged
class Bearer {
  opponent!: Bearer;
  side!: Side;
  layouts: Layouts = new Layouts();
  reachable: i32;
  private won: Outcome = allocateOutcome();
  /** By the pair of layouts that a play leaves. */
  private outcomes: usize = allocateOutcomes(MOST_PAIRS);
  private isKnown: usize = allocate(MOST_PAIRS);

  begin(side: Side): void {
    this.side = side;
    this.layouts.clear();
    memory.fill(this.isKnown, 0, MOST_PAIRS);
    this.won.win = 1;
    this.won.centered = this.won.owned = this.won.unavailable = v128.load(side.singles);
  }

  /** The outcome of rolling without doubling. Each state of the cube gets its own best play. */
  roll(outcome: Outcome, own: i32, other: i32): void {
    const results = this.layouts.resultsOf(own);
    outcome.clear();
    for (let high = 1, at = 0; high <= FACES; high++) {
      for (let low = 1; low <= high; low++) {
        const end = at + 1 + shortAt(results, at);
        // Finding an outcome may use `best`, so all are found before any is compared.
        for (let play = at + 1; play < end; play++) this.after(shortAt(results, play), other);
        best.copy(this.after(shortAt(results, ++at), other));
        while (++at < end) {
          const played = this.after(shortAt(results, at), other);
          best.raiseTo(played);
          best.win = max(best.win, played.win);
        }
        outcome.add(best, chanceOfRoll(high, low));
      }
    }
  }

  private after(own: i32, other: i32): Outcome {
    if (own === ALL_OFF) return this.won;
    const pair = own * this.opponent.reachable + other;
    const outcome = outcomeAt(this.outcomes, pair);
    if (!load<bool>(this.isKnown + pair)) {
      store<bool>(this.isKnown + pair, true);
      this.opponent.roll(outcome, other, own);
      allowDouble(outcome, this.opponent.side);
      outcome.turn();
    }
    return outcome;
  }
}

const best = allocateOutcome();
const first = new Bearer();
const second = new Bearer();
first.opponent = second;
second.opponent = first;

/** Whether the position that is being asked about is short enough. */
export let isLastRolls = false;

function isBearingOff(half: usize): bool {
  return rearmost(half) <= HOME_POINTS && countAt(half, OFF) > 0;
}

export function beginLastRolls(board: usize, mover: Side): void {
  isLastRolls = isBearingOff(board) && isBearingOff(board + HALF);
  if (!isLastRolls) return;
  first.reachable = countReachable(board);
  second.reachable = countReachable(board + HALF);
  isLastRolls =
    max(first.reachable, second.reachable) <= MOST_LAYOUTS &&
    first.reachable * second.reachable <= MOST_PAIRS;
  if (!isLastRolls) return;
  first.begin(mover);
  second.begin(mover.opponent);
}

/** The mover's outcome of rolling without doubling, on that position's board or one that follows. */
export function judgeLastRolls(outcome: Outcome, board: usize, mover: Side): void {
  const roller = mover === first.side ? first : second;
  const other = roller.opponent.layouts.numberOf(board + HALF);
  roller.roll(outcome, roller.layouts.numberOf(board), other);
}
