import { isPastHogLine, isWithinLines } from "../rules/lines";
import type { FullRules } from "../rules/local-rules";
import { HALF_WIDTH, RELEASE_Y, STONE_RADIUS, STONES_PER_TEAM } from "../sheet";
import type { Shot, Stone, Stones } from "../types";
import { Body } from "./body";
import { collide } from "./collision";
import { tabulateCurves } from "./curves";
import { approach, bulge, findContact, findEnd } from "./events";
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

function layCorridor(body: Body, now: number): void {
  body.seekEvent(now);
  body.corridor.lay(body, bulge(body, body.endTime - now));
}

// A set of bodies is a number with the `bit` of each.
const first = (set: number) => 31 - Math.clz32(set & -set);
const rest = (set: number) => set & (set - 1);

/**
 * The event-driven simulator. Each moving stone holds its next event (a contact, coming to rest
 * or going out); the earliest is carried out, and only the stones that it concerns look ahead anew.
 */
class Rink {
  /** A body apart from the throw, for working out deliveries. */
  readonly probe: Body;
  /** The first `count` are in use, the thrown stone last. */
  private readonly bodies: Body[];
  private count = 0;
  private inPlay = 0;
  private moving = 0;
  private halfWidth = HALF_WIDTH;
  /** The contacts of the latest throw: a measure of work that is the same on every machine. */
  contacts = 0;
  private observer: Observer | undefined = undefined;

  constructor() {
    const curves = tabulateCurves();
    this.probe = new Body(curves, 0);
    this.bodies = Array.from(
      { length: 2 * STONES_PER_TEAM + 1 },
      (_, slot) => new Body(curves, 1 << slot),
    );
  }

  /** Where a throw leaves the stones, the thrown one last. Its arguments are not checked. */
  play(stones: Stones, shot: Shot, rules: FullRules, observer?: Observer): (Stone | null)[] {
    const after = new Array<Stone | null>(stones.length + 1);
    this.halfWidth = rules.sheetWidth / 2;
    const front = this.setUp(stones, after);
    const thrown = this.bodies[this.count++]!;
    this.observer = observer;
    this.contacts = 0;
    release(thrown, stones.length, shot);
    this.inPlay = 2 * thrown.bit - 1;
    if (thrown.isMoving) {
      this.moving = thrown.bit;
      findEnd(thrown, this.halfWidth);
      // Leaping down the empty ice first leaves a narrow corridor, which rules out most stones.
      const start = this.count > 1 ? approach(thrown, front - 2 * STONE_RADIUS) : 0;
      if (this.count > 1) layCorridor(thrown, start);
      this.lookAhead(thrown, start, 0);
      this.run();
    }

    let hasTouched = false;
    for (let at = 0; at < this.count - 1; at++) {
      const { hasMoved, bit, index, x, y } = this.bodies[at]!;
      if (hasMoved) after[index] = this.inPlay & bit ? { x, y, team: stones[index]!.team } : null;
      hasTouched ||= hasMoved;
    }
    const stays = this.inPlay & thrown.bit && (hasTouched || isPastHogLine(thrown.y));
    after[stones.length] = stays ? { x: thrown.x, y: thrown.y, team: shot.team } : null;
    if (!rules.strictHogLine) return after;
    return after.map((stone) => (stone && isPastHogLine(stone.y) ? stone : null));
  }

  /** Places the stones that are in play, copies them to `after`, and gives the least y. */
  private setUp(stones: Stones, after: (Stone | null)[]): number {
    let front = Number.POSITIVE_INFINITY;
    this.count = 0;
    for (let index = 0; index < stones.length; index++) {
      const stone = stones[index];
      if (stone && isWithinLines(stone.x, stone.y, this.halfWidth)) {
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
    const { bodies } = this;
    while (this.moving !== 0) {
      let next = bodies[first(this.moving)]!;
      for (let set = rest(this.moving); set !== 0; set = rest(set)) {
        const body = bodies[first(set)]!;
        if (body.due < next.due) next = body;
      }
      if (next.partner) this.strike(next, next.partner, next.due);
      else this.finish(next);
    }
  }

  private strike(a: Body, b: Body, time: number): void {
    this.observer?.onPathEnd(a, time);
    a.seekEvent(time);
    if (b.isMoving) {
      this.observer?.onPathEnd(b, time);
      b.seekEvent(time);
    }
    this.contacts++;
    const speed = collide(a, b, time);
    this.observer?.onContact(a, b, time, speed);
    this.survey(a);
    this.survey(b);
    for (let set = this.moving; set !== 0; set = rest(set)) {
      const body = this.bodies[first(set)]!;
      const isStale = body === a || body === b || body.partner === a || body.partner === b;
      // The pair of a and b is looked at once, by b.
      if (isStale) this.lookAhead(body, time, body === a ? this.moving & ~b.bit : this.moving);
    }
    if (!a.isMoving) this.warnOthers(a, time);
    if (!b.isMoving) this.warnOthers(b, time);
  }

  /** Takes note of a stone's new path. */
  private survey(body: Body): void {
    if (body.isMoving) {
      this.moving |= body.bit;
      findEnd(body, this.halfWidth);
      layCorridor(body, body.launchTime);
    } else {
      this.moving &= ~body.bit;
    }
  }

  private finish(body: Body): void {
    this.observer?.onPathEnd(body, body.endTime);
    body.halt();
    this.moving &= ~body.bit;
    if (body.endTime === body.restTime) this.warnOthers(body, body.endTime);
    else this.inPlay &= ~body.bit;
  }

  /** Forecasts between moving stones hold only while both move, so a stop calls for new ones. */
  private warnOthers(stopped: Body, time: number): void {
    for (let set = this.moving; set !== 0; set = rest(set)) {
      const body = this.bodies[first(set)]!;
      if (body.corridor.holds(stopped)) findContact(body, stopped, time);
    }
  }

  /** Finds a moving stone's next event, among the stones at rest and a set of moving ones. */
  private lookAhead(body: Body, now: number, movers: number): void {
    const { bodies } = this;
    const { corridor } = body;
    body.due = body.endTime;
    body.partner = undefined;
    for (let set = this.inPlay & ~this.moving; set !== 0; set = rest(set)) {
      const other = bodies[first(set)]!;
      if (corridor.holds(other)) findContact(body, other, now);
    }
    // Second, since a contact with a stone at rest often cuts these longer searches short.
    for (let set = movers & ~body.bit; set !== 0 && body.due > now; set = rest(set)) {
      const other = bodies[first(set)]!;
      if (corridor.meets(other.corridor)) findContact(body, other, now);
    }
  }
}

let shared: Rink | undefined;

/** One rink serves every call, since a throw runs to its end before another can start. */
export function sharedRink(): Rink {
  shared ??= new Rink();
  return shared;
}
