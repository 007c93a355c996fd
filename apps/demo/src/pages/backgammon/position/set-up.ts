// Setting a position up, where no roll limits the checkers.
import { type Player, type Position, setCheckers } from "@games/backgammon-render";
import { BAR, countOn, holderOf, OFF, placeOf, type Spot } from "../board/spots";
import type { Held } from "../board/touch-layer";
import { opponentOf } from "../wording";

const PLACES = Array.from({ length: BAR + 1 }, (_, place) => place);

function changed(position: Position, player: Player, place: number, by: number): Position {
  if (place === OFF) return position;
  return setCheckers(position, player, place, countOn(position, player, place) + by);
}

/** Anywhere but a point of the opponent's, so that one stray drag cannot wipe a stack out. */
export function freePlaces({ checkers }: Position, { player, from }: Held): number[] {
  const isTaken = (place: number) => place !== OFF && checkers[opponentOf(player)][BAR - place];
  return PLACES.filter((place) => place !== from && !isTaken(place));
}

export function moved(position: Position, { player, from }: Held, to: number): Position {
  return changed(changed(position, player, from, -1), player, to, 1);
}

export function removed(position: Position, spot: Spot): Position {
  const holder = holderOf(position, spot);
  return holder ? changed(position, holder, placeOf(spot, holder), -1) : position;
}

/** An opposing stack goes first, a checker at a time. Undefined if the player has no checker left. */
export function added(position: Position, spot: Spot, player: Player): Position | undefined {
  const isOpposed = spot.type === "point" && holderOf(position, spot) === opponentOf(player);
  if (isOpposed) return removed(position, spot);
  if (countOn(position, player, OFF) === 0) return undefined;
  return changed(position, player, placeOf(spot, player), 1);
}
