// The cube, by Janowski's model. With a dead cube, equity is a straight line in the chance to win.
// With a fully live one, which is always turned just at the take point, the line bends where either
// side would cash. A real cube lies between the two, by its "efficiency".
//
// Money and matches differ only in the stakes, which the caller writes.
import { allocate, floatAt, setFloat } from "./memory";
import { Outcome } from "./outcome";

/** The levels of the cube that take points are derived from. An outcome holds the lowest four. */
export const LEVELS = 8;

export const CENTERED = 0;
export const OWNED = 1;
export const UNAVAILABLE = 2;

@unmanaged
export class Side {
  opponent!: Side;
  /** Where the cube is now, as this side sees it. */
  cube: i32;
  /** How many levels it may double from. */
  liveLevels: i32;
  /** By level, what it gains by winning a game, a gammon and a backgammon. */
  singles: usize = allocate(4 * LEVELS);
  gammons: usize = allocate(4 * LEVELS);
  backgammons: usize = allocate(4 * LEVELS);
  /** By level, its average win in the position at hand. */
  averageWins: usize = allocate(4 * LEVELS);
  /** By level, the chance to win from which it cashes, or 1, and its equity there. */
  cashPoints: usize = allocate(4 * LEVELS);
  cashEquities: usize = allocate(4 * LEVELS);

  /** An outcome's equity with the cube as it is. */
  equityOf(outcome: Outcome): f32 {
    if (this.cube === CENTERED) return f32x4.extract_lane(outcome.centered, 0);
    return f32x4.extract_lane(this.cube === OWNED ? outcome.owned : outcome.unavailable, 0);
  }
}

let hasJacoby = false;
let hasBeavers = false;

export function setMoneyRules(jacoby: bool, beavers: bool): void {
  hasJacoby = jacoby;
  hasBeavers = beavers;
}

/** Keeps a share of nothing from being 0 / 0. */
const TINY: f32 = 1e-9;

function findAverageWins(side: Side, win: f32, gammon: f32, backgammon: f32): void {
  const gammonShare = f32x4.splat(gammon / (win + TINY));
  const backgammonShare = f32x4.splat(backgammon / (win + TINY));
  for (let at = 0; at < 4 * LEVELS; at += 16) {
    const singles = v128.load(side.singles + at);
    const gammons = v128.load(side.gammons + at);
    const forGammons = f32x4.mul(gammonShare, f32x4.sub(gammons, singles));
    const forBackgammons = f32x4.mul(
      backgammonShare,
      f32x4.sub(v128.load(side.backgammons + at), gammons),
    );
    v128.store(side.averageWins + at, f32x4.add(singles, f32x4.add(forGammons, forBackgammons)));
  }
}

/** A side cashes where a take would give it as much as a pass. That rests on the level above. */
function findCashPoint(side: Side, level: i32): void {
  if (level >= side.liveLevels) {
    setFloat(side.cashPoints, level, 1);
    setFloat(side.cashEquities, level, floatAt(side.averageWins, level));
    return;
  }
  // After a take, its equity runs straight from where the taker cashes to its own average win.
  const lowChance: f32 = 1 - floatAt(side.opponent.cashPoints, level + 1);
  const lowEquity = -floatAt(side.opponent.cashEquities, level + 1);
  const cashed = floatAt(side.singles, level);
  const share = (cashed - lowEquity) / (floatAt(side.averageWins, level + 1) - lowEquity);
  setFloat(side.cashPoints, level, lowChance + share * (1 - lowChance));
  setFloat(side.cashEquities, level, cashed);
}

/** The height at `x` of the line through two points. */
function along(x: v128, x0: v128, y0: v128, x1: v128, y1: v128): v128 {
  const run = f32x4.pmax(f32x4.sub(x1, x0), f32x4.splat(TINY));
  return f32x4.add(y0, f32x4.mul(f32x4.sub(y1, y0), f32x4.div(f32x4.sub(x, x0), run)));
}

/** Janowski's blend for one state of the cube: who may turn it, and whether gammons count. */
function blend(side: Side, chance: f32, efficiency: f32, cube: i32): v128 {
  const other = side.opponent;
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const hasGammons = !(hasJacoby && cube === CENTERED);
  const won = v128.load(hasGammons ? side.averageWins : side.singles);
  const lost = f32x4.neg(v128.load(hasGammons ? other.averageWins : other.singles));
  const takePoint = cube === OWNED ? zero : f32x4.sub(one, v128.load(other.cashPoints));
  const passed = cube === OWNED ? lost : f32x4.neg(v128.load(other.cashEquities));
  const cashPoint = cube === UNAVAILABLE ? one : v128.load(side.cashPoints);
  const cashed = cube === UNAVAILABLE ? won : v128.load(side.cashEquities);

  const x = f32x4.splat(chance);
  const isBelow = f32x4.lt(x, takePoint);
  const isAbove = f32x4.gt(x, cashPoint);
  const live = along(
    x,
    v128.bitselect(zero, v128.bitselect(cashPoint, takePoint, isAbove), isBelow),
    v128.bitselect(lost, v128.bitselect(cashed, passed, isAbove), isBelow),
    v128.bitselect(takePoint, v128.bitselect(one, cashPoint, isAbove), isBelow),
    v128.bitselect(passed, v128.bitselect(won, cashed, isAbove), isBelow),
  );
  const dead = f32x4.add(lost, f32x4.mul(x, f32x4.sub(won, lost)));
  return f32x4.add(dead, f32x4.mul(f32x4.splat(efficiency), f32x4.sub(live, dead)));
}

/** Fills in a side's equities from its chances. */
export function findEquities(outcome: Outcome, side: Side, efficiency: f32): void {
  const other = side.opponent;
  const win = outcome.win;
  findAverageWins(side, win, outcome.winGammon, outcome.winBackgammon);
  findAverageWins(other, 1 - win, outcome.loseGammon, outcome.loseBackgammon);
  for (let level = max(3, max(side.liveLevels, other.liveLevels)); level >= 0; level--) {
    inline.always(findCashPoint(side, level));
    inline.always(findCashPoint(other, level));
  }
  outcome.centered = inline.always(blend(side, win, efficiency, CENTERED));
  outcome.owned = inline.always(blend(side, win, efficiency, OWNED));
  outcome.unavailable = inline.always(blend(side, win, efficiency, UNAVAILABLE));
}

/** Turns the equities of rolling into those of first doubling, wherever that is allowed and better. */
export function allowDouble(outcome: Outcome, side: Side): void {
  let taken = f32x4.shuffle(outcome.unavailable, outcome.unavailable, 1, 2, 3, 3);
  if (hasBeavers) taken = f32x4.pmin(taken, f32x4.add(taken, taken));
  const doubled = f32x4.pmin(taken, v128.load(side.singles));
  // The highest lane has none above it to double into.
  const isLive = i32x4.lt_s(i32x4(0, 1, 2, LEVELS), i32x4.splat(side.liveLevels));
  const centered = outcome.centered;
  const owned = outcome.owned;
  outcome.centered = v128.bitselect(f32x4.pmax(centered, doubled), centered, isLive);
  outcome.owned = v128.bitselect(f32x4.pmax(owned, doubled), owned, isLive);
}
