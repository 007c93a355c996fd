// Hatches a tile's fields in their owners' colours. The lines lie on the grass, under roads, water
// and cities, so a field's shape need only be exact to within the width of a road: it is made of the
// squares of the grid in free-room.ts.
import { contentId, tag } from "@games/internal";
import type { CarcassonneTile } from "../tiles/tile";
import type { Coords } from "../types";
import { playerColors } from "./colors";
import { TILE } from "./curves";
import { ACROSS, STEP, surveyTile } from "./free-room";
import type { TilePlan } from "./tile-plan";

const LINES_A_SIDE = 5;
const SPACING = TILE / LINES_A_SIDE;

/** The owners of each of a tile's fields. */
export type FieldOwners = readonly (readonly number[])[];

/** The field at each square. One under a road or a city goes to the nearest field. */
function fieldsBySquare(tile: CarcassonneTile, { cities, ways }: TilePlan): number[] {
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

/** The outline of a field, as a rectangle for each run of its squares in a row. */
function shapeOf(fields: readonly number[], field: number): string {
  let d = "";
  for (let row = 0; row < ACROSS; row++) {
    const isIn = (column: number) => column < ACROSS && fields[row * ACROSS + column] === field;
    for (let column = 0; column < ACROSS; column++) {
      if (!isIn(column)) continue;
      const left = column * STEP;
      while (isIn(column)) column++;
      d += `M${left} ${row * STEP}H${column * STEP}v${STEP}H${left}z`;
    }
  }
  return d;
}

/** Rising lines over a whole tile. Owners take turns, counted so that a line keeps its colour. */
function drawLines(owners: readonly number[], [x, y]: Coords): string[] {
  const lines = Array.from({ length: 2 * LINES_A_SIDE + 1 }, (_, line) => line);
  const first = (x - y) * LINES_A_SIDE;
  return owners.map((player, turn) => {
    const d = lines
      .filter((line) => (first + line - turn) % owners.length === 0)
      .map(
        (line) =>
          `M${line * SPACING + SPACING} ${-SPACING}l${-TILE - 2 * SPACING} ${TILE + 2 * SPACING}`,
      )
      .join("");
    return tag("path", { d, stroke: playerColors(player)[0] });
  });
}

export function drawHatching(
  tile: CarcassonneTile,
  plan: TilePlan,
  owners: FieldOwners,
  cell: Coords,
): string {
  const fields = fieldsBySquare(tile, plan);
  const hatched = owners.map((ofField, field) => {
    if (ofField.length === 0) return "";
    const d = shapeOf(fields, field);
    const id = contentId(`${cell} ${d}`);
    const pen = {
      "clip-path": `url(#${id})`,
      fill: "none",
      "stroke-width": 4,
      "stroke-opacity": 0.8,
    };
    return tag("clipPath", { id }, tag("path", { d })) + tag("g", pen, ...drawLines(ofField, cell));
  });
  return hatched.join("");
}
