import { palette, tag, textTag } from "@games/internal";
import { cellName, SIDES, STEP_X, STEP_Y } from "../tiles/sides";
import type { Coords } from "../types";
import { formatPoint, TILE, turnPoint } from "./curves";
import { cellBox, type SpotPoint } from "./frame";

/** A cell where the tile in hand fits. */
export function drawOpening(cell: Coords): string {
  const { x, y } = cellBox(...cell);
  return tag("rect", {
    x: x + 8,
    y: y + 8,
    width: TILE - 16,
    height: TILE - 16,
    rx: 10,
    fill: palette.yellow,
    "fill-opacity": 0.25,
    stroke: palette.orange,
    "stroke-width": 2.5,
    "stroke-dasharray": "8 6",
  });
}

/** A line around some cells, which stands out on any ground. */
export function drawOutline(cells: readonly Coords[], color: string, dashes?: string): string {
  const inside = new Set(cells.map((cell) => cellName(...cell)));
  const strokes = cells.flatMap(([x, y]) => {
    const box = cellBox(x, y);
    const corner = (index: number) => {
      const [right, down] = turnPoint([0, 0], index);
      return formatPoint([box.x + right, box.y + down]);
    };
    const open = SIDES.filter((side) => !inside.has(cellName(x + STEP_X[side], y + STEP_Y[side])));
    return open.map((side) => `M${corner(side)}L${corner(side + 1)}`);
  });
  if (strokes.length === 0) return "";
  const line = { d: strokes.join(""), fill: "none", "stroke-linecap": "round" };
  return (
    tag("path", { ...line, stroke: "#fff", "stroke-width": 8 }) +
    tag("path", { ...line, stroke: color, "stroke-width": 4.5, "stroke-dasharray": dashes })
  );
}

/** A spot, with its name. */
export function drawSpot({ spot, x, y }: SpotPoint): string {
  const disc = { cx: x, cy: y, r: 9, fill: "#fff", stroke: palette.ink, "stroke-width": 1.2 };
  const label = { x, y: y + 3.3, "font-size": 9.5, "font-weight": "bold", "text-anchor": "middle" };
  return tag("circle", disc) + textTag(spot, { ...label, fill: palette.ink });
}
