// Hatches a tile's fields in their owners' colours. The lines lie on the grass, under all else.
import { contentId, tag } from "@games/internal";
import type { CarcassonneTile } from "../tiles/tile";
import type { Coords } from "../types";
import { playerColors } from "./colors";
import { TILE } from "./curves";
import { fieldsBySquare, shapeOf } from "./field-shapes";
import type { TilePlan } from "./tile-plan";

const LINES_A_SIDE = 5;
const SPACING = TILE / LINES_A_SIDE;

/** The owners of each of a tile's fields. */
export type FieldOwners = readonly (readonly number[])[];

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
    const d = shapeOf(fields, (each) => each === field);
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
