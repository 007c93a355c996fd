// What a network sees. Each checker sets one input, chosen by its side, its point and its rank in
// the stack, so moving a checker takes one input away and adds another. A stack that is higher
// than its point has ranks sets the last one again.
import { BAR, BOARD_BYTES, CHECKERS_A_SIDE, countAt, HALF, OFF } from "./board";
import { allocate, setShort, shortAt } from "./memory";

const POINT_RANKS = 6;
const BAR_RANKS = 4;
export const INPUTS = 2 * (CHECKERS_A_SIDE + 24 * POINT_RANKS + BAR_RANKS);

const inputByChecker = allocate(2 * BOARD_BYTES * (CHECKERS_A_SIDE + 1));
const placeByInput = allocate(2 * INPUTS);

function checkerIndex(place: i32, rank: i32): i32 {
  return place * (CHECKERS_A_SIDE + 1) + rank;
}

function numberInputs(): void {
  let first = 0;
  for (let place = 0; place < BOARD_BYTES; place++) {
    const point = place % HALF;
    if (point > BAR) continue;
    const ranks = point === OFF ? CHECKERS_A_SIDE : point === BAR ? BAR_RANKS : POINT_RANKS;
    for (let rank = 1; rank <= CHECKERS_A_SIDE; rank++) {
      const input = first + min(rank, ranks) - 1;
      setShort(inputByChecker, checkerIndex(place, rank), input);
      setShort(placeByInput, input, place);
    }
    first += ranks;
  }
}
numberInputs();

/** The input of a place's `rank`th checker, from 1. */
export function inputOf(place: i32, rank: i32): i32 {
  return shortAt(inputByChecker, checkerIndex(place, rank));
}

export function placeOf(input: i32): i32 {
  return shortAt(placeByInput, input);
}

/** Writes the input of each of the board's thirty checkers. */
export function listInputs(list: usize, board: usize): void {
  let count = 0;
  for (let place = 0; place <= HALF + BAR; place++) {
    for (let rank = countAt(board, place); rank > 0; rank--) {
      setShort(list, count++, inputOf(place, rank));
    }
  }
}
