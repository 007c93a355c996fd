// Finds the free room on a tile, by measuring it at the points of a grid.
import type { TileLayout } from "../types";
import type { CityShape } from "./city-shapes";
import { bestOf, crossingsAt, distance, type Point, samplesOf, TILE, turnPoint } from "./curves";
import { RIVER_RADIUS } from "./water";
import type { Ways } from "./ways";

export const STEP = 4;
export const ACROSS = TILE / STEP;
const WALL_RADIUS = 3;
const ROAD_RADIUS = 4.5;
const AMPLE_ROOM = 24;

const indexAt = (at: number) => Math.min(ACROSS - 1, Math.max(0, Math.floor(at / STEP)));
const centerOf = (index: number) => (index + 0.5) * STEP;

export interface GridPoint {
  readonly at: Point;
  /** The distance to the nearest wall, road, water or building. */
  room: number;
  /** The distance to the tile's rim. */
  readonly margin: number;
  /** The index of the city or of the field that it lies in, or -1. */
  readonly city: number;
  field: number;
}

function floodField(grid: readonly GridPoint[], start: number, field: number): void {
  const queue = [start];
  for (const index of queue) {
    const gridPoint = grid[index];
    if (!gridPoint || gridPoint.field >= 0 || gridPoint.city >= 0 || gridPoint.room <= 0) continue;
    gridPoint.field = field;
    queue.push(index - ACROSS, index + ACROSS);
    if (index % ACROSS > 0) queue.push(index - 1);
    if (index % ACROSS < ACROSS - 1) queue.push(index + 1);
  }
}

/** The room that some discs leave at each point of the grid, looking only as far as is ever needed. */
function measureRoom(obstacles: readonly (readonly [Point[], number])[]): Float64Array {
  const room = new Float64Array(ACROSS * ACROSS).fill(AMPLE_ROOM);
  for (const [points, radius] of obstacles) {
    const reach = AMPLE_ROOM + radius;
    for (const [x, y] of points) {
      const [left, right, bottom] = [indexAt(x - reach), indexAt(x + reach), indexAt(y + reach)];
      for (let row = indexAt(y - reach); row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const across = centerOf(column) - x;
          const down = centerOf(row) - y;
          const gap = Math.sqrt(across * across + down * down) - radius;
          if (gap < room[row * ACROSS + column]!) room[row * ACROSS + column] = gap;
        }
      }
    }
  }
  return room;
}

/** The city at each point of a row, or -1. A city lies between each pair of crossings. */
function citiesAlong(polygons: readonly Point[][], y: number): Int8Array {
  const cities = new Int8Array(ACROSS).fill(-1);
  polygons.forEach((polygon, city) => {
    const columns = crossingsAt(polygon, y)
      .map((x) => Math.round(x / STEP))
      .sort((a, b) => a - b);
    for (let at = 0; at < columns.length; at += 2) cities.fill(city, columns[at], columns[at + 1]);
  });
  return cities;
}

export function surveyTile(
  tile: TileLayout,
  cities: readonly CityShape[],
  ways: Ways,
): GridPoint[] {
  const room = measureRoom([
    [cities.flatMap(({ walls }) => walls.flatMap(({ curve }) => samplesOf(curve))), WALL_RADIUS],
    [ways.roads.flatMap(samplesOf), ROAD_RADIUS],
    [ways.river ? samplesOf(ways.river) : [], RIVER_RADIUS],
    [ways.pool ? [ways.pool.at] : [], ways.pool?.radius ?? 0],
  ]);
  const polygons = cities.map(({ outline }) =>
    outline.flatMap((curve) => (curve.length > 1 ? samplesOf(curve) : curve)),
  );
  const grid: GridPoint[] = [];
  for (let row = 0; row < ACROSS; row++) {
    const y = centerOf(row);
    const cityAt = citiesAlong(polygons, y);
    for (let column = 0; column < ACROSS; column++) {
      const x = centerOf(column);
      const city = cityAt[column]!;
      const margin = Math.min(x, y, TILE - x, TILE - y);
      grid.push({ at: [x, y], room: room[grid.length]!, margin, city, field: -1 });
    }
  }

  const outer = tile.fields.flatMap(({ halves }, field) => halves.map((half) => ({ half, field })));
  for (const { half, field } of outer) {
    const [x, y] = turnPoint([half % 2 ? 70 : 30, 2], half >> 1);
    floodField(grid, indexAt(y) * ACROSS + indexAt(x), field);
  }
  const inner = tile.fields.findIndex(({ halves }) => halves.length === 0);
  if (inner >= 0) {
    const middle = bestOf(grid, ({ city, field, room }) => (city < 0 && field < 0 ? room : 0))!;
    floodField(grid, grid.indexOf(middle), inner);
  }
  return grid;
}

/** Takes the room around a point. */
export function reserve(grid: readonly GridPoint[], point: Point, radius: number): void {
  const reach = radius + AMPLE_ROOM;
  for (let row = indexAt(point[1] - reach); row <= indexAt(point[1] + reach); row++) {
    for (let column = indexAt(point[0] - reach); column <= indexAt(point[0] + reach); column++) {
      const gridPoint = grid[row * ACROSS + column]!;
      gridPoint.room = Math.min(gridPoint.room, distance(gridPoint.at, point) - radius);
    }
  }
}
