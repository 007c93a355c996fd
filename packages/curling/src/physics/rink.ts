import { RELEASE_Y, STONE_RADIUS, STONES_PER_TEAM } from "../sheet";
import type { Shot, Stone, Stones } from "../types";
import { Body } from "./body";
import { collide } from "./collision";
import { tabulateCurves } from "./curves";
import { approach, bulge, forecastContact, forecastEnd } from "./forecast";
import { isPastHogLine, isWithinLines } from "./lines";
import { releaseSpin } from "./model";

/** Told of a throw as it unfolds. */
export interface Observer {
  /** A stone's present path ends at this time. The observer may `seek` along it. */
  onPathEnd(body: Body, time: number): void;
  onContact(striker: Body, struck: Body, time: number, speed: number): void;
}

/** Puts a body at the start of a delivery. */
export function release(body: Body, index: number, shot: Omit<Shot, "team">): void {
  body.place(index, 0, RELEASE_Y);
  body.vx = shot.speed * Math.sin(shot.angle);
  body.vy = shot.speed * Math.cos(shot.angle);
  body.launch(0, releaseSpin(shot.turn));
}

/**
 * The event-driven simulator. Each moving stone holds its next event (a contact, coming to rest
 * or going out); the earliest is carried out, and only the stones that it concerns look ahead anew.
 */
export class Rink {
  /** A body apart from the throw, for working out deliveries. */
  readonly probe: Body;
  /** The first `count` are in use, the thrown stone last. */
  private readonly bodies: Body[];
  private count = 0;
  private observer: Observer | undefined = undefined;

  constructor() {
    const curves = tabulateCurves();
    this.probe = new Body(curves);
    this.bodies = Array.from({ length: 2 * STONES_PER_TEAM + 1 }, () => new Body(curves));
  }

  /** Where a throw leaves the stones, the thrown one last. Its arguments are not checked. */
  play(stones: Stones, shot: Shot, observer?: Observer): (Stone | null)[] {
    const after = new Array<Stone | null>(stones.length + 1);
    const front = this.setUp(stones, after);
    const thrown = this.bodies[this.count++]!;
    this.observer = observer;
    release(thrown, stones.length, shot);
    if (thrown.isMoving) {
      forecastEnd(thrown);
      // Leaping down the empty ice first leaves a short chord, which rules out most stones.
      const isAlone = this.count === 1;
      this.lookAhead(thrown, isAlone ? 0 : approach(thrown, front - 2 * STONE_RADIUS));
      this.run();
    }

    let hasTouched = false;
    for (let at = 0; at < this.count - 1; at++) {
      const { hasMoved, isInPlay, index, x, y } = this.bodies[at]!;
      if (hasMoved) after[index] = isInPlay ? { x, y, team: stones[index]!.team } : null;
      hasTouched ||= hasMoved;
    }
    const stays = thrown.isInPlay && (hasTouched || isPastHogLine(thrown.y));
    after[stones.length] = stays ? { x: thrown.x, y: thrown.y, team: shot.team } : null;
    return after;
  }

  /** Places the stones that are in play, copies them to `after`, and gives the least y. */
  private setUp(stones: Stones, after: (Stone | null)[]): number {
    let front = Number.POSITIVE_INFINITY;
    this.count = 0;
    for (let index = 0; index < stones.length; index++) {
      const stone = stones[index];
      if (stone && isWithinLines(stone.x, stone.y)) {
        this.bodies[this.count++]!.place(index, stone.x, stone.y);
        after[index] = stone;
        if (stone.y < front) front = stone.y;
      } else {
        after[index] = null;
      }
    }
    return front;
  }

  private run(): void {
    const { bodies, count } = this;
    for (;;) {
      let next: Body | undefined;
      for (let at = 0; at < count; at++) {
        const body = bodies[at]!;
        if (body.isMoving && (next === undefined || body.due < next.due)) next = body;
      }
      if (next === undefined) return;
      if (next.partner) this.strike(next, next.partner, next.due);
      else this.finish(next);
    }
  }

  private strike(a: Body, b: Body, time: number): void {
    this.observer?.onPathEnd(a, time);
    a.seek(time);
    if (b.isMoving) {
      this.observer?.onPathEnd(b, time);
      b.seek(time);
    }
    const speed = collide(a, b, time);
    this.observer?.onContact(a, b, time, speed);
    if (a.isMoving) forecastEnd(a);
    if (b.isMoving) forecastEnd(b);
    for (let at = 0; at < this.count; at++) {
      const body = this.bodies[at]!;
      const isStale = body === a || body === b || body.partner === a || body.partner === b;
      if (body.isMoving && isStale) this.lookAhead(body, time);
    }
    if (!a.isMoving) this.warnOthers(a, time);
    if (!b.isMoving) this.warnOthers(b, time);
  }

  private finish(body: Body): void {
    this.observer?.onPathEnd(body, body.endTime);
    body.x = body.endX;
    body.y = body.endY;
    body.vx = body.vy = 0;
    body.isMoving = false;
    body.isInPlay = body.endTime === body.restTime;
    if (body.isInPlay) this.warnOthers(body, body.endTime);
  }

  /** Forecasts between moving stones hold only while both move, so a stop calls for new ones. */
  private warnOthers(stopped: Body, time: number): void {
    for (let at = 0; at < this.count; at++) {
      const body = this.bodies[at]!;
      if (body.isMoving) forecastContact(body, stopped, time);
    }
  }

  /** Finds a moving stone's next event. Stones at rest far from its chord are skipped. */
  private lookAhead(body: Body, now: number): void {
    body.due = body.endTime;
    body.partner = undefined;
    const { bodies, count } = this;
    if (count === 1) return;
    body.seek(now);
    const { x, y } = body;
    const chordX = body.endX - x;
    const chordY = body.endY - y;
    const length = Math.sqrt(chordX * chordX + chordY * chordY);
    // Distances along and across the chord are left multiplied by its length.
    const reach = (2 * STONE_RADIUS + bulge(body, body.endTime - now)) * length;
    const far = length * length + reach;
    let othersMoving = 0;
    for (let at = 0; at < count; at++) {
      const other = bodies[at]!;
      if (other.isMoving) {
        if (other !== body) othersMoving |= 1 << at;
        continue;
      }
      const dx = other.x - x;
      const dy = other.y - y;
      if (Math.abs(dx * chordY - dy * chordX) > reach) continue;
      const along = dx * chordX + dy * chordY;
      if (along >= -reach && along <= far && other.isInPlay) forecastContact(body, other, now);
    }
    for (; othersMoving !== 0; othersMoving &= othersMoving - 1) {
      forecastContact(body, bodies[31 - Math.clz32(othersMoving & -othersMoving)]!, now);
    }
  }
}

let shared: Rink | undefined;

/** One rink serves every call, since a throw runs to its end before another can start. */
export function sharedRink(): Rink {
  shared ??= new Rink();
  return shared;
}
