import { formatNumber, tag, textTag } from "@games/internal";
import { MIDDLE_OF_SHEET, STONE_RADIUS } from "../sheet";
import type { Path, Point } from "../types";
import { pathThrough } from "./ice";
import type { Scene } from "./scene";
import { CM, type Projection, styleOf } from "./style";

// In radians: a bend this slight is not seen.
const SLIGHT_BEND = 0.002;
// In metres: the least move that gets an outline.
const NUDGE = 0.03;

const heading = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

/** Leaves out the points at which a path runs straight on. */
function simplify(points: readonly Point[]): Point[] {
  let last = points[0]!;
  return points.filter((point, at) => {
    const next = points[at + 1];
    if (at > 0 && next && Math.abs(heading(last, point) - heading(point, next)) < SLIGHT_BEND)
      return false;
    last = point;
    return true;
  });
}

/** An arrowhead where a stone leaves play. */
function drawExit({ points, team }: Path, project: Projection, weight: number): string {
  const [x, y] = project(points.at(-1)!);
  const [fromX, fromY] = project(points.at(-2) ?? points[0]!);
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  const [atX, atY, turn, size] = [x, y, degrees, weight].map(formatNumber);
  return tag("path", {
    d: "M3 0L-3.5 2.8L-2 0L-3.5-2.8Z",
    fill: styleOf(team).line,
    transform: `translate(${atX} ${atY}) rotate(${turn}) scale(${size})`,
  });
}

/** An outline where a stone lay before it was struck. */
function drawOrigin(
  { points, team, index }: Path,
  project: Projection,
  isLabelled: boolean,
): string {
  const [from, to] = [points[0]!, points.at(-1)!];
  if (from.y < MIDDLE_OF_SHEET || Math.hypot(to.x - from.x, to.y - from.y) < NUDGE) return "";
  const [cx, cy] = project(from);
  const { fill, line } = styleOf(team);
  const circle = { cx, cy, r: STONE_RADIUS * CM - 0.5 };
  const outline = { stroke: line, "stroke-dasharray": team === "yellow" ? "3.5 2" : undefined };
  const text = { x: cx, y: cy + 4.3, fill: line, "font-size": 12, "text-anchor": "middle" };
  return [
    tag("circle", { ...circle, fill: "#fff", "fill-opacity": 0.85 }),
    tag("circle", { ...circle, fill, "fill-opacity": 0.16, ...outline }),
    isLabelled ? textTag(String(index + 1), text) : "",
  ].join("");
}

/** Red's paths are solid and yellow's dashed. `weight` is the width of a line. */
export function drawPaths(
  { paths, stones, labels }: Scene,
  project: Projection,
  weight: number,
): string {
  const lines = paths.map(({ points, team }) =>
    tag("path", {
      d: pathThrough(simplify(points), project),
      fill: "none",
      stroke: styleOf(team).line,
      "stroke-width": weight,
      "stroke-linejoin": "round",
      "stroke-dasharray":
        team === "yellow" ? `${formatNumber(4 * weight)} ${formatNumber(2 * weight)}` : undefined,
    }),
  );
  return [
    ...lines,
    ...paths.filter(({ index }) => !stones[index]).map((path) => drawExit(path, project, weight)),
    ...paths.map((path) => drawOrigin(path, project, labels)),
  ].join("");
}
