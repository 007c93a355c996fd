// In SGF the letters a to x are top's points 1 to 24 for both players; y is the bar, and z is off.
import { BAR, OFF, opposite } from "../../rules/board";
import type { Leg } from "../../rules/turn";
import type { Player } from "../../types";

/** A legal play has four; this leaves room for a wrong one. */
export const MOST_STEPS = 8;

export function pointOf(letter: string, player: Player): number {
  if (letter === "y" || letter === "z") return letter === "y" ? BAR : OFF;
  const point = letter.charCodeAt(0) - "a".charCodeAt(0) + 1;
  return player === "top" ? point : opposite(point);
}

/** A pair of letters for each step. */
export function legsOf(letters: string, player: Player): Leg[] {
  return (letters.match(/../g) ?? []).map(([from, to]) => ({
    from: pointOf(from!, player),
    to: pointOf(to!, player),
  }));
}

export function letterOf(point: number, player: Player): string {
  if (point === BAR || point === OFF) return point === BAR ? "y" : "z";
  return String.fromCharCode("a".charCodeAt(0) + (player === "top" ? point : opposite(point)) - 1);
}

export function lettersOf(legs: readonly Leg[], player: Player): string {
  return legs.map(({ from, to }) => letterOf(from, player) + letterOf(to, player)).join("");
}
