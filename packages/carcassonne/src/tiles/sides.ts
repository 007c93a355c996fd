import { checkInteger } from "@games/internal";

/** North, the side towards growing y. */
export const N = 0;
/** East, the side towards growing x. */
export const E = 1;
/** South. */
export const S = 2;
/** West. */
export const W = 3;

export const SIDES = [N, E, S, W] as const;
export const SIDE_LETTERS = "NESW";
export const SIDE_NAMES = ["north", "east", "south", "west"] as const;
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [1, 0, -1, 0] as const;

export function opposite(side: number): number {
  return side ^ 2;
}

export function checkSide(side: unknown): number {
  return checkInteger(side, "side", { min: N, max: W });
}

export function checkRotation(rotation: unknown): number {
  return checkInteger(rotation, "rotation", { min: 0, max: 3 });
}

/**
 * A cell as messages and pictures name it, such as `(2, -1)`.
 *
 * @param x The cell's column, growing east from the start tile at 0.
 * @param y The cell's row, growing north from the start tile at 0.
 */
export function formatCell(x: number, y: number): string {
  return `(${checkInteger(x, "x")}, ${checkInteger(y, "y")})`;
}

export type CellKey = number | string;

const KEY_ROW = 2 ** 26;

/** A cell as a key of a Map or Set. A number is far cheaper than text, where one can hold both. */
export function cellKey(x: number, y: number): CellKey {
  const isNear = Math.abs(x) < KEY_ROW / 2 && Math.abs(y) < KEY_ROW / 2;
  return isNear ? x + y * KEY_ROW : `${x} ${y}`;
}
