import type { Checkers, PerPlayer, Player } from "./types";

export const OFF = 0;
export const BAR = 25;
export const CHECKERS_A_SIDE = 15;
export const PLAYERS = ["top", "bottom"] as const;

/** Each player's stacks at the start. */
export const OPENING: Checkers = { 24: 2, 13: 5, 8: 3, 6: 5 };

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

export function countInPlay(checkers: Checkers): number {
  let count = 0;
  for (let point = 1; point <= BAR; point++) count += checkers[point] ?? 0;
  return count;
}

export function countBorneOff(checkers: Checkers): number {
  return CHECKERS_A_SIDE - countInPlay(checkers);
}

export function countPips(checkers: Checkers): number {
  let pips = 0;
  for (let point = 1; point <= BAR; point++) pips += point * (checkers[point] ?? 0);
  return pips;
}
