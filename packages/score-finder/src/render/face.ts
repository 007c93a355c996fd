import { palette, tag, textTag, textWidth } from "@games/internal";
import { columnsOf, type Target } from "../targets/target";
import { type Paint, paintsOf } from "./face-colors";
import { type Hole, illustrativeGroup, MISS_MARGIN, type Shooting } from "./group";

/** A group that reaches past this share of the radius is shown on the whole face. */
const WHOLE_FACE_FROM = 0.7;
const LABEL_SIZE = 12;
const SMALLEST_LABEL = 7;
/** A hole larger than this is drawn see-through, or a tight group would hide the rings. */
const LARGEST_SOLID_HOLE = 6;
const LOCATOR_RADIUS = 27;

/** The outermost ring to draw: one past the group, or the whole face if that is little more. */
export function lastRingShown({ target: { radii, projectileRadius }, card }: Shooting): number {
  const edge = radii.length - 1;
  const outermostHit = card.findLastIndex((hits) => hits > 0);
  const reach = (radii[outermostHit] ?? Infinity) + 2 * projectileRadius;
  const ring = radii.findIndex((radius, index) => index >= 3 && radius > reach);
  return ring < 0 || radii[ring]! > WHOLE_FACE_FROM * radii[edge]! ? edge : ring;
}

function drawRings(
  target: Target,
  paints: readonly Paint[],
  last: number,
  scale: number,
  lineWidth: number,
): string {
  const circles = target.radii.slice(0, last + 1).map((radius, ring) => {
    if (radius === 0) return "";
    const { fill, ink } = paints[ring]!;
    const isInsideOwnColor = ring < last && paints[ring + 1] === paints[ring];
    return tag("circle", {
      r: radius * scale,
      fill,
      stroke: isInsideOwnColor ? ink : palette.ink,
      "stroke-width": ring === 0 ? 0.7 * lineWidth : lineWidth,
    });
  });
  return circles.reverse().join("");
}

/** Each ring's label, left and right of the centre, with the room that it takes. */
function labelsOf(target: Target, last: number, scale: number) {
  const columns = columnsOf(target);
  return target.radii.slice(1, last + 1).flatMap((radius, index) => {
    const [ring, inner] = [index + 1, target.radii[index]!];
    const text = columns[ring]!;
    const size = Math.min(LABEL_SIZE, (0.8 * (radius - inner) * scale) / textWidth(text, 1));
    const x = inner === 0 ? 0.7 * radius * scale : ((inner + radius) / 2) * scale;
    if (size < SMALLEST_LABEL) return [];
    return [-x, x].map((side) => ({
      ring,
      text,
      size,
      x: side,
      halfWidth: textWidth(text, size) / 2,
    }));
  });
}

function drawHoles(holes: readonly Hole[], radius: number): string {
  const isSolid = radius <= LARGEST_SOLID_HOLE;
  const circles = holes.map(({ x, y }) => tag("circle", { cx: x, cy: y, r: radius }));
  const style = isSolid
    ? { fill: palette.ink, stroke: "#ffffff", "stroke-width": Math.min(1, radius / 3) }
    : { fill: "#ffffff", "fill-opacity": 0.2, stroke: palette.orange, "stroke-width": 1 };
  return tag("g", style, ...circles);
}

/** The whole face in small, with the part that is enlarged marked on it. */
function drawLocator(
  target: Target,
  paints: readonly Paint[],
  last: number,
  corner: number,
): string {
  const { radii } = target;
  const scale = LOCATOR_RADIUS / radii.at(-1)!;
  const half = radii[last]! * scale;
  const frame = { x: -half, y: -half, width: 2 * half, height: 2 * half, fill: "none" };
  return tag(
    "g",
    { transform: `translate(${-corner} ${corner})` },
    drawRings(target, paints, radii.length - 1, scale, 0.25),
    tag("rect", { ...frame, stroke: "#ffffff", "stroke-width": 2.6 }),
    tag("rect", { ...frame, stroke: palette.ink, "stroke-width": 1.1 }),
  );
}

/** A face with its group, about the origin and within `room` of it. */
export function drawFace(shooting: Shooting, room: number): string {
  const { target, card } = shooting;
  const last = lastRingShown(shooting);
  const paints = paintsOf(target);
  const shots = card.reduce((sum, hits) => sum + hits);
  const dot = Math.max(1, Math.min(4.2, 36 / Math.sqrt(shots + 1)));
  const hasMisses = card.at(-1)! > 0;
  // Holes on the outer line, and misses beyond it, must stay within the room too.
  const overhang = (hasMisses ? 3 : 2) * target.projectileRadius;
  const scale =
    (room - (hasMisses ? 3 * dot : 0)) /
    (target.radii[last]! * (hasMisses ? 1 + MISS_MARGIN : 1) +
      (card[last]! > 0 || hasMisses ? overhang : 0));
  const radius = Math.max(dot, target.projectileRadius * scale);

  const labels = labelsOf(target, last, scale);
  const isOnLabel = ({ x, y }: Hole) =>
    radius <= LARGEST_SOLID_HOLE &&
    Math.abs(y) < LABEL_SIZE / 2 + radius &&
    labels.some((label) => Math.abs(x - label.x) < label.halfWidth + radius + 1);
  const holes = illustrativeGroup(shooting, { scale, radius, isOnLabel });
  return [
    drawRings(target, paints, last, scale, 0.9),
    last < target.radii.length - 1
      ? drawLocator(target, paints, last, room - LOCATOR_RADIUS + 4)
      : "",
    drawHoles(holes, radius),
    tag(
      "g",
      { "text-anchor": "middle" },
      ...labels.map(({ ring, text, size, x }) =>
        textTag(text, { x, y: 0.36 * size, "font-size": size, fill: paints[ring]!.ink }),
      ),
    ),
  ].join("");
}
