import { formatNumber, palette, tag, textTag, textWidth } from "@games/internal";
import { columnsOf, type Target } from "../targets/target";
import { OFF_FACE, type Paint, paintsOf } from "./face-colors";
import { type Hole, illustrativeGroup, MISS_MARGIN, type Shooting } from "./group";

/** A group that reaches past this share of the radius is shown on the whole face. */
const WHOLE_FACE_FROM = 0.7;
const FEWEST_RINGS_SHOWN = 3;
const LABEL_SIZE = { min: 7, max: 12 };
const DOT_RADIUS = { min: 1.3, max: 4 };
/** The share of the most crowded ring that its dots may cover. */
const DOT_COVER = 0.36;
/** Holes larger than this would hide one another, so they are shaded, with a dot at each centre. */
const LARGEST_HOLE = 5;
const CENTER_DOT_RADIUS = 2.2;
const LOCATOR_RADIUS = 25;

/** How much of a face is shown, and how large. */
export interface View {
  /** The outermost ring drawn. */
  readonly last: number;
  readonly isEnlarged: boolean;
  /** Units of the picture for each unit of the face. */
  readonly scale: number;
  readonly room: number;
  readonly hasShadedHoles: boolean;
}

/** Shows one ring past the group, or the whole face if that is little more, within `room`. */
export function viewOf({ target, card }: Shooting, room: number): View {
  const { radii, projectileRadius } = target;
  const edge = radii.length - 1;
  const outermostHit = card.findLastIndex((hits) => hits > 0);
  const reach = (radii[outermostHit] ?? Infinity) + 2 * projectileRadius;
  const past = radii.findIndex((radius, ring) => ring >= FEWEST_RINGS_SHOWN && radius > reach);
  const last = past < 0 || radii[past]! > WHOLE_FACE_FROM * radii[edge]! ? edge : past;
  // Holes on the outer line, and misses beyond it, must stay within the room too.
  const scale =
    outermostHit > edge
      ? (room - 3 * DOT_RADIUS.max) / (radii[edge]! * (1 + MISS_MARGIN) + 4 * projectileRadius)
      : room / Math.max(radii[last]!, outermostHit < 0 ? 0 : reach);
  const hasShadedHoles = projectileRadius * scale > LARGEST_HOLE;
  return { last, isEnlarged: last < edge, scale, room, hasShadedHoles };
}

function drawRings(target: Target, last: number, scale: number, lineWidth: number): string {
  const paints = paintsOf(target);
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

/** Each ring's label, left and right of the centre, where there is room for it. */
function labelsOf(target: Target, { last, scale }: View) {
  const columns = columnsOf(target);
  return target.radii.slice(1, last + 1).flatMap((radius, index) => {
    const ring = index + 1;
    const inner = target.radii[index]! || 0.4 * radius;
    const text = columns[ring]!;
    const size = Math.min(LABEL_SIZE.max, (0.8 * (radius - inner) * scale) / textWidth(text, 1));
    const x = ((inner + radius) / 2) * scale;
    const halfWidth = textWidth(text, size) / 2;
    return size < LABEL_SIZE.min ? [] : [-x, x].map((x) => ({ ring, text, size, x, halfWidth }));
  });
}

/** A hole's true radius, or more if that would be too small to see. */
function holeRadius(
  { target: { radii, projectileRadius }, card }: Shooting,
  scale: number,
): number {
  const roomy = radii.map((radius, ring) => {
    const areaEach = (radius ** 2 - (radii[ring - 1] ?? 0) ** 2) / card[ring]!;
    return card[ring] ? scale * Math.sqrt(DOT_COVER * areaEach) : Infinity;
  });
  return Math.max(Math.min(DOT_RADIUS.max, ...roomy), DOT_RADIUS.min, projectileRadius * scale);
}

/** One path, so that holes which overlap make one even patch. */
function shadeHoles(holes: readonly Hole[], radius: number, { fill }: Paint): string {
  const [r, across] = [radius, 2 * radius].map(formatNumber);
  const arcs = `a${r} ${r} 0 0 0 ${across} 0a${r} ${r} 0 0 0 -${across} 0z`;
  const d = holes.map(({ x, y }) => `M${formatNumber(x - radius)} ${formatNumber(y)}${arcs}`);
  const shade = fill === palette.yellow ? "#ffffff" : "#8f959e";
  return tag("path", { d: d.join(""), fill: shade, "fill-opacity": 0.42 });
}

/** Dots that are dark on a light ring and light on a dark one. */
function drawDots(holes: readonly Hole[], radius: number, paintAt: (hole: Hole) => Paint): string {
  const circles = holes.map((hole) => {
    const { fill, ink } = paintAt(hole);
    return tag("circle", { cx: hole.x, cy: hole.y, r: radius, fill: ink, stroke: fill });
  });
  return tag("g", { "stroke-width": radius / 5 }, ...circles);
}

/** The whole face in small, faded outside the part that is enlarged. */
function drawLocator(target: Target, { last, room }: View): string {
  const { radii } = target;
  const scale = LOCATOR_RADIUS / radii.at(-1)!;
  const shown = radii[last]! * scale;
  const corner = room - LOCATOR_RADIUS;
  return tag(
    "g",
    { transform: `translate(${-corner} ${corner})` },
    tag("g", { opacity: 0.4 }, drawRings(target, radii.length - 1, scale, 0.4)),
    drawRings(target, last, scale, 0.25),
    tag("circle", { r: shown, fill: "none", stroke: palette.ink }),
  );
}

/** A face with its group, about the origin. */
export function drawFace(shooting: Shooting, view: View): string {
  const { target } = shooting;
  const { last, scale, isEnlarged, hasShadedHoles } = view;
  const paints = paintsOf(target);
  const paintAt = ({ x, y }: Hole) =>
    paints[target.radii.findIndex((radius) => Math.hypot(x, y) <= radius * scale)] ?? OFF_FACE;
  const radius = holeRadius(shooting, scale);
  const dot = hasShadedHoles ? CENTER_DOT_RADIUS : radius;

  const labels = labelsOf(target, view);
  const isOnLabel = ({ x, y }: Hole) =>
    Math.abs(y) < LABEL_SIZE.max / 2 + dot &&
    labels.some((label) => Math.abs(x - label.x) < label.halfWidth + dot + 1);
  const holes = illustrativeGroup(shooting, { scale, dot, isOnLabel });
  const lettering = labels.map(({ ring, text, size, x }) =>
    textTag(text, { x, y: 0.36 * size, "font-size": size, fill: paints[ring]!.ink }),
  );
  return [
    drawRings(target, last, scale, 0.9),
    isEnlarged ? drawLocator(target, view) : "",
    hasShadedHoles ? shadeHoles(holes, radius, paints[0]!) : "",
    drawDots(holes, dot, paintAt),
    tag("g", { "text-anchor": "middle" }, ...lettering),
  ].join("");
}
