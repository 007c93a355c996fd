// When a stone will next meet a line or another stone. Each search is conservative advancement:
// it leaps as far as the gap, the closing speed and a bound on acceleration prove to be safe, so
// it cannot step over a contact, and it closes in on one as fast as Newton's method.

import { roomToBack, roomToSide } from "../rules/lines";
import type { Body } from "./body";

const TOUCHING = 1e-7;
// Stones that close more slowly only lean on each other. Without a floor they would tap for ever.
const LEANING = 2e-5;
// A leap to a line of fewer seconds than these lands within 0.02 mm of it or, for a stone that goes
// out in any case, within a millimetre.
const LAST_LEAP = { inDoubt: 0.01, doomed: 0.12 };
// Two stones are taken to run straight into each other once that is true within so many metres.
const STRAIGHT_ENOUGH = 4e-6;
const DIAMETER = 0.29;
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

function timeToSide({ x, vx, sideways }: Body, halfWidth: number): number {
  const near = roomToSide(x, halfWidth);
  const outward = x < 0 ? -vx : vx;
  const toNear = timeToLine(near, outward, sideways);
  return outward > 0
    ? toNear
    : Math.min(toNear, timeToLine(near + 2 * Math.abs(x), -outward, sideways));
}

/** Sets when and where a stone that has just been launched stops or goes out of play. */
export function findEnd(body: Body, halfWidth: number): void {
  const { x, y, restX, restY, restTime } = body;
  let time = body.launchTime;
  body.endTime = restTime;
  body.endX = restX;
  body.endY = restY;
  const stray = bulge(body, restTime - time);
  const restToSide = roomToSide(restX, halfWidth);
  const maySide = roomToSide(x, halfWidth) <= stray || restToSide <= stray;
  const mayBack = roomToBack(y) <= stray || roomToBack(restY) <= stray;
  if (!maySide && !mayBack) return;
  const isDoomed = restToSide <= 0 || roomToBack(restY) <= 0;
  const lastLeap = isDoomed ? LAST_LEAP.doomed : LAST_LEAP.inDoubt;
  for (;;) {
    const toBack = mayBack ? timeToLine(roomToBack(body.y), body.vy, body.sideways) : restTime;
    const toSide = maySide ? timeToSide(body, halfWidth) : restTime;
    const leap = Math.min(toSide, toBack);
    time += leap;
    if (time >= restTime) return;
    if (leap < lastLeap) {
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
export function findContact(body: Body, other: Body, now: number): void {
  const { isMoving } = other;
  const horizon = isMoving && other.endTime < body.due ? other.endTime : body.due;
  if (horizon <= now) return;
  body.seekEvent(now);
  if (isMoving) other.seekEvent(now);
  for (let time = now; ; ) {
    const dx = other.x - body.x;
    const dy = other.y - body.y;
    const vx = body.vx - other.vx;
    const vy = body.vy - other.vy;
    const ahead = vx * dx + vy * dy;
    const squared = dx * dx + dy * dy;
    const room = squared - DIAMETER * DIAMETER;
    const depth = ahead * ahead - (vx * vx + vy * vy) * room;
    let acceleration = body.mostAcceleration(time);
    if (isMoving) acceleration += other.mostAcceleration(time);

    if (ahead > 0 && room > 0 && depth > 0) {
      const straight = room / (ahead + Math.sqrt(depth));
      const isNear = 0.5 * acceleration * straight * straight < STRAIGHT_ENOUGH;
      // They must still be closing when they get there, whatever friction does on the way.
      if (isNear && depth > (DIAMETER * (LEANING + 2 * acceleration * straight)) ** 2) {
        if (time + straight < horizon) body.expect(other, time + straight);
        return;
      }
    }
    const distance = Math.sqrt(squared);
    const gap = distance - DIAMETER;
    const closing = ahead / distance;
    // Friction cannot speed a stone toward one at rest, but it can slow it as it leaves.
    if (!isMoving && closing > 0) acceleration = body.sideways;
    if (gap > TOUCHING) {
      time += safeTime(gap, closing, acceleration);
    } else if (closing > LEANING) {
      body.expect(other, time);
      return;
    } else {
      time += Math.max(LEANING, -2 * closing) / acceleration;
    }
    if (!(time < horizon)) return;
    body.seek(time);
    if (isMoving) other.seek(time);
  }
}
