// Roads, water and cities lie over the grass, so a field's shape need only be exact to within the
// width of a road: it is made of the squares of the grid in free-room.ts.
import type { CarcassonneTile } from "../tiles/tile";
import type { Point } from "./curves";
import { ACROSS, STEP, surveyTile } from "./free-room";
import type { TilePlan } from "./tile-plan";

/** The field at each square. One under a road or a city goes to the nearest field. */
export function fieldsBySquare(tile: CarcassonneTile, { cities, ways }: TilePlan): number[] {
  const fields = surveyTile(tile, cities, ways).map(({ field }) => field);
  const queue = fields.flatMap((field, square) => (field >= 0 ? square : []));
  for (const square of queue) {
    const column = square % ACROSS;
    const beside = [column > 0 ? square - 1 : -1, column < ACROSS - 1 ? square + 1 : -1];
    for (const next of [square - ACROSS, square + ACROSS, ...beside]) {
      if (fields[next] !== -1) continue;
      fields[next] = fields[square]!;
      queue.push(next);
    }
  }
  return fields;
}

/** The outline of some fields, as a rectangle for each run of their squares in a row. */
export function shapeOf(
  fields: readonly number[],
  isWanted: (field: number) => boolean,
  [x, y]: Point = [0, 0],
): string {
  let d = "";
  for (let row = 0; row < ACROSS; row++) {
    const isIn = (column: number) => column < ACROSS && isWanted(fields[row * ACROSS + column]!);
    for (let column = 0; column < ACROSS; column++) {
      if (!isIn(column)) continue;
      const left = x + column * STEP;
      while (isIn(column)) column++;
      d += `M${left} ${y + row * STEP}H${x + column * STEP}v${STEP}H${left}z`;
    }
  }
  return d;
}
