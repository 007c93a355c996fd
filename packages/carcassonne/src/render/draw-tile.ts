// A tile is drawn in two layers. The ground ends at the rim; walls stand on the rim, so a picture
// puts down the ground of every tile before the buildings of any.
import { tag } from "@games/internal";
import { COLORS } from "./colors";
import {
  bestOf,
  type Curve,
  distance,
  distanceTo,
  formatPoint,
  type Point,
  pathOf,
  samplesOf,
  TILE,
} from "./curves";
import type { Definitions } from "./definitions";
import { drawSprite } from "./sprites";
import type { TilePlan } from "./tile-plan";
import { LAKE_RADIUS } from "./water";

const LAKE = "M-24-3C-25-15-16-17-9-19S4-27 13-21 19-12 23-4 24 14 15 17 3 25-7 22-23 9-24-3z";

function stroke(d: string, color: string, width: number, dashes?: string): string {
  if (!d) return "";
  return tag("path", {
    d,
    fill: "none",
    stroke: color,
    "stroke-width": width,
    "stroke-dasharray": dashes,
  });
}

const pathsOf = (curves: readonly Curve[]) => curves.map((curve) => pathOf(curve)).join("");

function drawWater({ river, pool }: TilePlan["ways"]): string {
  if (!river) return "";
  const d = pathOf(river);
  const drawPool = (color: string, width: number) =>
    pool
      ? tag("path", {
          d: LAKE,
          transform: `translate(${formatPoint(pool.at)}) scale(${pool.radius / LAKE_RADIUS})`,
          fill: color,
          stroke: color,
          "stroke-width": width,
        })
      : "";
  return (
    stroke(d, COLORS.shore, 18) +
    drawPool(COLORS.shore, 3) +
    stroke(d, COLORS.water, 15) +
    drawPool(COLORS.water, 0) +
    stroke(d, "#c4e3f3", 1.2, "0 7 9 9")
  );
}

/** A bridge for a road where it passes over something, if it does. */
function drawBridge(road: Curve, below: Curve, length: number): string {
  const points = samplesOf(road);
  const under = samplesOf(below);
  const crossing = bestOf(points.slice(1, -1), (point) => -distanceTo(under, point))!;
  if (distanceTo(under, crossing) > 2) return "";
  const span = (reach: number) => {
    const near = points.filter((point) => distance(crossing, point) <= reach);
    return `M${near.map(formatPoint).join(" ")}`;
  };
  return (
    stroke(span(length / 2), COLORS.outline, 13.5) +
    stroke(span(length / 2), COLORS.darkStone, 12) +
    stroke(span(length / 2 + 4), COLORS.road, 7)
  );
}

function drawRoads({ ways: { roads, river }, paths }: TilePlan): string {
  const footpaths = paths.map((ends) => `M${ends.map(formatPoint).join(" ")}`).join("");
  const meet = (a: Curve, b: Curve) =>
    [a[0]!, a.at(-1)!].some((end) => distanceTo(samplesOf(b), end) < 1);
  const bridges = roads.flatMap((road, index) => [
    river ? drawBridge(road, river, 28) : "",
    ...roads.slice(0, index).map((other) => (meet(road, other) ? "" : drawBridge(road, other, 24))),
  ]);
  return (
    stroke(pathsOf(roads), COLORS.verge, 9) +
    stroke(footpaths, COLORS.road, 3) +
    stroke(pathsOf(roads), COLORS.road, 7) +
    bridges.join("")
  );
}

function drawLawn({ props }: TilePlan): string {
  const at = props.find(({ sprite }) => sprite === "monastery")?.at;
  return at
    ? tag("ellipse", { cx: at[0], cy: at[1] + 4, rx: 26, ry: 19, fill: COLORS.darkGrass })
    : "";
}

export function drawGround(plan: TilePlan, hatching = ""): string {
  const square = { width: TILE, height: TILE };
  const streets = plan.cities.map(({ outline }) => {
    const d = outline.map((curve, index) => pathOf(curve, index ? "L" : "M")).join("");
    return tag("path", { d: `${d}z`, fill: COLORS.street });
  });
  return (
    tag("rect", { ...square, fill: COLORS.grass }) +
    hatching +
    drawLawn(plan) +
    drawWater(plan.ways) +
    streets.join("") +
    drawRoads(plan) +
    tag("rect", {
      ...square,
      fill: "none",
      stroke: COLORS.outline,
      "stroke-opacity": 0.22,
      "stroke-width": 0.8,
    })
  );
}

function drawBastion([cx, cy]: Point): string {
  const pen = { fill: COLORS.stone, stroke: COLORS.outline, "stroke-width": 0.7 };
  return (
    tag("circle", { cx, cy, r: 3.8, ...pen }) +
    tag("circle", { cx, cy, r: 1.8, fill: COLORS.darkStone })
  );
}

export function drawBuildings({ cities, props }: TilePlan, definitions: Definitions): string {
  const walls = cities.flatMap((city) => city.walls.map(({ curve }) => curve));
  const d = pathsOf(walls);
  const corners = new Map(
    walls.flatMap((wall) => [wall[0]!, wall.at(-1)!]).map((p) => [`${p}`, p]),
  );
  const sprites = props.map(({ sprite, at: [x, y] }) =>
    definitions.use(
      sprite,
      () => drawSprite(sprite),
      Math.round(x * 10) / 10,
      Math.round(y * 10) / 10,
    ),
  );
  return (
    stroke(d, COLORS.outline, 6) +
    stroke(d, COLORS.wall, 3.6) +
    stroke(d, COLORS.stone, 1.8, "2.4 2") +
    Array.from(corners.values(), drawBastion).join("") +
    sprites.join("")
  );
}
