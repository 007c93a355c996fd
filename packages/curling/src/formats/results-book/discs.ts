// Finds one colour's stones among a diagram's pixels. A stone is a disc that is mostly of its colour
// and has an edge nearly all round. So a cross on it does no harm, a hollow ring is none, stones that
// touch are two, and paint of the same colour is not taken for one.
import { total } from "@games/internal";
import type { ByTeam, Point, Team } from "../../types";

export const MARK = { other: 0, ink: 1, red: 2, yellow: 3 };

/** A mark for each pixel, in rows. */
export interface Mask {
  readonly width: number;
  readonly marks: Uint8Array;
  /** The indices of the pixels of each team's colour. */
  readonly pixels: ByTeam<readonly number[]>;
}

/** In pixels. */
export interface Disc extends Point {
  /** The share of it, within a thin outline, that is ink. */
  readonly ink: number;
}

const LEAST = { fill: 0.5, edge: 0.65, outline: 0.9 };
// In the stone's radius. Statisticians let stones overlap, by a third of their width at worst.
const SIZES = { inside: 0.8, outline: 0.87, edgeFrom: 0.78, edgeTo: 1.12, apart: 1.15 };
/** More than a team has, with the small ones. */
const MOST_STONES = 10;
/** Past so many, it is no picture of an end. */
const MOST_DISCS = 16;
const DIRECTIONS = 32;

/** The steps from a pixel to those within a radius of it. */
function disc(radius: number, width: number): number[] {
  const steps: number[] = [];
  const reach = Math.floor(radius);
  for (let y = -reach; y <= reach; y++)
    for (let x = -reach; x <= reach; x++) if (Math.hypot(x, y) <= radius) steps.push(y * width + x);
  return steps;
}

/** For each direction, the steps to the pixels in which a stone's edge may lie. */
function spokes(radius: number, width: number): number[][] {
  return Array.from({ length: DIRECTIONS }, (_, at) => {
    const angle = (2 * Math.PI * (at + 0.5)) / DIRECTIONS;
    const steps = new Set<number>();
    for (let far = SIZES.edgeFrom * radius; far <= SIZES.edgeTo * radius; far += 0.25)
      steps.add(Math.round(far * Math.sin(angle)) * width + Math.round(far * Math.cos(angle)));
    return [...steps];
  });
}

/**
 * Counts each pixel into the discs around it, and gives the centres of those that get `least`. A
 * disc is a few runs of steps, so only where each starts and stops is noted, and then summed.
 */
function spread(
  pixels: readonly number[],
  steps: readonly number[],
  fills: Int16Array,
  least: number,
) {
  const starts = steps.filter((step, at) => steps[at - 1] !== step - 1);
  const stops = steps.filter((step, at) => steps[at + 1] !== step + 1);
  for (let run = 0; run < starts.length; run++) {
    const [start, stop] = [starts[run]!, stops[run]! + 1];
    for (const pixel of pixels) {
      if (pixel + start < fills.length) fills[Math.max(0, pixel + start)]!++;
      if (pixel + stop < fills.length) fills[Math.max(0, pixel + stop)]!--;
    }
  }
  const filled: number[] = [];
  for (let at = 0, fill = 0; at < fills.length; at++) {
    fill += fills[at]!;
    fills[at] = fill;
    if (fill >= least) filled.push(at);
  }
  return filled;
}

/** Whether a mark is found, or with `isFound` false any other, in at least a share of the directions. */
function hasEdge(
  at: number,
  marks: Uint8Array,
  edge: readonly number[][],
  { mark, isFound, share }: { mark: number; isFound: boolean; share: number },
): boolean {
  let spare = DIRECTIONS * (1 - share);
  for (const steps of edge) {
    let step = 0;
    while (step < steps.length && (marks[at + steps[step]!] === mark) !== isFound) step++;
    if (step === steps.length && --spare < 0) return false;
  }
  return true;
}

/** A team's discs of this radius. */
export function findDiscs({ width, marks, pixels }: Mask, team: Team, radius: number): Disc[] {
  const [inside, whole] = [disc(SIZES.inside * radius, width), disc(radius, width)];
  const edge = spokes(radius, width);
  const pointAt = (at: number) => ({ x: at % width, y: Math.floor(at / width) });

  function discNear(at: number): Disc {
    const own = whole.filter((step) => marks[at + step] === MARK[team]);
    const points = own.map((step) => pointAt(at + step));
    const mean = (axis: "x" | "y") => total(points.map((point) => point[axis])) / points.length;
    const [x, y] = [mean("x"), mean("y")];
    const within = whole.filter((step) => {
      const point = pointAt(at + step);
      return Math.hypot(point.x - x, point.y - y) <= SIZES.outline * radius;
    });
    const ink = within.filter((step) => marks[at + step] === MARK.ink).length / within.length;
    return { x, y, ink };
  }

  // Where a ring has the stones' colour, its corners would pass for them but for their outlines.
  const isPaint = pixels[team].length > MOST_STONES * whole.length;
  const rim = isPaint
    ? { mark: MARK.ink, isFound: true, share: LEAST.outline }
    : { mark: MARK[team], isFound: false, share: LEAST.edge };
  const fills = new Int16Array(marks.length);
  const filled = spread(pixels[team], inside, fills, Math.ceil(LEAST.fill * inside.length));
  const found: Disc[] = [];
  const edged = filled.filter((at) => hasEdge(at, marks, edge, rim));
  for (const at of edged.sort((a, b) => fills[b]! - fills[a]!)) {
    const { x, y } = pointAt(at);
    const isApart = (other: Point) =>
      (other.x - x) ** 2 + (other.y - y) ** 2 >= (SIZES.apart * radius) ** 2;
    if (found.every(isApart) && found.push(discNear(at)) > MOST_DISCS) break;
  }
  return found;
}

/** How many separate patches of at least so many pixels lie among some, in rows of a width. */
export function countPatches(pixels: readonly number[], width: number, least: number): number {
  const unseen = new Set(pixels);
  const around = disc(Math.SQRT2, width);
  let patches = 0;
  for (const start of unseen) {
    const patch = [start];
    unseen.delete(start);
    for (const at of patch)
      for (const step of around) if (unseen.delete(at + step)) patch.push(at + step);
    if (patch.length >= least) patches++;
  }
  return patches;
}
