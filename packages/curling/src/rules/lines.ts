// The lines that put a stone out of play, as limits on its centre.
import { BACK_LINE, HALF_WIDTH, HOG_LINE, STONE_RADIUS } from "../sheet";

/** How far a stone is from touching a side line. */
export function roomToSide(x: number, halfWidth: number): number {
  return halfWidth - STONE_RADIUS - Math.abs(x);
}

/** How far a stone is from being wholly over the back line. */
export function roomToBack(y: number): number {
  return BACK_LINE + STONE_RADIUS - y;
}

// Sums of decimals miss by a rounding, and a stone exactly on a limit has to be out.
const ROUNDING = 1e-12;

export function isWithinLines(x: number, y: number, halfWidth = HALF_WIDTH): boolean {
  return roomToSide(x, halfWidth) > ROUNDING && roomToBack(y) > ROUNDING;
}

export function isPastHogLine(y: number): boolean {
  return y - STONE_RADIUS > HOG_LINE;
}
