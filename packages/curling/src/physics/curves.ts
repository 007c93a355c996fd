// Every free stone runs down the same curve, only turned, mirrored and shifted, because friction
// and curl depend on its speed alone. This file tabulates that curve once, backwards from rest.
//
// A place on the curve is its `mark`: MARKS_PER_ROOT × √(seconds to stop). The root spreads the
// entries so that the sharp hook at the end is as well resolved as the long run before it.
// Between whole marks, `shape` holds cubics in the fraction of the mark, eight numbers to a cell:
// x and then y, constant term first, as offsets from where the stone will stop. The cells of a
// stone that curls anticlockwise come first, and those of one without spin from STRAIGHT on.
import { deceleration, spinDrag, TOP_SPEED, timeToStop, turnRate } from "./model";

export const MARKS_PER_ROOT = 32;
/** A stone is at rest from here: a millisecond and a fifth of a micron before it truly is. */
export const REST_MARK = 1;
export const CELL = 8;
export const STRAIGHT = 3200;

const CELLS = 400;
const SPIN_ENTRIES = 1024;

export interface Curves {
  readonly shape: Float64Array;
  /** The spin that a stone loses from each whole mark until it stops. */
  readonly spinToLose: Float64Array;
  /** The inverse of `spinToLose`, at steps of 1 / `entriesPerSpin`. */
  readonly markOfSpin: Float64Array;
  readonly entriesPerSpin: number;
}

/** Newton's method on a convex function, which cannot fail from a guess that is too fast. */
function speedAt(mark: number): number {
  const seconds = (mark / MARKS_PER_ROOT) ** 2;
  let speed = Math.min(seconds * deceleration(0), 2 * TOP_SPEED);
  for (let round = 0; round < 6; round++) {
    speed -= (timeToStop(speed) - seconds) * deceleration(speed);
  }
  return speed;
}

/** How fast the distance to go, the heading and the spin to lose change with the mark. */
function ratesAt(mark: number) {
  const speed = speedAt(mark);
  const seconds = (2 * mark) / MARKS_PER_ROOT ** 2;
  return { run: speed * seconds, turn: turnRate(speed) * seconds, spin: spinDrag(speed) * seconds };
}

/** Writes a cubic that goes on from the cell before, given its slope at 0, ½ and 1. */
function writeCubic(shape: Float64Array, at: number, from: number, mid: number, to: number): void {
  const rise = (from + 4 * mid + to) / 6;
  const before = at - CELL;
  shape[at] = shape[before]! + shape[before + 1]! + shape[before + 2]! + shape[before + 3]!;
  shape[at + 1] = from;
  shape[at + 2] = 3 * rise - 2 * from - to;
  shape[at + 3] = from + to - 2 * rise;
}

function invert(spinToLose: Float64Array, entriesPerSpin: number): Float64Array {
  const markOfSpin = new Float64Array(SPIN_ENTRIES + 1);
  let mark = REST_MARK;
  for (let entry = 0; entry <= SPIN_ENTRIES; entry++) {
    const spin = entry / entriesPerSpin;
    while (mark < CELLS - 1 && spinToLose[mark + 1]! < spin) mark++;
    const below = spinToLose[mark]!;
    markOfSpin[entry] = mark + (spin - below) / (spinToLose[mark + 1]! - below);
  }
  return markOfSpin;
}

/** Integrates by Simpson's rule, a cell at a time. */
export function tabulateCurves(): Curves {
  const shape = new Float64Array(2 * STRAIGHT);
  const spinToLose = new Float64Array(CELLS + 1);
  let heading = 0;
  let from = ratesAt(REST_MARK);
  for (let mark = REST_MARK; mark < CELLS; mark++) {
    const mid = ratesAt(mark + 0.5);
    const to = ratesAt(mark + 1);
    const midHeading = heading - (5 * from.turn + 8 * mid.turn - to.turn) / 24;
    const toHeading = heading - (from.turn + 4 * mid.turn + to.turn) / 6;
    for (const [axis, part] of [Math.cos, Math.sin].entries()) {
      const at = mark * CELL + 4 * axis;
      const slope = -from.run * part(heading);
      writeCubic(shape, at, slope, -mid.run * part(midHeading), -to.run * part(toHeading));
    }
    writeCubic(shape, STRAIGHT + mark * CELL, -from.run, -mid.run, -to.run);
    spinToLose[mark + 1] = spinToLose[mark]! + (from.spin + 4 * mid.spin + to.spin) / 6;
    heading = toHeading;
    from = to;
  }
  const entriesPerSpin = SPIN_ENTRIES / spinToLose[CELLS]!;
  return { shape, spinToLose, markOfSpin: invert(spinToLose, entriesPerSpin), entriesPerSpin };
}

export function interpolate(table: Float64Array, position: number): number {
  const entry = position | 0;
  const below = table[entry]!;
  return below + (position - entry) * (table[entry + 1]! - below);
}
