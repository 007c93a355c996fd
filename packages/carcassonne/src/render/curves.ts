// Geometry on one tile, which runs from (0, 0) at its north-west corner to (100, 100).
export const TILE = 100;

export type Point = readonly [x: number, y: number];

/** Cubic Bézier curves end to end: a start, and then two controls and an end for each. */
export type Curve = readonly Point[];

export const CENTER: Point = [50, 50];

const SAMPLES_A_CURVE = 20;

export const distance = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** A point after some quarter turns clockwise about the tile's centre. */
export function turnPoint(point: Point, turns: number): Point {
  return turns % 4 === 0 ? point : turnPoint([TILE - point[1], point[0]], turns - 1);
}

export const turnCurve = (curve: Curve, turns: number) => curve.map((p) => turnPoint(p, turns));

/** The point some way in from the middle of a side. */
export const insideOf = (side: number, depth: number) => turnPoint([50, depth], side);

/** The point at a share of the way along, counted in curves. */
export function pointOn(curve: Curve, share: number): Point {
  const count = (curve.length - 1) / 3;
  const index = Math.min(count - 1, Math.floor(share * count));
  const t = share * count - index;
  const [a, b, c, d] = curve.slice(index * 3, index * 3 + 4) as [Point, Point, Point, Point];
  const rest = 1 - t;
  const along = (axis: 0 | 1) =>
    rest * rest * (rest * a[axis] + 3 * t * b[axis]) + t * t * (3 * rest * c[axis] + t * d[axis]);
  return [along(0), along(1)];
}

export function samplesOf(curve: Curve): Point[] {
  const count = SAMPLES_A_CURVE * ((curve.length - 1) / 3) + SAMPLES_A_CURVE;
  return Array.from({ length: count + 1 }, (_, index) => pointOn(curve, index / count));
}

export function distanceTo(points: readonly Point[], from: Point): number {
  let least = Infinity;
  for (const point of points) {
    least = Math.min(least, (point[0] - from[0]) ** 2 + (point[1] - from[1]) ** 2);
  }
  return Math.sqrt(least);
}

/** The x of each point where a polygon crosses a level line. */
export function crossingsAt(polygon: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = polygon.at(-1)!;
  for (const to of polygon) {
    if (from[1] > y !== to[1] > y)
      crossings.push(between(from, to, (y - from[1]) / (to[1] - from[1]))[0]);
    from = to;
  }
  return crossings;
}

/** The first item with the highest rating. */
export function bestOf<T>(items: readonly T[], rate: (item: T) => number): T | undefined {
  const ratings = items.map(rate);
  return items[ratings.indexOf(Math.max(...ratings))];
}

export const formatPoint = (point: Point) => point.map((v) => Math.round(v * 10) / 10).join(" ");

/** Path data, which starts with a move or, to continue a path, a line. */
export function pathOf([start, ...rest]: Curve, command: "M" | "L" = "M"): string {
  return `${command}${formatPoint(start!)}${rest.length > 0 ? "C" : ""}${rest.map(formatPoint).join(" ")}`;
}
