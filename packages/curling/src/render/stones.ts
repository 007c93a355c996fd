import { palette, tag, textTag } from "@games/internal";
import { STONE_RADIUS } from "../sheet";
import type { Team } from "../types";
import type { Scene } from "./scene";
import { CM, COLORS, type Projection, styleOf } from "./style";

// In centimetres. A product here would stay in every bundle.
const RADIUS = 14.5;

function drawHandle(cx: number, cy: number, color: string): string {
  const grip = { x1: cx + 1.5, y1: cy - 4.5, x2: cx - 1.5, y2: cy + 4.5 };
  return tag("line", { ...grip, stroke: color, "stroke-width": 4.4, "stroke-linecap": "round" });
}

/** A stone from above, in the picture's own units: granite, a cap, and a handle or a label. */
export function drawStone([cx, cy]: readonly [number, number], team: Team, label?: string): string {
  const { fill, detail } = styleOf(team);
  const top =
    label === undefined
      ? drawHandle(cx, cy, detail)
      : textTag(label, {
          x: cx,
          y: cy + (label.length > 1 ? 4.3 : 4.9),
          fill: detail,
          "font-size": label.length > 1 ? 12 : 13.5,
          "font-weight": "bold",
          "text-anchor": "middle",
        });
  return [
    tag("circle", { cx, cy, r: RADIUS - 0.5, fill: COLORS.granite, stroke: palette.ink }),
    tag("circle", { cx, cy, r: RADIUS - 2.6, fill: COLORS.graniteTop }),
    tag("circle", { cx, cy, r: 10, fill, stroke: palette.ink, "stroke-width": 0.4 }),
    top,
  ].join("");
}

/** The ring that marks a counting stone. */
function drawHalo([cx, cy]: readonly [number, number]): string {
  return tag("circle", {
    cx,
    cy,
    r: RADIUS + 3.6,
    fill: "#fff",
    stroke: palette.ink,
    "stroke-width": 2,
  });
}

/** Circles about the pin through the near edges of the stones that decide the count. */
export function drawCircles({ measurement, circles }: Scene, project: Projection): string {
  if (!circles) return "";
  const { ranked, deciding, counting } = measurement;
  const rival = ranked.find(({ inHouse, counts }) => inHouse && !counts);
  const [cx, cy] = project({ x: 0, y: 0 });
  return ranked
    .filter(
      (stone) =>
        stone === rival || stone.index === counting.at(-1) || deciding.includes(stone.index),
    )
    .filter(({ distance }) => distance > STONE_RADIUS && distance < 2.2)
    .map(({ distance, team }) =>
      tag("circle", {
        cx,
        cy,
        r: distance * CM - RADIUS,
        fill: "none",
        stroke: styleOf(team).line,
        "stroke-width": 1.1,
        "stroke-dasharray": team === "yellow" ? "5 3" : undefined,
      }),
    )
    .join("");
}

export function drawStones(scene: Scene, project: Projection): string {
  const { measurement, labels, counting, numbers } = scene;
  const { ranked } = measurement;
  return [
    ...ranked.filter(({ counts }) => counts && counting).map((stone) => drawHalo(project(stone))),
    ...ranked.map((stone) =>
      drawStone(project(stone), stone.team, labels ? String(numbers[stone.index]) : undefined),
    ),
  ].join("");
}
