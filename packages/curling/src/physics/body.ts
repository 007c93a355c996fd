import { Corridor } from "./corridor";
import { CELL, type Curves, interpolate, MARKS_PER_ROOT, REST_MARK, STRAIGHT } from "./curves";
import { mostSideways, timeToStop } from "./model";

// Anything slower stops within two microns.
const SLOWEST = 0.001;

/** A stretch of a path: the tabulated curve, mirrored, turned by (cos, sin) and shifted. */
class Leg {
  /** 1 to curl anticlockwise, −1 clockwise, and 0 to run straight. */
  curl = 0;
  cos = 0;
  sin = 0;
  stopX = 0;
  stopY = 0;
}

/** A position and a velocity at a time. */
class Moment {
  time = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
}

/**
 * A stone in a simulation. Once launched it knows its whole free path, which curls until the spin
 * is used up and then runs straight, and `seek` puts it anywhere on that path in constant time.
 */
export class Body {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Its place in the caller's list of stones. */
  index = 0;
  isMoving = false;
  hasMoved = false;
  launchTime = 0;
  /** When it comes to rest, if nothing is in its way. */
  restTime = 0;
  restX = 0;
  restY = 0;
  /** An upper bound on its acceleration across its path. */
  sideways = 0;

  // What lies ahead of it, kept by the rink.
  /** When it stops or goes out of play, whichever is first. */
  endTime = 0;
  endX = 0;
  endY = 0;
  /** Everything that it can touch until then lies near this. */
  readonly corridor = new Corridor();
  /** When its next event is due: a contact with `partner` or, without one, its end. */
  due = 0;
  partner: Body | undefined = undefined;

  /** When the curve's own clock runs out, a moment after `restTime`. */
  private stopTime = 0;
  /** The mark at which its spin is used up. */
  private straightMark = 0;
  /** Its spin at any mark is the table's `spinToLose` less this. */
  private spinOffset = 0;
  /** Its state at the latest event, which every search starts from. */
  private readonly saved = new Moment();
  private readonly curling = new Leg();
  private readonly straight = new Leg();

  constructor(
    private readonly curves: Curves,
    // Its own bit in the rink's sets.
    readonly bit: number,
  ) {}

  place(index: number, x: number, y: number): void {
    this.index = index;
    this.x = x;
    this.y = y;
    this.vx = this.vy = 0;
    this.isMoving = this.hasMoved = false;
  }

  expect(partner: Body, time: number): void {
    this.partner = partner;
    this.due = time;
  }

  halt(): void {
    this.x = this.endX;
    this.y = this.endY;
    this.vx = this.vy = 0;
    this.isMoving = false;
  }

  /** Starts a new path from its present position and velocity. */
  launch(time: number, spin: number): void {
    const speed = Math.sqrt(this.vx * this.vx + this.vy * this.vy);
    this.launchTime = time;
    this.hasMoved = true;
    this.isMoving = speed > SLOWEST;
    if (!this.isMoving) {
      this.vx = this.vy = 0;
      return;
    }
    this.save(time);
    const seconds = timeToStop(speed);
    const mark = Math.sqrt(seconds) * MARKS_PER_ROOT;
    this.stopTime = time + seconds;
    this.restTime = this.stopTime - (REST_MARK * REST_MARK) / (MARKS_PER_ROOT * MARKS_PER_ROOT);
    this.sideways = spin === 0 ? 0 : mostSideways(speed);
    const { spinToLose, markOfSpin, entriesPerSpin } = this.curves;
    const { curling, straight } = this;
    if (spin === 0) {
      this.straightMark = Number.POSITIVE_INFINITY;
      this.fit(straight, mark);
      return;
    }
    curling.curl = spin > 0 ? 1 : -1;
    this.fit(curling, mark);
    this.straightMark = 0;
    this.spinOffset = interpolate(spinToLose, mark) - Math.abs(spin);
    if (this.spinOffset <= 0) return;
    this.straightMark = Math.min(interpolate(markOfSpin, this.spinOffset * entriesPerSpin), mark);
    this.follow(curling, this.straightMark);
    this.fit(straight, this.straightMark);
    this.seekEvent(time);
  }

