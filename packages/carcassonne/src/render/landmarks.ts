// The buildings and symbols that mean something in the game, which get the first pick of the room.
import type { TileLayout } from "../types";
import { BADGE_RADIUS } from "./badges";
import type { CityShape } from "./city-shapes";
import { bestOf, distance, distanceTo, type Point, pointOn, samplesOf } from "./curves";
import type { GridPoint } from "./free-room";
import { central, type Plot } from "./plot";
import { MONASTERY_RADIUS } from "./water";
import type { Ways } from "./ways";

// Badges and gardens keep to the outskirts, and leave the middle to a figure.
const outlying = (gridPoint: GridPoint) => -central(gridPoint);

/** What roads and rivers end at. */
export function putWayEnds(
  plot: Plot,
  { monastery, spring }: TileLayout,
  { pool, hub, gates }: Ways,
): void {
  if (pool?.isAlone && spring) plot.put("spring", [pool.at[0], pool.at[1] - 9], 26);
  else if (pool && spring) plot.put("smallSpring", [pool.at[0], pool.at[1] - 2], 14);
  else if (pool) plot.put("boat", pool.at, 0);
  if (hub) plot.put(monastery ? "monastery" : "village", hub, monastery ? MONASTERY_RADIUS : 12);
  for (const gate of gates) plot.put("gate", gate, 6);
}

export function putTowers(plot: Plot, cities: readonly CityShape[]): void {
  for (const { curve } of cities.flatMap(({ walls }) => walls)) {
    for (const tower of [pointOn(curve, 0.31), pointOn(curve, 0.69)]) {
      const built = plot.props.map(({ at }) => at);
      if (distanceTo(built, tower) > 17) plot.put("tower", tower, 3);
    }
  }
}

export function putCitySymbols(plot: Plot, { cities }: TileLayout): void {
  for (const [index, { sides, pennant, cathedral, goods }] of cities.entries()) {
    const isWithin = ({ city }: GridPoint) => city === index;
    if (cathedral && sides.length > 2) plot.put("cathedral", plot.roomiest(isWithin, 25), 25);
    else if (cathedral) plot.put("smallCathedral", plot.roomiest(isWithin, 12), 12);
    if (pennant)
      plot.put("pennant", plot.roomiest(isWithin, BADGE_RADIUS + 2, outlying), BADGE_RADIUS);
    if (goods) plot.put(goods, plot.roomiest(isWithin, BADGE_RADIUS + 2, outlying), BADGE_RADIUS);
  }
}

/** Puts an inn beside its own road and away from others. Returns the footpath to that road. */
export function putInn(plot: Plot, { roads }: Ways, index: number): [Point, Point] {
  const road = samplesOf(roads[index]!);
  const others = roads.toSpliced(index, 1).flatMap(samplesOf);
  const isBeside = ({ at, field, margin }: GridPoint) =>
    field >= 0 && margin > 15 && distanceTo(road, at) < 23;
  const apart = (gridPoint: GridPoint) =>
    Math.min(50, distanceTo(others, gridPoint.at)) + central(gridPoint) / 2;
  const at = plot.roomiest(isBeside, 14, apart);
  plot.put("inn", at, 14);
  return [at, bestOf(road, (point) => -distance(point, at))!];
}

export function putGarden(plot: Plot): void {
  const at = plot.roomiest(({ field }) => field >= 0, 24, outlying);
  plot.put("garden", at, 15);
}
