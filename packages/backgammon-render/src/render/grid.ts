import { BAR, opposite } from "../rules/board";

/** Where a player sits: at the foot of the picture or at its head. */
export type Seat = "near" | "far";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The measures of the playing area, in the picture's own units. */
export interface Grid {
  /** The width of a point, and of the bar. */
  readonly cell: number;
  /** The middle of the bar. */
  readonly center: Spot;
  /** From the middle to the base of the points. */
  readonly halfHeight: number;
  readonly pointLength: number;
  readonly radius: number;
  /** From the base of a point to the middle of its number. */
  readonly numberOffset: number;
  /** 1 with the home boards on the right, -1 with them on the left. */
  readonly homeward: 1 | -1;
}

/** How many checkers a point shows, and how many the bar. */
export const STACK_HEIGHT = 5;
const BAR_HEIGHT = 4;

export function stackHeight(point: number): number {
  return point === BAR ? BAR_HEIGHT : STACK_HEIGHT;
}

/** 1 for the near player, whose side is down the picture, and -1 for the far one. */
export function downward(seat: Seat): 1 | -1 {
  return seat === "near" ? 1 : -1;
}

/** The place on the axis of a player's point at a distance from its base. */
export function alongPoint(grid: Grid, seat: Seat, point: number, distance: number): Spot {
  const isOwnRow = point <= 12;
  const column = isOwnRow ? point : opposite(point);
  const cellsFromBar = column <= 6 ? 7 - column : 6 - column;
  return {
    x: grid.center.x + grid.homeward * cellsFromBar * grid.cell,
    y: grid.center.y + downward(seat) * (isOwnRow ? 1 : -1) * (grid.halfHeight - distance),
  };
}

/** The centre of a stack's checker, from level 0. The bar's wait on the side where they enter. */
export function checkerSpot(grid: Grid, seat: Seat, point: number, level: number): Spot {
  const distance = grid.radius * (2 * level + 1);
  if (point !== BAR) return alongPoint(grid, seat, point, distance);
  return { x: grid.center.x, y: grid.center.y - downward(seat) * (grid.cell / 2 + distance) };
}
