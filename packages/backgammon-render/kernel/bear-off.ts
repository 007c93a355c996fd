// A one-sided bear-off table: for each way to have up to 15 checkers at home, the chance of needing
// each number of rolls, when every roll is played for the fewest on average. It is built on first need.
//
// A layout's number comes from its "tails", the checkers on each point or above. Every step lowers
// some tails and raises none, so it leads to a lower number, and the table fills in order.
import { CHECKERS_A_SIDE, countAt, HOME_POINTS } from "./board";
import { chanceOfRoll, FACES } from "./dice";
import { addScaled, allocate, floatAt, setFloat, setShort, shortAt } from "./memory";

export const LAYOUTS = 54_264;
/** Fifteen checkers on the six point, and 2-1 every time, need thirty. */
const ROLLS = 32;

let rollChances: usize = 0;
let meanRolls: usize = 0;
/** By layout and die, the best layout after playing that die once, twice and three times. */
let bestAfter: usize = 0;
/** By point and tail, what it adds to a layout's number. */
const tailWorth = allocate(2 * (HOME_POINTS + 1) * (CHECKERS_A_SIDE + 1));
const tails = allocate(2 * (HOME_POINTS + 2));
/** By die, the best layout after it and each other die. */
const bestPairs = allocate(2 * (FACES + 1) * (FACES + 1));

function worthIndex(point: i32, tail: i32): i32 {
  return point * (CHECKERS_A_SIDE + 1) + tail;
}

function worthOf(point: i32, tail: i32): i32 {
  return shortAt(tailWorth, worthIndex(point, tail));
}

/** Pascal's triangle: how many layouts of a point and those above it have a smaller tail. */
function countLayouts(): void {
  for (let point = HOME_POINTS; point >= 1; point--) {
    for (let tail = 1; tail <= CHECKERS_A_SIDE; tail++) {
      const withOneFewer = point === HOME_POINTS ? 1 : worthOf(point + 1, tail);
      setShort(tailWorth, worthIndex(point, tail), worthOf(point, tail - 1) + withOneFewer);
    }
  }
}

function chancesOf(layout: i32): usize {
  return rollChances + 4 * ROLLS * layout;
}

function afterIndex(layout: i32, die: i32, times: i32): i32 {
  return 3 * (FACES * layout + die - 1) + times - 1;
}

function better(a: i32, b: i32): i32 {
  return floatAt(meanRolls, b) < floatAt(meanRolls, a) ? b : a;
}

function keepBetter(list: usize, index: i32, layout: i32, isFirst: bool): void {
  setShort(list, index, isFirst ? layout : better(shortAt(list, index), layout));
}

/** Tries each step of a die from the layout of `tails`, and notes what is best after it. */
function tryDie(layout: i32, die: i32): void {
  let isFirst = true;
  for (let from = HOME_POINTS; from >= 1; from--) {
    const above = shortAt(tails, from + 1);
    if (shortAt(tails, from) === above || (from < die && above > 0)) continue;
    let next = layout;
    for (let point = from; point > max(from - die, 0); point--) {
      const tail = shortAt(tails, point);
      next -= worthOf(point, tail) - worthOf(point, tail - 1);
    }
    for (let times = 1; times <= 3; times++) {
      const reached = times === 1 ? next : shortAt(bestAfter, afterIndex(next, die, times - 1));
      keepBetter(bestAfter, afterIndex(layout, die, times), reached, isFirst);
    }
    for (let other = 1; other <= FACES; other++) {
      const reached = shortAt(bestAfter, afterIndex(next, other, other === die ? 3 : 1));
      keepBetter(bestPairs, die * (FACES + 1) + other, reached, isFirst);
    }
    isFirst = false;
  }
}

function fillLayout(layout: i32): void {
  for (let die = 1; die <= FACES; die++) tryDie(layout, die);
  let mean: f32 = 1;
  for (let high = 1; high <= FACES; high++) {
    for (let low = 1; low <= high; low++) {
      const highFirst = shortAt(bestPairs, high * (FACES + 1) + low);
      const next = better(highFirst, shortAt(bestPairs, low * (FACES + 1) + high));
      const chance = chanceOfRoll(high, low);
      mean += chance * floatAt(meanRolls, next);
      // One roll more than after this one. The last float to be moved up is always zero.
      for (let at = 0; at < 4 * ROLLS; at += 16) {
        const sum = chancesOf(layout) + 4 + at;
        v128.store(sum, addScaled(v128.load(sum), f32x4.splat(chance), chancesOf(next) + at));
      }
    }
  }
  setFloat(meanRolls, layout, mean);
}

function buildTable(): void {
  rollChances = allocate(4 * ROLLS * (LAYOUTS + 1));
  meanRolls = allocate(4 * LAYOUTS);
  bestAfter = allocate(2 * afterIndex(LAYOUTS, 1, 1));
  countLayouts();
  setFloat(rollChances, 0, 1);
  for (let layout = 1; layout < LAYOUTS; layout++) {
    // Counts up like an odometer on which no tail passes the one before it.
    let point = HOME_POINTS;
    while (point > 1 && shortAt(tails, point) === shortAt(tails, point - 1)) point--;
    setShort(tails, point, shortAt(tails, point) + 1);
    while (point < HOME_POINTS) setShort(tails, ++point, 0);
    fillLayout(layout);
  }
}

/** The number of a side that has all its checkers home. */
export function layoutOf(half: usize): i32 {
  if (rollChances === 0) buildTable();
  let layout = 0;
  for (let point = HOME_POINTS, tail = 0; point >= 1; point--) {
    tail += countAt(half, point);
    layout += worthOf(point, tail);
  }
  return layout;
}

/** The chance that a side is off first, with the other on roll. Both have all their checkers home. */
export function bearOffChance(waiting: usize, rolling: usize): f32 {
  const own = chancesOf(layoutOf(waiting));
  const other = chancesOf(layoutOf(rolling));
  let offAlready: f32 = 0;
  let wins: f32 = 0;
  let losses: f32 = 0;
  let otherOff: f32 = 0;
  for (let rolls = 1; rolls < ROLLS; rolls++) {
    wins += floatAt(other, rolls) * offAlready;
    otherOff += floatAt(other, rolls);
    losses += floatAt(own, rolls) * otherOff;
    offAlready += floatAt(own, rolls);
  }
  // As a share, a certain result is exactly 0 or 1, whatever the rounding.
  return wins / (wins + losses);
}
