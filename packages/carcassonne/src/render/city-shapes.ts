// The outline of each city on a tile. Corner n is where side n starts, going clockwise. Every wall
// runs from corner to corner, so the walls of neighbouring tiles always meet.
import { SIDES } from "../tiles/sides";
import type { TileLayout } from "../types";
import { type Curve, turnCurve, turnPoint } from "./curves";

export interface Wall {
  readonly curve: Curve;
  /** The sides of the tile that lie outside it, clockwise. */
  readonly facing: readonly number[];
}

export interface CityShape {
  /** Clockwise: walls, and corners as curves of one point. */
  readonly outline: readonly Curve[];
  readonly walls: readonly Wall[];
}

/** From the north-west corner to the north-east, hanging into the tile. */
function arch(depth: number, shoulder = depth * 0.4): Curve {
  return [
    [0, 0],
    [14, shoulder],
    [24, depth],
    [50, depth],
    [76, depth],
    [86, shoulder],
    [100, 0],
  ];
}

/** From the north-west corner to the south-east, bowed to the south-west. */
function diagonal(bow: number): Curve {
  return [
    [0, 0],
    [28 - bow, 28 + bow],
    [72 - bow, 72 + bow],
    [100, 100],
  ];
}

export function fieldAt({ fields }: TileLayout, half: number) {
  return fields.find(({ halves }) => halves.includes(half & 7));
}

/** Whether a city has to reach out to a corner, as that is all that can part the fields there. */
function hasSpur(tile: TileLayout, city: number, corner: number): boolean {
  const [before, after] = [fieldAt(tile, corner * 2 - 1), fieldAt(tile, corner * 2)];
  if (!before || !after || before === after) return false;
  return before.cities.find((touched) => after.cities.includes(touched)) === city;
}

function wallCurve(tile: TileLayout, facing: readonly number[], isSpurred: boolean): Curve {
  const from = facing[0]!;
  const isCity = (side: number) => !fieldAt(tile, side * 2);
  const spans = (side: number) =>
    tile.cities.some(
      ({ sides }) => sides.includes((side + 1) & 3) && sides.includes((side + 3) & 3),
    );
  if (facing.length === 3) {
    const side = (from + 3) & 3;
    // Beside another city, a wall leaves its corners at a low angle, so that grass shows between.
    const isCrowded = isCity((side + 1) & 3) || isCity((side + 3) & 3);
    return turnCurve(isCrowded ? arch(spans(side) ? 20 : 24, 4) : arch(28), side).reverse();
  }
  if (facing.length === 2) {
    return turnCurve(diagonal(isSpurred ? -5 : facing.every(isCity) ? 14 : 7), from);
  }
  const lane = tile.roads.some(({ sides }) => sides.includes(from)) ? 4 : 0;
  if (tile.garden && !isCity(from)) return turnCurve(arch(42), from);
  const isBand = !isCity((from + 2) & 3) || tile.cities.length > 1;
  return turnCurve(arch(isCity(from) ? 46 : isSpurred || isBand ? 24 + lane : 32 + lane), from);
}

export function cityShapes(tile: TileLayout): CityShape[] {
  return tile.cities.map(({ sides }, city) => {
    const spurs = SIDES.filter((corner) => hasSpur(tile, city, corner));
    const corners = SIDES.filter(
      (corner) =>
        sides.includes(corner) || sides.includes((corner + 3) & 3) || spurs.includes(corner),
    );
    const walls: Wall[] = [];
    const outline = corners.map((corner, index): Curve => {
      if (sides.includes(corner)) return [turnPoint([0, 0], corner)];
      const length = (corners[(index + 1) % corners.length]! - corner) & 3;
      const facing = Array.from({ length }, (_, step) => (corner + step) & 3);
      const curve = wallCurve(tile, facing, spurs.length > 0);
      walls.push({ curve, facing });
      return curve;
    });
    return { outline, walls };
  });
}
