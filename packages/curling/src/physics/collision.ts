import { STONE_RADIUS } from "../sheet";
import type { Body } from "./body";
import { CONTACT_FRICTION } from "./model";

/**
 * An elastic contact with friction between equal, uniform discs, which launches both anew. They
 * must have been brought to `time`. Returns the speed at which they met.
 */
export function collide(a: Body, b: Body, time: number): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const inverse = 1 / Math.sqrt(dx * dx + dy * dy);
  const nx = dx * inverse;
  const ny = dy * inverse;
  const spinA = a.spinAt(time);
  const spinB = b.spinAt(time);
  const normal = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
  const slip = (a.vy - b.vy) * nx - (a.vx - b.vx) * ny + STONE_RADIUS * (spinA + spinB);
  const grip = CONTACT_FRICTION * normal;
  const tangent = Math.max(-grip, Math.min(grip, slip / 6));
  const impulseX = normal * nx - tangent * ny;
  const impulseY = normal * ny + tangent * nx;
  const twist = (2 * tangent) / STONE_RADIUS;
  a.vx -= impulseX;
  a.vy -= impulseY;
  b.vx += impulseX;
  b.vy += impulseY;
  a.launch(time, spinA - twist);
  b.launch(time, spinB - twist);
  return normal;
}
