// When a stone will next meet a line or another stone. Each search is conservative advancement:
// it leaps as far as the gap, the closing speed and a bound on acceleration prove to be safe, so
// it cannot step over a contact, and it closes in on one as fast as Newton's method.
import { STONE_RADIUS } from "../sheet";
import type { Body } from "./body";
import { roomToBack, roomToSide } from "./lines";

const TOUCHING = 1e-7;
// Stones that close more slowly only lean on each other. Without a floor they would tap for ever.
const LEANING = 2e-5;
// A leap to a line of fewer seconds than this lands within 0.02 mm of it.
const LAST_LEAP = 0.01;
// How far short of the first stone the thrown one's leap down the ice may end, in metres.
const NEAR_ENOUGH = 1;

/** The soonest that a gap can close. */
function safeTime(gap: number, closing: number, acceleration: number): number {
  return (2 * gap) / (closing + Math.sqrt(closing * closing + 2 * acceleration * gap));
}

/** The farthest that a path strays from its chord over so many seconds. */
export function bulge(body: Body, seconds: number): number {
  return 0.125 * body.sideways * seconds * seconds;
}

/** Friction only delays reaching a line, so curl alone bounds the acceleration. */
function timeToLine(room: number, closing: number, sideways: number): number {
  return room > 0 ? safeTime(room, Math.max(closing, 0), sideways) : 0;
}

function timeToBack(body: Body): number {
  return timeToLine(roomToBack(body.y), body.vy, body.sideways);
}

function timeToSide({ x, vx, sideways }: Body): number {
  const near = roomToSide(x);
  const outward = x < 0 ? -vx : vx;
  const toNear = timeToLine(near, outward, sideways);
  return outward > 0
    ? toNear
    : Math.min(toNear, timeToLine(near + 2 * Math.abs(x), -outward, sideways));
}

/** Sets when and where a stone that has just been launched stops or goes out of play. */
export function forecastEnd(body: Body): void {
  const { x, y, restX, restY, restTime } = body;
  let time = body.launchTime;
  body.endTime = restTime;
  body.endX = restX;
  body.endY = restY;
  const stray = bulge(body, restTime - time);
  const maySide = roomToSide(x) <= stray || roomToSide(restX) <= stray;
  const mayBack = roomToBack(y) <= stray || roomToBack(restY) <= stray;
  if (!maySide && !mayBack) return;
  for (;;) {
    const leap = Math.min(
      maySide ? timeToSide(body) : restTime,
      mayBack ? timeToBack(body) : restTime,
    );
    time += leap;
    if (time >= restTime) return;
    if (leap < LAST_LEAP) {
      body.endTime = time;
      body.endX = body.x + leap * body.vx;
      body.endY = body.y + leap * body.vy;
      return;
    }
    body.seek(time);
  }
}

/** A time at which the thrown stone is near, but still short of, `y`. It is left there. */
export function approach(body: Body, y: number): number {
  let time = 0;
  body.seekEvent(time);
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
  if (horizon <= now) return;
  body.seekEvent(now);
  if (isMoving) other.seekEvent(now);
  for (let time = now; ; ) {
    const dx = other.x - body.x;
    const dy = other.y - body.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const gap = distance - 2 * STONE_RADIUS;
    const closing = ((body.vx - other.vx) * dx + (body.vy - other.vy) * dy) / distance;
    // Friction cannot speed a stone toward one at rest, but it can slow it as it leaves.
    let acceleration = !isMoving && closing > 0 ? body.sideways : body.mostAcceleration(time);
    if (isMoving) acceleration += other.mostAcceleration(time);
    if (gap > TOUCHING) {
      time += safeTime(gap, closing, acceleration);
    } else if (closing > LEANING) {
      body.due = time;
      body.partner = other;
      return;
    } else {
      time += Math.max(LEANING, -2 * closing) / acceleration;
    }
    if (!(time < horizon)) return;
    body.seek(time);
    if (isMoving) other.seek(time);
  }
}
