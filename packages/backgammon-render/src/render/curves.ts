// Plane geometry for arrows.
import type { Spot } from "./grid";

/** A quadratic curve. */
export type Curve = readonly [start: Spot, control: Spot, end: Spot];

export type Bounds = Readonly<Record<"left" | "right" | "top" | "bottom", number>>;

export function distance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function toward(from: Spot, to: Spot, length: number): Spot {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** The spot moved square to the way from `from` to `to`. */
export function aside(spot: Spot, from: Spot, to: Spot, length: number): Spot {
  const share = length / (distance(from, to) || 1);
  return { x: spot.x - share * (to.y - from.y), y: spot.y + share * (to.x - from.x) };
}

/** The corners of a line of straight pieces that follows the curve from end to end. */
export function polylineOf([start, control, end]: Curve, pieces: number): Spot[] {
  const corners: Spot[] = [];
  for (let index = 0; index <= pieces; index++) {
    const t = index / pieces;
    const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t * t];
    corners.push({
      x: a * start.x + b * control.x + c * end.x,
      y: a * start.y + b * control.y + c * end.y,
    });
  }
  return corners;
}

/** The least and the greatest coordinates of a line. */
export function boundsOf(line: readonly Spot[]): Bounds {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { x, y } of line) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

export function areApart(a: Bounds, b: Bounds, gap: number): boolean {
  return (
    a.left > b.right + gap ||
    b.left > a.right + gap ||
    a.top > b.bottom + gap ||
    b.top > a.bottom + gap
  );
}

export function distanceToLine({ x, y }: Spot, line: readonly Spot[]): number {
  let least = Infinity;
  for (let index = 1; index < line.length; index++) {
    const from = line[index - 1]!;
    const dx = line[index]!.x - from.x;
    const dy = line[index]!.y - from.y;
    const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(Math.max(along, 0), 1);
    least = Math.min(least, (from.x + share * dx - x) ** 2 + (from.y + share * dy - y) ** 2);
  }
  return Math.sqrt(least);
}

function isLeftOf(spot: Spot, from: Spot, to: Spot): boolean {
  return (to.x - from.x) * (spot.y - from.y) < (to.y - from.y) * (spot.x - from.x);
}

export function countCrossings(first: readonly Spot[], second: readonly Spot[]): number {
  let count = 0;
  for (let i = 1; i < first.length; i++) {
    const a = first[i - 1]!;
    const b = first[i]!;
    for (let j = 1; j < second.length; j++) {
      const c = second[j - 1]!;
      const d = second[j]!;
      if (isLeftOf(c, a, b) !== isLeftOf(d, a, b) && isLeftOf(a, c, d) !== isLeftOf(b, c, d))
        count++;
    }
  }
  return count;
}
