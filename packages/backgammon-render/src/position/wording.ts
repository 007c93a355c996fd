// The phrases that pictures, text boards and captions share.
import { checkOptions, checkString, cleanText } from "@games/internal";
import { opponentOf, PLAYERS } from "../rules/board";
import type { Dice, PerPlayer, Player, Position } from "../types";

/** The players' names. One that is missing or empty is left out of a picture. */
export interface Names {
  readonly top?: string | undefined;
  readonly bottom?: string | undefined;
}

const STAKES = { double: 2, beaver: 4, raccoon: 8 };

export function checkNames(names: Names): PerPlayer<string> {
  const { top = "", bottom = "" } = checkOptions(names, "names", PLAYERS);
  return {
    top: cleanText(checkString(top, "names.top")).trim(),
    bottom: cleanText(checkString(bottom, "names.bottom")).trim(),
  };
}

export function nameOf(player: Player, names: Names): string {
  return names[player] || (player === "top" ? "Top" : "Bottom");
}

export function rollText(dice: Dice): string {
  return `${dice[0]}-${dice[1]}`;
}

/** The cube's value if what is on offer is taken. */
export function stakeOffered({ cube, offer }: Position): number {
  return cube.value * (offer ? STAKES[offer] : 1);
}

/** Who waits for an answer, if anyone. */
export function offeredBy({ offer, turn }: Position): Player | null {
  return offer && (offer === "beaver" ? opponentOf(turn) : turn);
}

export function isOver({ state }: Position): boolean {
  return state !== undefined && state !== "not-started";
}

/** What a player is doing, such as `to play 3-1` or, in short, `3-1`; empty for the one who waits. */
export function statusOf(
  position: Position,
  player: Player,
  withDice: boolean,
  isShort = false,
): string {
  const { turn, dice, offer, resignation } = position;
  if (isOver(position)) return "";
  if (resignation?.player === player) return "offers to resign";
  if (offer) return player === offeredBy(position) ? `${offer}s to ${stakeOffered(position)}` : "";
  if (player !== turn) return "";
  if (!dice || !withDice) return "on roll";
  return isShort ? rollText(dice) : `to play ${rollText(dice)}`;
}

/** Such as `Money, Jacoby` or `7-point match, Crawford`, which in short is `7 pt, Crawford`. */
export function stakesOf(
  position: Position,
  withLength: boolean,
  withCrawford: boolean,
  isShort = false,
): string {
  const { matchLength, crawford, jacoby, beavers } = position;
  const isCrawford = crawford && withCrawford;
  if (!withLength) return isCrawford ? "Crawford" : "";
  if (matchLength > 0) {
    return `${matchLength}${isShort ? " pt" : "-point match"}${isCrawford ? ", Crawford" : ""}`;
  }
  return `Money${jacoby ? ", Jacoby" : ""}${beavers ? ", beavers" : ""}`;
}

/** Such as `Cube 2, owned by Ann`. */
export function cubeText(position: Position, names: Names): string {
  const { value, owner } = position.cube;
  if (position.offer) return `Cube offered at ${stakeOffered(position)}`;
  return `Cube ${value}, ${owner ? `owned by ${nameOf(owner, names)}` : "centred"}`;
}
