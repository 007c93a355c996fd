import type { Checkers, PerPlayer, Player } from "../types";

export const OFF = 0;
export const BAR = 25;
export const CHECKERS_A_SIDE = 15;
export const PLAYERS = ["top", "bottom"] as const;

/** Each player's stacks at the start. */
export const OPENING: Checkers = { 24: 2, 13: 5, 8: 3, 6: 5 };

export const NACKGAMMON: Checkers = { 24: 2, 23: 2, 13: 4, 8: 3, 6: 4 };

export function opponentOf(player: Player): Player {
  return player === "top" ? "bottom" : "top";
}

/** The number that the other player gives to a point. */
export function opposite(point: number): number {
  return 25 - point;
}

/** A pair from one player's value and the opponent's. */
export function pairFor<Value>(player: Player, own: Value, other: Value): PerPlayer<Value> {
  return player === "top" ? { top: own, bottom: other } : { top: other, bottom: own };
}

export function isSameBoard(a: PerPlayer<Checkers>, b: PerPlayer<Checkers>): boolean {
  for (let point = BAR; point > OFF; point--) {
    if ((a.top[point] ?? 0) !== (b.top[point] ?? 0)) return false;
    if ((a.bottom[point] ?? 0) !== (b.bottom[point] ?? 0)) return false;
  }
  return true;
}

/** What one pass over a player's checkers counts. */
export interface Tally {
  /** The occupied points, from the rear. */
  readonly points: readonly number[];
  readonly pips: number;
  readonly off: number;
}

export function tally(checkers: Checkers): Tally {
  const points: number[] = [];
  let pips = 0;
  let off = CHECKERS_A_SIDE;
  for (let point = BAR; point > OFF; point--) {
    const count = checkers[point];
    if (!count) continue;
    points.push(point);
    pips += point * count;
    off -= count;
  }
  return { points, pips, off };
}

export function isNackgammon(checkers: PerPlayer<Checkers>): boolean {
  return isSameBoard(checkers, { top: NACKGAMMON, bottom: NACKGAMMON });
}
