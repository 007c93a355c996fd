// The places on a board that hold checkers.
import type { ClickArea, Player, Position } from "@games/backgammon-render";
import { SEATS } from "../wording";

export const [OFF, BAR] = [0, 25];
const CHECKERS_A_SIDE = 15;

export type Spot =
  Extract<ClickArea, { type: "point" }> | (ClickArea & { type: "bar" | "tray"; player: Player });

export const isSpot = (area: ClickArea): area is Spot =>
  area.type !== "dice" && area.type !== "cube";

/** Its number for a player. Either half of the bar is that player's bar, and either tray is off. */
export function placeOf(spot: Spot, player: Player): number {
  return spot.type === "point" ? spot.point[player] : spot.type === "bar" ? BAR : OFF;
}

export function countOn({ checkers }: Position, player: Player, place: number): number {
  if (place !== OFF) return checkers[player][place] ?? 0;
  return Object.values(checkers[player]).reduce((left, count) => left - count, CHECKERS_A_SIDE);
}

/** Whether a player's checkers are drawn there, when they are at that place. */
export const isFor = (spot: Spot, player: Player) =>
  spot.type === "point" || spot.player === player;

export function holderOf(position: Position, spot: Spot): Player | undefined {
  return SEATS.find(
    (player) => isFor(spot, player) && countOn(position, player, placeOf(spot, player)) > 0,
  );
}

/** The area that is closest to a place in the picture, and how far off it is, both in its fractions. */
export function nearest<Area extends ClickArea>(areas: readonly Area[], x: number, y: number) {
  const past = (at: number, start: number, size: number) =>
    Math.max(start - at, at - start - size, 0);
  return areas
    .map((area) => ({
      area,
      distance: Math.hypot(past(x, area.x, area.width), past(y, area.y, area.height)),
    }))
    .sort((a, b) => a.distance - b.distance)[0];
}
