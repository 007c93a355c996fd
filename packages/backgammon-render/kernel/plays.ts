// The legal plays of a roll. A play is kept as the inputs that it changes, which is what a network
// needs, and from which the board after it follows.
import {
  addCheckers,
  BAR,
  copyHalf,
  countAt,
  HALF,
  HOME_POINTS,
  highestOf,
  OFF,
  opposite,
  pointsWithOver,
} from "./board";
import { inputOf, placeOf } from "./inputs";
import { allocate, setShort, shortAt } from "./memory";

/** A shift is one checker's change of place: a step, or being hit. */
@unmanaged
export class Play {
  /** Room for four steps and four hits, each as the input that it takes away and the one that it adds. */
  private inputs: v128;
  private moreInputs: v128;
  shifts: i32;
  /** What the pruning network makes of it. */
  roughEquity: f32;

  removed(shift: i32): i32 {
    return shortAt(changetype<usize>(this), 2 * shift);
  }

  added(shift: i32): i32 {
    return shortAt(changetype<usize>(this), 2 * shift + 1);
  }

  copy(play: Play): void {
    this.inputs = play.inputs;
    this.moreInputs = play.moreInputs;
    this.shifts = play.shifts;
    this.roughEquity = play.roughEquity;
  }
}

const PLAY_BYTES = 48;
/** The ways to share four steps among fifteen checkers. */
const MOST_PLAYS = 3060;

export function allocatePlays(count: i32 = MOST_PLAYS): usize {
  return allocate(count * PLAY_BYTES);
}

export function playAt(plays: usize, index: i32): Play {
  return changetype<Play>(plays + index * PLAY_BYTES);
}

export function copyAfterPlay(target: usize, board: usize, play: Play): void {
  copyHalf(target, board);
  copyHalf(target + HALF, board + HALF);
  for (let shift = 0; shift < play.shifts; shift++) {
    addCheckers(target, placeOf(play.removed(shift)), -1);
    addCheckers(target, placeOf(play.added(shift)), 1);
  }
}

// Two different dice often reach one result in two ways. A result's hash is the sum of its shifts'.
const SLOTS = 512;
const slotHashes = allocate(8 * SLOTS);
const slotLists = allocate(8 * SLOTS);
/** Counts the lists begun, so that a slot filled for an earlier one is free without being cleared. */
let listNumber: u64 = 0;

function hashOf(input: i32): u64 {
  const spread = <u64>(input + 1) * 0x1e_3779_b97f_4a7d;
  return (spread ^ (spread >> 29)) * spread;
}

function isNewResult(hash: u64): bool {
  let slot = <i32>(hash >> 32) & (SLOTS - 1);
  while (load<u64>(slotLists + 8 * slot) === listNumber) {
    if (load<u64>(slotHashes + 8 * slot) === hash) return false;
    slot = (slot + 1) & (SLOTS - 1);
  }
  store<u64>(slotLists + 8 * slot, listNumber);
  store<u64>(slotHashes + 8 * slot, hash);
  return true;
}

// The state of the one listing that runs at a time.
const path = playAt(allocatePlays(1), 0);
let board: usize = 0;
let list: usize = 0;
let listed = 0;
/** What the listed plays use of the dice. The most is the rule: both dice, or else the larger. */
let listedPips = 0;
let openPoints = 0;
let isDouble = false;

/** The dice that are left to play are digits of three bits, the next one lowest. */
const DIE_BITS = 3;
const ANY_POINT = -1;

function openPointsOf(start: usize): i32 {
  let open = (1 << BAR) - 2;
  for (let made = pointsWithOver(start + HALF, 1); made !== 0; made &= made - 1) {
    open &= ~(1 << opposite(ctz(made)));
  }
  return open;
}

/** The points from which a die can be played, of those that the mover holds. */
function sourcesOf(held: i32, die: i32): i32 {
  if (held >= 1 << BAR) return (openPoints << die) & (1 << BAR);
  const sources = held & (openPoints << die);
  if (held >= 2 << HOME_POINTS || held === 0) return sources;
  return sources | (held & (1 << min(die, highestOf(held))));
}

/** Moves a checker as the path's next shift, and gives what that adds to the hash. */
function shiftChecker(from: i32, to: i32): u64 {
  const removed = inputOf(from, countAt(board, from));
  const added = inputOf(to, countAt(board, to) + 1);
  setShort(changetype<usize>(path), 2 * path.shifts, removed);
  setShort(changetype<usize>(path), 2 * path.shifts + 1, added);
  path.shifts++;
  addCheckers(board, from, -1);
  addCheckers(board, to, 1);
  return hashOf(added) - hashOf(removed);
}

function undoShift(from: i32, to: i32): void {
  path.shifts--;
  addCheckers(board, from, 1);
  addCheckers(board, to, -1);
}

function listPath(pips: i32, hash: u64): void {
  if (pips < listedPips) return;
  if (pips > listedPips) {
    listedPips = pips;
    listed = 0;
    listNumber++;
  }
  if (isDouble || isNewResult(hash)) playAt(list, listed++).copy(path);
}

/** Tries each of `sources` with the next die. The die after it is played only from `later` points. */
function extend(held: i32, dice: i32, sources: i32, later: i32, pips: i32, hash: u64): void {
  const die = dice & ((1 << DIE_BITS) - 1);
  const diceLeft = dice >> DIE_BITS;
  while (sources !== 0) {
    const from = highestOf(sources);
    sources ^= 1 << from;
    const to = max(from - die, OFF);
    const blot = HALF + opposite(to);
    const isHit = to !== OFF && countAt(board, blot) === 1;
    let nextHash = hash + inline.always(shiftChecker(from, to));
    if (isHit) nextHash += shiftChecker(blot, HALF + BAR);

    const emptied = (<i32>(countAt(board, from) === 0)) << from;
    const nextHeld = ((held ^ emptied) | (1 << to)) & ~(1 << OFF);
    // Equal dice can always be played from the rear forwards, so other orders add nothing.
    const allowed = isDouble ? (2 << from) - 1 : later;
    const next = diceLeft === 0 ? 0 : sourcesOf(nextHeld, diceLeft & 7) & allowed;
    if (next === 0) inline.always(listPath(pips + die, nextHash));
    else extend(nextHeld, diceLeft, next, ANY_POINT, pips + die, nextHash);

    if (isHit) undoShift(blot, HALF + BAR);
    undoShift(from, to);
  }
}

/** Lists one play for each distinct result, and counts them. With no move there is one empty play. */
export function listPlays(plays: usize, start: usize, high: i32, low: i32): i32 {
  board = start;
  list = plays;
  isDouble = high === low;
  openPoints = openPointsOf(start);
  listedPips = 0;
  listed = 1;
  playAt(plays, 0).shifts = 0;

  const held = pointsWithOver(start, 0);
  const highSources = sourcesOf(held, high);
  const pair = high | (low << DIE_BITS);
  extend(held, isDouble ? pair | (pair << (2 * DIE_BITS)) : pair, highSources, ANY_POINT, 0, 0);
  if (isDouble) return listed;
  // The low die first adds only the plays in which it makes the high die's step possible.
  extend(held, low | (high << DIE_BITS), sourcesOf(held, low), ~highSources, 0, 0);
  return listed;
}
