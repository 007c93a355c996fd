// Where things are in a picture, in the units of its viewBox. These stay put as a game grows.
import { checkInteger, checkNumber, checkObject } from "@games/internal";
import { checkRotation } from "../tiles/sides";
import { type CarcassonneTile, checkTile, rotated } from "../tiles/tile";
import type { Coords, FeatureType, Placement } from "../types";
import { TILE } from "./curves";
import { planOf } from "./tile-plan";

/** A rectangle in the units of a picture's viewBox, where y grows downwards. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A point in the units of a picture's viewBox. */
export interface PicturePoint {
  readonly x: number;
  readonly y: number;
}

/** Where a figure stands on a spot, in the units of a picture's viewBox. */
export interface SpotPoint extends PicturePoint {
  readonly spot: string;
  readonly type: FeatureType;
}

/**
 * The square that a cell takes in every picture from `renderGame`.
 *
 * @param x The cell's column, growing east from the start tile at 0.
 * @param y The cell's row, growing north from the start tile at 0.
 */
export function cellBox(x: number, y: number): Box {
  // Adding zero turns -0 into 0.
  return {
    x: checkInteger(x, "x") * TILE + 0,
    y: 0 - checkInteger(y, "y") * TILE,
    width: TILE,
    height: TILE,
  };
}

/**
 * The cell under a point of a picture from `renderGame`, given in the units of its viewBox.
 *
 * @param point Its y grows downwards, and a cell is 100 units wide.
 */
export function cellAt(point: PicturePoint): Coords {
  const { x, y } = checkObject(point, "point");
  return [Math.floor(checkNumber(x, "x") / TILE) + 0, 0 - Math.floor(checkNumber(y, "y") / TILE)];
}

/**
 * Every spot of a tile that is placed so, and where `renderGame` draws a figure on it.
 *
 * @param tile The tile at rotation 0, such as `game.tileInHand.tile`.
 * @param placement Its cell and rotation, which need not be legal.
 */
export function spotPoints(tile: CarcassonneTile, placement: Placement): SpotPoint[] {
  const { x, y, rotation } = checkObject(placement, "placement");
  const box = cellBox(x, y);
  const { spots } = planOf(rotated(checkTile(tile, "tile"), checkRotation(rotation)));
  return spots.map(({ spot, type, at }) => ({ spot, type, x: box.x + at[0], y: box.y + at[1] }));
}

/** The smallest box around some cells, with a margin. */
export function boxAround(cells: readonly Coords[], margin: number): Box {
  let [west, east, south, north] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of cells) {
    [west, east] = [Math.min(west, x), Math.max(east, x)];
    [south, north] = [Math.min(south, y), Math.max(north, y)];
  }
  const corner = cellBox(west, north);
  return {
    x: corner.x - margin,
    y: corner.y - margin,
    width: (east - west + 1) * TILE + 2 * margin,
    height: (north - south + 1) * TILE + 2 * margin,
  };
}
