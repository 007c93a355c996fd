// The shapes of a board, without colour: the caller puts them in a painted group.
import { formatNumber, tag, textTag } from "@games/internal";
import { alongPoint, checkerSpot, type Grid, type Seat, type Spot } from "./grid";

/** From the middle of a digit down to its baseline, in ems. */
export const DIGIT_MIDDLE = 0.358;

export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export function circle({ x, y }: Spot, radius: number): string {
  return tag("circle", { cx: x, cy: y, r: radius });
}

export function fields({ cell, center, halfHeight }: Grid): string {
  const size = { y: center.y - halfHeight, width: 6 * cell, height: 2 * halfHeight };
  return [-6.5, 0.5].map((left) => tag("rect", { x: center.x + left * cell, ...size })).join("");
}

function triangle(grid: Grid, seat: Seat, point: number): string {
  const base = alongPoint(grid, seat, point, 0);
  const tip = alongPoint(grid, seat, point, grid.pointLength);
  const half = grid.cell / 2;
  const corners = [{ ...base, x: base.x - half }, tip, { ...base, x: base.x + half }];
  const points = corners.map(({ x, y }) => `${formatNumber(x)},${formatNumber(y)}`).join(" ");
  return tag("polygon", { points });
}

/** Every other point, from the near player's 1 or 2. */
export function triangles(grid: Grid, first: number): string {
  return range(12)
    .map((index) => triangle(grid, "near", first + 2 * index))
    .join("");
}

/** The 24 numbers as one of the players counts them. */
export function pointNumbers(grid: Grid, seat: Seat, fontSize: number): string {
  const numbers = range(24).map((index) =>
    textTag(String(index + 1), { ...alongPoint(grid, seat, index + 1, -grid.numberOffset) }),
  );
  // A shift, since not every viewer knows dominant-baseline.
  const transform = `translate(0 ${formatNumber(DIGIT_MIDDLE * fontSize)})`;
  return tag("g", { "font-size": fontSize, "text-anchor": "middle", transform }, ...numbers);
}

/** A circle for each of the levels of a stack. */
export function stack(
  grid: Grid,
  seat: Seat,
  point: number,
  levels: readonly number[],
  radius = grid.radius,
): string {
  return levels.map((level) => circle(checkerSpot(grid, seat, point, level), radius)).join("");
}
