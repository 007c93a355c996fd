// When a stone will next meet a line or another stone. Each search is conservative advancement:
// it leaps as far as the gap, the closing speed and a bound on acceleration prove to be safe, so
// it cannot step over a contact, and it closes in on one as fast as Newton's method.
import { STONE_RADIUS } from "../sheet";
import type { Body } from "./body";
import { roomToBack, roomToSide } from "./lines";
import { MOST_ACCELERATION } from "./model";

const TOUCHING = 1e-7;
// Stones that close more slowly only lean on each other. Without a floor they would tap for ever.
const LEANING = 2e-5;
// How precisely a stone's exit is placed, and the thrown stone's first leap, in metres.
const ON_THE_LINE = 1e-6;
const NEAR_ENOUGH = 1;

/** The soonest that a gap can close. */
function safeTime(gap: number, closing: number, acceleration: number): number {
  return (2 * gap) / (closing + Math.sqrt(closing * closing + 2 * acceleration * gap));
}

/** The farthest that a path strays from its chord over so many seconds. */
export function bulge(body: Body, seconds: number): number {
  return 0.125 * body.sideways * seconds * seconds;
}

/** Sets when and where a stone that has just been launched stops or goes out of play. */
export function forecastEnd(body: Body): void {
  const { x, y, restX, restY, restTime, sideways } = body;
  let time = body.launchTime;
  body.endTime = restTime;
  body.endX = restX;
  body.endY = restY;
  const stray = bulge(body, restTime - time);
  const maySide = roomToSide(x) <= stray || roomToSide(restX) <= stray;
  const mayBack = roomToBack(y) <= stray || roomToBack(restY) <= stray;
  if (!maySide && !mayBack) return;
  for (;;) {
    const side = roomToSide(body.x);
    const back = roomToBack(body.y);
    if (side < ON_THE_LINE || back < ON_THE_LINE) break;
    // Friction only delays reaching a line, so curl alone bounds the acceleration.
    let leap = mayBack ? safeTime(back, Math.max(body.vy, 0), sideways) : restTime;
    if (maySide) {
      const outward = body.x < 0 ? -body.vx : body.vx;
      const farSide = side + 2 * Math.abs(body.x);
      leap = Math.min(leap, safeTime(side, Math.max(outward, 0), sideways));
      leap = Math.min(leap, safeTime(farSide, Math.max(-outward, 0), sideways));
    }
    time += leap;
    if (time >= restTime) return;
    body.seek(time);
  }
  body.endTime = time;
  body.endX = body.x;
  body.endY = body.y;
}

/** A time at which the thrown stone is near, but still short of, `y`. It is left there. */
export function approach(body: Body, y: number): number {
  let time = 0;
  body.seek(time);
  while (y - body.y > NEAR_ENOUGH && time < body.endTime) {
    time += (y - body.y) / Math.sqrt(body.vx * body.vx + body.vy * body.vy);
    body.seek(time);
  }
  return Math.min(time, body.endTime);
}

/** Makes `other` the partner of a moving stone if they meet before the event that is now due. */
export function forecastContact(body: Body, other: Body, now: number): void {
  const { isMoving } = other;
  const horizon = isMoving ? Math.min(body.due, other.endTime) : body.due;
  let time = now;
  while (time < horizon) {
    body.seek(time);
    if (isMoving) other.seek(time);
    const dx = other.x - body.x;
    const dy = other.y - body.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const gap = distance - 2 * STONE_RADIUS;
    const closing = ((body.vx - other.vx) * dx + (body.vy - other.vy) * dy) / distance;
    // Friction cannot speed a stone toward one at rest, but it can slow it as it leaves.
    const alone = closing > 0 ? body.sideways : MOST_ACCELERATION;
    const acceleration = isMoving ? 2 * MOST_ACCELERATION : alone;
    if (gap > TOUCHING) {
      time += safeTime(gap, closing, acceleration);
    } else if (closing > LEANING) {
      body.due = time;
      body.partner = other;
      return;
    } else {
      time += Math.max(LEANING, -2 * closing) / acceleration;
    }
  }
}
