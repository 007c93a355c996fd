// A board is 64 bytes: the mover's half, then the opponent's. A half counts that side's checkers on
// each point in its own numbers, from the tray, 0, to the bar, 25. A byte's offset is a "place".
// A set of points is a mask with a bit for each.

export const HALF = 32;
export const BOARD_BYTES = 2 * HALF;
export const OFF = 0;
export const BAR = 25;
export const HOME_POINTS = 6;
export const CHECKERS_A_SIDE = 15;

export function countAt(board: usize, place: i32): i32 {
  return load<u8>(board + place);
}

export function addCheckers(board: usize, place: i32, checkers: i32): void {
  store<u8>(board + place, countAt(board, place) + checkers);
}

/** The points, the bar among them, on which a side has more than `count` checkers. */
export function pointsWithOver(half: usize, count: i32): i32 {
  const counts = i8x16.splat(<i8>count);
  const low = i8x16.bitmask(i8x16.gt_s(v128.load(half), counts));
  const high = i8x16.bitmask(i8x16.gt_s(v128.load(half, 16), counts));
  return (low | (high << 16)) & ~(1 << OFF);
}

export function highestOf(points: i32): i32 {
  return 31 - clz(points);
}

/** The point of a side's rearmost checker, or OFF when none is left. */
export function rearmost(half: usize): i32 {
  return highestOf(pointsWithOver(half, 0) | (1 << OFF));
}

/** The number that the other side gives to a point. */
export function opposite(point: i32): i32 {
  return BAR - point;
}

/** Whether the sides have passed each other, so that nobody can be hit. */
export function isRace(board: usize): bool {
  return rearmost(board) < opposite(rearmost(board + HALF));
}

export function copyHalf(target: usize, half: usize): void {
  v128.store(target, v128.load(half));
  v128.store(target, v128.load(half, 16), 16);
}

/** Copies a board with the sides exchanged. */
export function copyTurned(target: usize, board: usize): void {
  copyHalf(target, board + HALF);
  copyHalf(target + HALF, board);
}
