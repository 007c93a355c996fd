import { formatNumber, palette, tag } from "@games/internal";
import { BACK_LINE, HALF_WIDTH, HOG_LINE, HOUSE_RADIUS, LINE_WIDTH } from "../sheet";
import type { Point } from "../types";
import { CM, COLORS, type Projection } from "./style";

const RINGS = [
  [HOUSE_RADIUS, "outerRing"],
  [1.219, "ice"],
  [0.61, "innerRing"],
  [0.152, "ice"],
] as const;
const HOG_LINE_WIDTH = 0.102;
export const HACK_LINE = 3.658;
const HACK = { inner: 0.076, width: 0.152, length: 0.203 };

export function pathThrough(points: readonly Point[], project: Projection): string {
  return `M${points.map((point) => project(point).map(formatNumber).join(" ")).join("L")}`;
}

/** The rectangle between two corners. */
export function band(
  from: Point,
  to: Point,
  project: Projection,
  fill: string,
  stroke = {},
): string {
  const [[x1, y1], [x2, y2]] = [project(from), project(to)];
  const box = {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x2 - x1),
    height: Math.abs(y2 - y1),
  };
  return tag("rect", { ...box, fill, ...stroke });
}

function across(y: number, width: number, project: Projection, fill: string): string {
  return band(
    { x: -HALF_WIDTH, y: y - width / 2 },
    { x: HALF_WIDTH, y: y + width / 2 },
    project,
    fill,
  );
}

/** The rings with their tee and back lines. `thinnest` keeps a line visible on a small scale. */
export function drawHouse(project: Projection, thinnest = 0): string {
  const [cx, cy] = project({ x: 0, y: 0 });
  const width = Math.max(LINE_WIDTH, thinnest);
  return [
    ...RINGS.map(([radius, color]) =>
      tag("circle", {
        cx,
        cy,
        r: radius * CM,
        fill: COLORS[color],
        stroke: COLORS.line,
        "stroke-width": 0.4,
      }),
    ),
    across(0, width, project, COLORS.line),
    across(BACK_LINE - width / 2, width, project, COLORS.line),
  ].join("");
}

export function drawHogLine(project: Projection): string {
  return across(HOG_LINE - HOG_LINE_WIDTH / 2, HOG_LINE_WIDTH, project, palette.muted);
}

export function drawCenterLine(
  from: number,
  to: number,
  project: Projection,
  thinnest = 0,
): string {
  const half = Math.max(LINE_WIDTH, thinnest) / 2;
  return band({ x: -half, y: from }, { x: half, y: to }, project, COLORS.line);
}

export function drawHacks(project: Projection): string {
  const { inner, width, length } = HACK;
  const y = HACK_LINE;
  return [-1, 1]
    .map((side) =>
      band(
        { x: side * inner, y },
        { x: side * (inner + width), y: y + length },
        project,
        palette.ink,
      ),
    )
    .join("");
}