  /** Sets the position and velocity to those at a time on the present path. */
  seek(time: number): void {
    const mark = this.markAt(time);
    this.follow(mark > this.straightMark ? this.curling : this.straight, mark);
  }

  /** Like `seek`, for a time that is asked for again and again. */
  seekEvent(time: number): void {
    const { saved } = this;
    if (time === saved.time) {
      this.x = saved.x;
      this.y = saved.y;
      this.vx = saved.vx;
      this.vy = saved.vy;
    } else {
      this.seek(time);
      this.save(time);
    }
  }

  /**
   * A steady acceleration that would take it at least as far off its present course as friction
   * and curl will. Friction grows as a stone slows, so its mean until the stop is such a bound.
   */
  mostAcceleration(time: number): number {
    const speed = Math.sqrt(this.vx * this.vx + this.vy * this.vy);
    return speed / (this.stopTime - time) + this.sideways;
  }

  spinAt(time: number): number {
    if (!this.isMoving || this.sideways === 0) return 0;
    const left = interpolate(this.curves.spinToLose, this.markAt(time)) - this.spinOffset;
    return left > 0 ? left * this.curling.curl : 0;
  }

  private save(time: number): void {
    const { saved } = this;
    saved.time = time;
    saved.x = this.x;
    saved.y = this.y;
    saved.vx = this.vx;
    saved.vy = this.vy;
  }

  private markAt(time: number): number {
    return time < this.restTime ? Math.sqrt(this.stopTime - time) * MARKS_PER_ROOT : REST_MARK;
  }

  private follow(leg: Leg, mark: number): void {
    const { shape } = this.curves;
    const { curl, cos, sin } = leg;
    const cell = mark | 0;
    const f = mark - cell;
    const at = cell * CELL + (curl === 0 ? STRAIGHT : 0);
    const x1 = shape[at + 1]!;
    const x2 = shape[at + 2]!;
    const x3 = shape[at + 3]!;
    const y1 = shape[at + 5]!;
    const y2 = shape[at + 6]!;
    const y3 = shape[at + 7]!;
    const x = shape[at]! + f * (x1 + f * (x2 + f * x3));
    const y = (shape[at + 4]! + f * (y1 + f * (y2 + f * y3))) * curl;
    const marksPerSecond = (-0.5 * MARKS_PER_ROOT * MARKS_PER_ROOT) / mark;
    const vx = (x1 + f * (2 * x2 + 3 * f * x3)) * marksPerSecond;
    const vy = (y1 + f * (2 * y2 + 3 * f * y3)) * marksPerSecond * curl;
    this.x = leg.stopX + cos * x - sin * y;
    this.y = leg.stopY + sin * x + cos * y;
    this.vx = cos * vx - sin * vy;
    this.vy = sin * vx + cos * vy;
  }

  /** Turns and shifts a leg so that it has the present state at a mark, and ends the path. */
  private fit(leg: Leg, mark: number): void {
    const { x, y, vx, vy } = this;
    leg.cos = 1;
    leg.sin = leg.stopX = leg.stopY = 0;
    this.follow(leg, mark);
    // A complex quotient, so that the velocity is met exactly and rounding adds no energy.
    const scale = 1 / (this.vx * this.vx + this.vy * this.vy);
    const cos = (vx * this.vx + vy * this.vy) * scale;
    const sin = (vy * this.vx - vx * this.vy) * scale;
    leg.cos = cos;
    leg.sin = sin;
    this.restX = leg.stopX = x - (cos * this.x - sin * this.y);
    this.restY = leg.stopY = y - (sin * this.x + cos * this.y);
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
  }
}
