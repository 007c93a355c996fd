// The x and y of each column and row along the four edges of a picture, with lines between cells.
import { palette, tag, textTag, textWidth } from "@games/internal";
import { TILE } from "./curves";
import type { Box } from "./frame";

/** The room that the numbers take on each side. */
export const COORDINATES_MARGIN = 64;

const MOST_LABELS = 200;
/** As a share of the margin. */
const LARGEST_TEXT = 30 / COORDINATES_MARGIN;

/** Where each labelled column or row starts. A very long edge has only some of them labelled. */
function startsAlong(start: number, length: number): number[] {
  const step = Math.ceil(length / TILE / MOST_LABELS) * TILE;
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => start + index * step);
}

function drawLabel(value: number, x: number, y: number, margin: number): string {
  const text = String(value).replace("-", "−");
  const size = margin * Math.min(LARGEST_TEXT, 7 / 8 / textWidth(text, 1));
  return textTag(text, { x, y: y + size * 0.35, "font-size": size });
}

/** `cells` is the box around whole cells. */
export function drawCoordinates(cells: Box, margin = COORDINATES_MARGIN): string {
  const { x: left, y: top, width, height } = cells;
  const [columns, rows] = [startsAlong(left, width), startsAlong(top, height)];
  const lines = [
    ...[...columns, left + width].map((x) => `M${x} ${top}v${height}`),
    ...[...rows, top + height].map((y) => `M${left} ${y}h${width}`),
  ];
  const gap = margin / 2;
  const labels = [
    ...columns.flatMap((x) =>
      [top - gap, top + height + gap].map((y) => drawLabel(x / TILE, x + TILE / 2, y, margin)),
    ),
    ...rows.flatMap((y) =>
      [left - gap, left + width + gap].map((x) => drawLabel(-y / TILE, x, y + TILE / 2, margin)),
    ),
  ];
  return (
    tag("path", { d: lines.join(""), fill: "none", stroke: palette.rule, "stroke-width": 1.5 }) +
    tag("g", { fill: palette.muted, "text-anchor": "middle" }, ...labels)
  );
}
