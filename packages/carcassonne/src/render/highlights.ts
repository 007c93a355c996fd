import { palette, tag, textTag, textWidth } from "@games/internal";
import { cellKey, SIDES, STEP_X, STEP_Y } from "../tiles/sides";
import type { Coords } from "../types";
import { formatPoint, TILE, turnPoint } from "./curves";
import { cellBox, type SpotPoint } from "./frame";

const MOST_SCARCE = 2;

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

/** An empty cell that no tile can fill any more. */
export function drawDeadCell(cell: Coords): string {
  const { x, y } = cellBox(...cell);
  const square = { x: x + 8, y: y + 8, width: TILE - 16, height: TILE - 16, rx: 10 };
  const cross = { d: `M${x + 32} ${y + 32}l36 36m0-36l-36 36`, "stroke-linecap": "round" };
  return (
    tag("rect", { ...square, fill: palette.rule }) +
    tag("path", { ...cross, fill: "none", stroke: palette.ink, "stroke-width": 7 })
  );
}

/** How many tiles fit an empty cell. The scarce ones, which decide games, stand out. */
export function drawFitCount(cell: Coords, count: number): string {
  const { x, y } = cellBox(...cell);
  const [cx, cy] = [x + TILE / 2, y + TILE / 2];
  const [fill, ink] = count <= MOST_SCARCE ? [palette.ink, "#fff"] : [palette.panel, palette.ink];
  const label = { x: cx, y: cy + 10.5, "font-size": 30, "text-anchor": "middle", fill: ink };
  return (
    tag("circle", { cx, cy, r: 28, fill, stroke: palette.rule, "stroke-width": 1.5 }) +
    textTag(String(count), label)
  );
}

/** The numbers of a field's owners, so that colour is not all that tells whose it is. */
export function drawOwners(owners: readonly number[], { x, y }: SpotPoint): string {
  const text = owners.map((player) => player + 1).join("+");
  const width = textWidth(text, 12) + 8;
  const label = { x, y: y + 4.2, "font-size": 12, "text-anchor": "middle", fill: palette.ink };
  const plate = { x: x - width / 2, y: y - 7.5, width, height: 15, rx: 7.5, fill: palette.paper };
  return tag("rect", plate) + textTag(text, label);
}

/** A line around some cells, which stands out on any ground. */
export function drawOutline(cells: readonly Coords[], color: string, dashes?: string): string {
  const inside = new Set(cells.map((cell) => cellKey(...cell)));
  const strokes = cells.flatMap(([x, y]) => {
    const box = cellBox(x, y);
    const corner = (index: number) => {
      const [right, down] = turnPoint([0, 0], index);
      return formatPoint([box.x + right, box.y + down]);
    };
    const open = SIDES.filter((side) => !inside.has(cellKey(x + STEP_X[side], y + STEP_Y[side])));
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
