// Where a river meets what else is on its tile. The rules have it part the fields together with the
// roads (see tiles/fields.ts), so the picture leaves no grass between them.
import type { TileLayout } from "../types";
import type { CityShape } from "./city-shapes";
import {
  bestOf,
  between,
  type Curve,
  distance,
  distanceTo,
  insideOf,
  type Point,
  samplesOf,
} from "./curves";

/** That of a lake with its tile to itself. */
export const LAKE_RADIUS = 24;
export const RIVER_RADIUS = 9;
export const MONASTERY_RADIUS = 22;
const SMALL_LAKE_RADIUS = 18;
const SPRING_RADIUS = 15;

/** The water at which a river ends, or from which it springs. */
export interface Pool {
  readonly at: Point;
  readonly radius: number;
  /** Whether the tile has nothing else but grass. */
  readonly isAlone: boolean;
}

/** A pool lies up against the nearest road, and keeps short of a monastery or a wall. */
export function poolOf(
  tile: TileLayout,
  roads: readonly Curve[],
  cities: readonly CityShape[],
  hub: Point | undefined,
): Pool {
  const side = tile.river[0]!;
  const isAlone = !tile.monastery && roads.length + cities.length === 0;
  const radius = tile.spring ? SPRING_RADIUS : isAlone ? LAKE_RADIUS : SMALL_LAKE_RADIUS;
  const walls = cities.flatMap((city) => city.walls.flatMap(({ curve }) => samplesOf(curve)));
  const isWalledIn = [20, 30, 40].some((depth) => distanceTo(walls, insideOf(side, depth)) < 6);
  const atRim = { at: insideOf(side, 14), radius: 12, isAlone };
  if (isWalledIn) return atRim;
  const shore = bestOf(roads.flatMap(samplesOf), (point) => -distance(point, insideOf(side, 45)));
  const mouth = insideOf(side, 12);
  const at = shore
    ? between(shore, mouth, radius / distance(shore, mouth))
    : insideOf(side, isAlone ? 54 : 34);
  const isUnderMonastery = tile.monastery && distance(at, hub!) < MONASTERY_RADIUS + radius - 4;
  return isUnderMonastery ? atRim : { at, radius, isAlone };
}

/** Lanes to the water from the roads that end on the tile, and to a pool from one that passes. */
export function lanesToWater(
  tile: TileLayout,
  roads: readonly Curve[],
  river: Curve,
  pool: Pool | undefined,
): Curve[] {
  const passes = (_: Curve, index: number) => tile.roads[index]?.sides.length === 2;
  const ending = tile.roads.some(({ sides }) => sides.length === 1);
  const groups = [
    ending ? roads.filter((road, index) => !passes(road, index)) : [],
    pool ? roads.filter(passes) : [],
  ];
  const [water, radius] = pool ? [[pool.at], pool.radius] : [samplesOf(river), RIVER_RADIUS];
  return groups.flatMap((group) => {
    const from = bestOf(group.flatMap(samplesOf), (point) => -distanceTo(water, point));
    if (!from || distanceTo(water, from) < radius + 1) return [];
    const to = bestOf(water, (point) => -distance(point, from))!;
    const bank = between(to, from, (radius - 3) / distance(to, from));
    return [[from, from, bank, bank]];
  });
}
