import { formatNumber, palette, tag } from "@games/internal";
import { HALF_WIDTH, RELEASE_Y } from "../sheet";
import type { Point } from "../types";
import { band, pathThrough } from "./ice";
import type { Projection } from "./style";

// In metres.
const HEAD = { width: 0.22, depth: 0.075 };
const HANDLE_LENGTH = 0.55;

/**
 * The skip's broom, at the end of a dotted line of delivery. One past a side line is drawn hollow,
 * just inside it. `weight` is the width of a line.
 */
export function drawBroom(broom: Point | undefined, project: Projection, weight: number): string {
  if (!broom) return "";
  const reach = HALF_WIDTH - HEAD.width / 2;
  const { x, y } = { ...broom, x: Math.max(-reach, Math.min(broom.x, reach)) };
  const line = { fill: "none", stroke: palette.green, "stroke-linecap": "round" };
  const isOnSheet = Math.abs(broom.x) <= HALF_WIDTH;
  const edge = isOnSheet ? 1 : HALF_WIDTH / Math.abs(broom.x);
  const lineEnd = { x: broom.x * edge, y: RELEASE_Y + (y - RELEASE_Y) * edge };
  const grip = { x: x - Math.sign(x) * 0.12, y: y + HANDLE_LENGTH };
  return [
    tag("path", {
      d: pathThrough([lineEnd, { x: 0, y: RELEASE_Y }], project),
      ...line,
      "stroke-width": weight,
      "stroke-dasharray": `0.1 ${formatNumber(3.5 * weight)}`,
    }),
    tag("path", {
      d: pathThrough([{ x, y }, grip], project),
      ...line,
      stroke: palette.ink,
      "stroke-width": 3,
    }),
    band(
      { x: x - HEAD.width / 2, y: y - HEAD.depth / 2 },
      { x: x + HEAD.width / 2, y: y + HEAD.depth / 2 },
      project,
      isOnSheet ? palette.green : "#fff",
      { rx: 3, stroke: palette.ink, "stroke-width": 1 },
    ),
  ].join("");
}
