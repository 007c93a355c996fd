// Finds the free room on a tile, by measuring it at the points of a grid.
import type { TileLayout } from "../types";
import type { CityShape } from "./city-shapes";
import {
  bestOf,
  distance,
  distanceTo,
  isInside,
  type Point,
  samplesOf,
  TILE,
  turnPoint,
} from "./curves";
import type { Ways } from "./ways";

const STEP = 4;
const ACROSS = TILE / STEP;
const WALL_RADIUS = 2.5;
const ROAD_RADIUS = 4.5;
const RIVER_RADIUS = 9;
const LAKE_RADIUS = 24;

export interface Site {
  readonly at: Point;
  /** The distance to the nearest wall, road, water or building. */
  room: number;
  /** The distance to the tile's rim. */
  readonly margin: number;
  /** The index of the city or of the field that it lies in, or -1. */
  readonly city: number;
  field: number;
}

function floodField(sites: readonly Site[], start: Site | undefined, field: number): void {
  const queue = start ? [sites.indexOf(start)] : [];
  for (const index of queue) {
    const site = sites[index];
    if (!site || site.field >= 0 || site.city >= 0 || site.room <= 0) continue;
    site.field = field;
    queue.push(index - ACROSS, index + ACROSS);
    if (index % ACROSS > 0) queue.push(index - 1);
    if (index % ACROSS < ACROSS - 1) queue.push(index + 1);
  }
}

export function surveyTile(tile: TileLayout, cities: readonly CityShape[], ways: Ways): Site[] {
  const obstacles: [Point[], number][] = [
    [cities.flatMap(({ walls }) => walls.flatMap(({ curve }) => samplesOf(curve))), WALL_RADIUS],
    [ways.roads.flatMap(samplesOf), ROAD_RADIUS],
    [ways.river ? samplesOf(ways.river) : [], RIVER_RADIUS],
    [ways.lake ? [ways.lake] : [], LAKE_RADIUS],
  ];
  const polygons = cities.map(({ outline }) =>
    outline.flatMap((curve) => (curve.length > 1 ? samplesOf(curve) : curve)),
  );
  const sites = Array.from({ length: ACROSS * ACROSS }, (_, index): Site => {
    const [x, y] = [((index % ACROSS) + 0.5) * STEP, (Math.floor(index / ACROSS) + 0.5) * STEP];
    const at: Point = [x, y];
    let room = TILE;
    for (const [points, radius] of obstacles)
      room = Math.min(room, distanceTo(points, at) - radius);
    const city = polygons.findIndex((polygon) => isInside(polygon, at));
    return { at, room, margin: Math.min(x, y, TILE - x, TILE - y), city, field: -1 };
  });

  const outer = tile.fields.flatMap(({ halves }, field) => halves.map((half) => ({ half, field })));
  for (const { half, field } of outer) {
    const mouth = turnPoint([half % 2 ? 70 : 30, 2], half >> 1);
    floodField(
      sites,
      sites.find(({ at }) => distance(at, mouth) < STEP / 2),
      field,
    );
  }
  const inner = tile.fields.findIndex(({ halves }) => halves.length === 0);
  const unreached = sites.filter(({ city, field }) => city < 0 && field < 0);
  if (inner >= 0)
    floodField(
      sites,
      bestOf(unreached, ({ room }) => room),
      inner,
    );
  return sites;
}

/** Takes the room around a point. */
export function reserve(sites: readonly Site[], point: Point, radius: number): void {
  for (const site of sites) site.room = Math.min(site.room, distance(site.at, point) - radius);
}
