// The layouts that one side's bear-off passes through, numbered as they are met, each with the
// layouts that every roll can leave.
import { LAYOUTS, layoutOf } from "./bear-off";
import { BOARD_BYTES, CHECKERS_A_SIDE, copyHalf, countAt, HALF, HOME_POINTS } from "./board";
import { FACES } from "./dice";
import { allocate, setShort, shortAt } from "./memory";
import { allocatePlays, copyAfterPlay, listPlays, playAt } from "./plays";

/** Six checkers on the six point can reach 924. */
export const MOST_LAYOUTS = 1000;
/** The number of the layout with every checker off. */
export const ALL_OFF = 0;
/** At home a double has at most 126 plays, and another roll 42. Each list also has its length. */
const LONGEST_LISTS = 6 * 127 + 15 * 43;

/** By tail, how many layouts of the points so far have it or a smaller one. */
const withTailUpTo = allocate(2 * (CHECKERS_A_SIDE + 1));

/** How many layouts can follow from a side's, itself among them: those with no larger tail. */
export function countReachable(half: usize): i32 {
  for (let tail = 0; tail <= CHECKERS_A_SIDE; tail++) setShort(withTailUpTo, tail, 1);
  for (let point = HOME_POINTS, largest = 0; point >= 1; point--) {
    largest += countAt(half, point);
    for (let tail = 0, layouts = 0; tail <= CHECKERS_A_SIDE; tail++) {
      if (tail <= largest) layouts += shortAt(withTailUpTo, tail);
      setShort(withTailUpTo, tail, layouts);
    }
  }
  return shortAt(withTailUpTo, CHECKERS_A_SIDE);
}

const plays = allocatePlays();
/** With nobody in the opponent's half. */
const board = allocate(BOARD_BYTES);
const after = allocate(BOARD_BYTES);

@unmanaged
export class Layouts {
  private met: i32;
  /** By the one-sided table's number, 1 more than the number here, or 0. */
  private numbers: usize = allocate(2 * LAYOUTS);
  private halves: usize = allocate(HALF * MOST_LAYOUTS);
  private lists: usize = allocate(2 * LONGEST_LISTS * MOST_LAYOUTS);

  clear(): void {
    memory.fill(this.numbers, 0, 2 * LAYOUTS);
    setShort(this.numbers, 0, ALL_OFF + 1);
    this.met = 1;
  }

  numberOf(half: usize): i32 {
    const layout = layoutOf(half);
    if (shortAt(this.numbers, layout) === 0) {
      copyHalf(this.halves + HALF * this.met, half);
      setShort(this.lists, LONGEST_LISTS * this.met, 0);
      setShort(this.numbers, layout, ++this.met);
    }
    return shortAt(this.numbers, layout) - 1;
  }

  /** For 1-1, 2-1, 2-2, 3-1 and so on: how many layouts the roll can leave, and then their numbers. */
  resultsOf(layout: i32): usize {
    const lists = this.lists + 2 * LONGEST_LISTS * layout;
    if (shortAt(lists, 0) > 0) return lists;
    copyHalf(board, this.halves + HALF * layout);
    for (let high = 1, at = 0; high <= FACES; high++) {
      for (let low = 1; low <= high; low++) {
        const count = listPlays(plays, board, high, low);
        setShort(lists, at++, count);
        for (let play = 0; play < count; play++) {
          copyAfterPlay(after, board, playAt(plays, play));
          setShort(lists, at++, this.numberOf(after));
        }
      }
    }
    return lists;
  }
}
