// The small diagrams of a results book.
import { contentId, formatNumber, palette, tag } from "@games/internal";
import { movedBetween } from "../../review/name-change";
import { HALF_WIDTH, STONE_RADIUS } from "../../sheet";
import type { Stones } from "../../types";
import { band, drawCenterLine, drawHogLine, drawHouse, pathThrough } from "../ice";
import { drawStone } from "../stones";
import { CM, COLORS, type Projection, styleOf } from "../style";

// In metres.
const BACK = 2.15;
const THINNEST_LINE = 0.02;

export const project: Projection = ({ x, y }) => [x * CM, -y * CM];

export function diagramHeight(front: number, width: number): number {
  return ((BACK - front) * width) / (2 * HALF_WIDTH);
}

function iceTo(front: number, fill: string, stroke = {}): string {
  return band({ x: -HALF_WIDTH, y: front }, { x: HALF_WIDTH, y: BACK }, project, fill, stroke);
}

const clipOf = (front: number) => contentId(iceTo(front, "#000"));

/** What every diagram of this depth refers to. */
export function defineDiagrams(front: number): string {
  return tag("clipPath", { id: clipOf(front) }, iceTo(front, "#000"));
}

/** The ice as far as `front`, with its top left corner at (x, y), and `content` in centimetres on it. */
export function drawDiagram(
  box: { x: number; y: number; width: number; front: number },
  content: string,
): string {
  const { x, y, width, front } = box;
  const scale = width / (2 * HALF_WIDTH * CM);
  const [left, top] = [x + width / 2, y + BACK * CM * scale].map(formatNumber);
  const lines = [
    drawHouse(project, THINNEST_LINE),
    drawCenterLine(front, BACK, project, THINNEST_LINE),
    drawHogLine(project),
  ];
  return tag(
    "g",
    { transform: `translate(${left} ${top}) scale(${formatNumber(scale)})` },
    iceTo(front, COLORS.ice),
    tag("g", { "clip-path": `url(#${clipOf(front)})` }, ...lines, content),
    iceTo(front, "none", { stroke: palette.muted, "stroke-width": 1 / scale }),
  );
}

/** An outline where each struck stone lay, with a line to where it went or a cross if it is out. */
function drawMoves(before: Stones, after: Stones): string {
  return movedBetween(before, after)
    .map((index) => {
      const [was, now] = [before[index]!, after[index]];
      const [cx, cy] = project(was);
      const pen = { fill: "none", stroke: styleOf(was.team).line, "stroke-width": 2.4 };
      const corner = `${formatNumber(cx - 8)} ${formatNumber(cy - 8)}`;
      const d = now ? pathThrough([was, now], project) : `M${corner}l16 16m0-16l-16 16`;
      return (
        tag("circle", {
          cx,
          cy,
          r: STONE_RADIUS * CM - 1,
          ...pen,
          fill: "#fff",
          "fill-opacity": 0.7,
        }) + tag("path", { d, ...pen })
      );
    })
    .join("");
}

/** The stones after a throw, each with its number, and a ring round the one thrown. */
export function drawThrow(before: Stones | undefined, after: Stones): string {
  const shooter = after.at(-1);
  const [cx, cy] = project(shooter ?? { x: 0, y: 0 });
  return [
    before ? drawMoves(before, after) : "",
    shooter ? tag("circle", { cx, cy, r: STONE_RADIUS * CM + 4.5, fill: palette.ink }) : "",
    ...after.map((stone, index) =>
      stone ? drawStone(project(stone), stone.team, String(index + 1)) : "",
    ),
  ].join("");
}
