import { Random } from "@games/internal";
import type { Target } from "../targets/target";
import type { Scorecard } from "../types";

/** Misses are drawn within this share of the face's radius beyond its edge. */
export const MISS_MARGIN = 0.09;
const TRIES = 8;
/** With more holes than this in a ring, they cannot be told apart anyway. */
const CROWD = 200;

export interface Hole {
  readonly x: number;
  readonly y: number;
}

/** What is drawn on a face. */
export interface Shooting {
  readonly target: Target;
  readonly card: Scorecard;
  readonly sigma: number;
  readonly seed: number;
}

/** What the holes must fit in with. */
interface Canvas {
  /** Units of the picture for each unit of the face. */
  readonly scale: number;
  /** The radius of a hole as drawn. */
  readonly radius: number;
  isOnLabel(hole: Hole): boolean;
}

/** A distance from the centre between two limits, as the spread would give it. */
function drawDistance(low: number, high: number, sigma: number, share: number): number {
  const [inner, outer] = [(low / sigma) ** 2, (high / sigma) ** 2];
  return sigma * Math.sqrt(inner - Math.log1p(share * Math.expm1(inner - outer)));
}

/**
 * Where the centre of a hole that is drawn with `radius` may lie, so that it scores a column and
 * plainly looks as if it does: clear of the line inside it, and of the one outside if there is room.
 */
function bandOf({ radii, projectileRadius, hasX }: Target, column: number, radius: number) {
  const edge = radii.at(-1)!;
  const isCenter = column <= (hasX ? 0 : 1);
  const scoresFrom = isCenter ? 0 : radii[column - 1]! + projectileRadius;
  const line = radii[column] ?? edge * (1 + MISS_MARGIN) + 2 * radius;
  const scoresTo = line + projectileRadius;
  const margin = 0.1 * (scoresTo - scoresFrom);
  const clear = isCenter ? 0 : radii[column - 1]! + 1.35 * radius;
  const low = isCenter ? 0 : Math.min(Math.max(clear, scoresFrom + margin), scoresTo - 5 * margin);
  return { low, high: Math.min(Math.max(line - radius, low + 4 * margin), scoresTo - margin) };
}

/** Holes that score a card, in the picture's units, spread as `sigma` would spread them. */
export function illustrativeGroup(
  { target, card, sigma, seed }: Shooting,
  { scale, radius, isOnLabel }: Canvas,
): Hole[] {
  const random = new Random(seed);
  const holes: Hole[] = [];
  for (const [column, hits] of card.entries()) {
    const { low, high } = bandOf(target, column, radius / scale);
    const firstOfColumn = holes.length;
    const isFree = (hole: Hole) =>
      holes.length - firstOfColumn > CROWD ||
      holes.slice(-CROWD).every(({ x, y }) => Math.hypot(x - hole.x, y - hole.y) > 2 * radius);
    for (let shot = 0; shot < hits; shot++) {
      // A few tries at a free spot keep holes from hiding the labels, and most from hiding others.
      for (let tries = 1; ; tries++) {
        const distance = scale * drawDistance(low, high, sigma, random.next());
        const angle = 2 * Math.PI * random.next();
        const hole = { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
        if (tries < 2 * TRIES && (isOnLabel(hole) || (tries < TRIES && !isFree(hole)))) continue;
        holes.push(hole);
        break;
      }
    }
  }
  return holes;
}
