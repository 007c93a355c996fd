// The courses of a tile's roads and river. Each leaves the middle of its side at a right angle,
// so it runs on smoothly into the next tile.
import { roadEnds } from "../tiles/fields";
import { opposite } from "../tiles/sides";
import type { TileLayout } from "../types";
import { type CityShape, fieldAt, type Wall } from "./city-shapes";
import { between, CENTER, type Curve, insideOf, type Point, pointOn, turnCurve } from "./curves";
import { lanesToWater, type Pool, poolOf } from "./water";

export interface Ways {
  /** One for each of the tile's roads, and then lanes from the hub to a gate, and to the water. */
  readonly roads: readonly Curve[];
  readonly river: Curve | undefined;
  readonly pool: Pool | undefined;
  /** Where roads meet, or the monastery stands. */
  readonly hub: Point | undefined;
  readonly gates: readonly Point[];
}

/** From side to side. A straight one winds by `sway`, or swings to one side by `bow`. */
function through([from, to]: readonly number[], sway: number, bow = 0): Curve {
  if (to !== opposite(from!)) {
    return [insideOf(from!, 0), insideOf(from!, 31), insideOf(to!, 31), insideOf(to!, 0)];
  }
  const x = 50 + bow;
  return turnCurve(
    [
      [50, 0],
      [50, 18],
      [x + sway, 30],
      [x, 50],
      [x - sway, 70],
      [50, 82],
      [50, 100],
    ],
    from!,
  );
}

/** From a side to a point, arriving from the direction of `approach`. */
function endingAt(
  side: number,
  end: Point,
  approach = between(end, insideOf(side, 20), 0.4),
): Curve {
  const depth = Math.abs(side % 2 ? end[0] - insideOf(side, 0)[0] : end[1] - insideOf(side, 0)[1]);
  return [insideOf(side, 0), insideOf(side, depth * 0.5), approach, end];
}

/** A road that ends at a wall, which it shares with the other `ends` that face it. */
function toGate(side: number, { curve, facing }: Wall, ends: readonly number[]): Curve {
  const sharing = facing.filter((each) => ends.includes(each));
  const share = (sharing.indexOf(side) + 1) / (sharing.length + 1);
  const [before, gate, after] = [-0.02, 0, 0.02].map((step) => pointOn(curve, share + step)) as [
    Point,
    Point,
    Point,
  ];
  const reach = facing.length === 1 ? 2 : 5;
  const outside: Point = [
    gate[0] + (after[1] - before[1]) * reach,
    gate[1] - (after[0] - before[0]) * reach,
  ];
  return endingAt(side, gate, outside);
}

/** The centre, moved away from cities and a pool, and across a river or road that runs through. */
function hubOf(tile: TileLayout, ends: readonly number[]): Point {
  const crossing = [tile.river, ...tile.roads.map(({ sides }) => sides)].find((s) => s.length > 1);
  if (crossing) {
    const free = [2, 1, 0, 3].filter((side) => !crossing.includes(side));
    const isStraight = crossing[1] === opposite(crossing[0]!);
    const mouth = tile.monastery && tile.river.length === 1 ? tile.river[0] : undefined;
    if (!isStraight) {
      const share = mouth === undefined ? 0.5 : mouth === free[0] ? 0.9 : 0.1;
      return between(insideOf(free[0]!, 26), insideOf(free[1]!, 26), share);
    }
    if (mouth !== undefined) return insideOf(opposite(mouth), 27);
    return insideOf(opposite(free.find((side) => ends.includes(side)) ?? free[0]!), 27);
  }
  const pushes = tile.cities.flatMap(({ sides }) => sides.map((side) => insideOf(side, 58)));
  if (tile.river.length === 1)
    pushes.push(insideOf(tile.river[0]!, tile.monastery && ends.length === 0 ? 73 : 58));
  return pushes.reduce((hub, [x, y]) => [hub[0] + x - 50, hub[1] + y - 50], CENTER);
}

export function waysOf(tile: TileLayout, cities: readonly CityShape[]): Ways {
  const ends = roadEnds(tile);
  const gateSides = tile.cities[0]?.sides.length ?? 0;
  const endsAtWall = !tile.monastery && ends.length <= Math.min(gateSides, 2);
  const hub = tile.monastery || !endsAtWall ? hubOf(tile, ends) : undefined;
  // Whatever runs straight past the hub swings away from it.
  const course = (sides: readonly number[], sway: number) => {
    const offset = hub ? (sides[0] === 0 ? 50 - hub[0] : 50 - hub[1]) : 0;
    return through(sides, hub ? 0 : sway, offset * 0.8);
  };

  const roads = tile.roads.map(({ sides }) => {
    const side = sides[0]!;
    if (sides.length > 1) return course(sides, tile.river.length + tile.roads.length > 1 ? 0 : 6);
    if (hub) return endingAt(side, hub);
    return toGate(side, cities[0]!.walls.find(({ facing }) => facing.includes(side))!, ends);
  });
  const gates = hub
    ? []
    : roads.filter((_, at) => tile.roads[at]!.sides.length === 1).map((road) => road.at(-1)!);
  for (const [index, { sides }] of tile.cities.entries()) {
    const side = sides[0]!;
    const partsFields = fieldAt(tile, side * 2 - 1) !== fieldAt(tile, side * 2 + 2);
    if (!hub || sides.length > 1 || !partsFields) continue;
    const gate = pointOn(cities[index]!.walls[0]!.curve, 0.5);
    gates.push(gate);
    roads.push([hub, hub, gate, gate]);
  }

  const pool = tile.river.length === 1 ? poolOf(tile, roads, cities, hub) : undefined;
  const river = pool
    ? endingAt(tile.river[0]!, pool.at)
    : tile.river.length > 0
      ? course(tile.river, -7)
      : undefined;
  if (river) roads.push(...lanesToWater(tile, roads, river, pool));
  return { roads, river, pool, hub, gates };
}
