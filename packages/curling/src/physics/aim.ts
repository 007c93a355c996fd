import { checkOneOf, checkOptions, InputError } from "@games/internal";
import { checkPoint } from "../rules/check-stones";
import { isPastHogLine, isWithinLines } from "../rules/lines";
import { FAR_HOG_LINE, HALF_WIDTH, RELEASE_Y } from "../sheet";
import { TEAMS } from "../teams";
import type { Point, Shot, Team, Turn } from "../types";
import { formatPoint } from "../words";
import type { Body } from "./body";
import { checkSpeed, TURNS } from "./check-throw";
import { findEnd } from "./events";
import { release, sharedRink } from "./rink";

/**
 * The weights that curlers call, in metres a second. The first three would stop at the back line,
 * the hack and the back board; the others cross from hog line to hog line in 10, 9 and 7 seconds.
 */
export const WEIGHTS = {
  "back-line": 2.457,
  hack: 2.51,
  board: 2.561,
  control: 2.8,
  normal: 3,
  peel: 3.55,
} as const satisfies Record<Weight, number>;

/** A weight as curlers call it. */
export type Weight = "back-line" | "hack" | "board" | "control" | "normal" | "peel";

/** Options of `aim`. Without `speed` or `weight`, the stone stops at the target. */
export interface AimOptions {
  /** `ccw` by default. */
  readonly turn?: Turn | undefined;
  /** Who throws; red by default. */
  readonly team?: Team | undefined;
  /** Pass through the target, released at so many metres a second. */
  readonly speed?: number | undefined;
  /** Pass through the target at a named weight. */
  readonly weight?: Weight | undefined;
}

const CLOSE_ENOUGH = 1e-9;
// In metres of length, which move the broom by under a millimetre.
const SLIDE_WITHIN = 0.01;
const MOST_ROUNDS = 60;

function distanceFromRelease(x: number, y: number): number {
  return Math.sqrt(x * x + (y - RELEASE_Y) * (y - RELEASE_Y));
}

function bearing(x: number, y: number): number {
  return Math.atan2(x, y - RELEASE_Y);
}

/** Turning a delivery turns its whole path, so the distance alone settles the speed. */
export function speedToStopAt({ x, y }: Point, within = CLOSE_ENOUGH): number {
  const { probe } = sharedRink();
  const distance = distanceFromRelease(x, y);
  let speed = 2.4;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    release(probe, 0, { speed, angle: 0, turn: "cw" });
    const run = distanceFromRelease(probe.restX, probe.restY);
    if (Math.abs(run - distance) < within) break;
    // The run grows as about the 2.15th power of the speed.
    speed *= (distance / run) ** (1 / 2.15);
  }
  return speed;
}

/** Brings a released body to a distance from the hack, or to rest if it stops short, and says when. */
function runTo(probe: Body, distance: number, within = CLOSE_ENOUGH): number {
  let time = 0;
  for (let round = 0; round < MOST_ROUNDS && time < probe.restTime; round++) {
    const short = distance - distanceFromRelease(probe.x, probe.y);
    if (short < within) break;
    time += short / Math.sqrt(probe.vx * probe.vx + probe.vy * probe.vy);
    probe.seek(time);
  }
  return time;
}

/** The angle that takes a stone through a point, or toward it if the stone is too slow. */
export function angleThrough(
  { x, y }: Point,
  speed: number,
  turn: Turn,
  within = CLOSE_ENOUGH,
): number {
  const { probe } = sharedRink();
  release(probe, 0, { speed, angle: 0, turn });
  const distance = distanceFromRelease(x, y);
  if (distanceFromRelease(probe.restX, probe.restY) < distance + within)
    return bearing(x, y) - bearing(probe.restX, probe.restY);
  runTo(probe, distance, within);
  return bearing(x, y) - bearing(probe.x, probe.y);
}

/**
 * Where the broom is held at a depth `y`. The model's stone curls from the hack, but a player slides
 * straight to the hog line, so the line that counts is the one on which the stone crosses it.
 */
export function broomLine(y: number, shot: Shot): number {
  const { probe } = sharedRink();
  release(probe, 0, shot);
  runTo(probe, FAR_HOG_LINE - RELEASE_Y, SLIDE_WITHIN);
  return probe.x + (y - probe.y) * (probe.vy > 0 ? probe.vx / probe.vy : 0);
}

function speedOf({ speed, weight }: AimOptions): number | undefined {
  if (weight === undefined) return speed === undefined ? undefined : checkSpeed(speed);
  if (speed === undefined)
    return WEIGHTS[checkOneOf(weight, "weight", Object.keys(WEIGHTS) as Weight[])];
  throw new InputError("conflicting-options", "give a speed or a weight, not both", {
    field: "weight",
  });
}

function refuse(target: Point, why: string): never {
  const reason = `cannot reach ${formatPoint(target)}: ${why}`;
  throw new InputError("out-of-reach", reason, { field: "target" });
}

/**
 * The shot that stops at a point on open ice or, given a speed or a weight, passes through it.
 *
 * @param target The point in metres from the pin.
 * @param options The team and the turn, and a `weight` or `speed` to pass through the point.
 * @example
 * const draw = aim({ x: 0, y: 0 }, { turn: "cw" });
 * countStones(simulate([], draw).stones); // => [1, 0]
 */
export function aim(target: Point, options: AimOptions = {}): Shot {
  const { x, y } = checkPoint(target, "target");
  const { team = "red", turn = "ccw" } = checkOptions(options, "options", [
    "team",
    "turn",
    "speed",
    "weight",
  ]);
  checkOneOf(team, "team", TEAMS);
  checkOneOf(turn, "turn", TURNS);
  const given = speedOf(options);
  if (!isWithinLines(x, y) || y < RELEASE_Y + 1)
    refuse(target, "it is out of play; expected metres from the pin");
  if (!given && !isPastHogLine(y)) refuse(target, "a stone must stop wholly past the hog line");

  const needed = speedToStopAt(target);
  const speed = given ?? needed;
  if (speed < needed)
    refuse(target, `a speed of ${speed} stops short; it takes ${needed.toFixed(4)}`);
  const shot = { team, speed, angle: angleThrough(target, speed, turn), turn };

  const { probe } = sharedRink();
  release(probe, 0, shot);
  const arrival = Math.min(runTo(probe, distanceFromRelease(x, y)), probe.restTime);
  probe.seek(0);
  findEnd(probe, HALF_WIDTH);
  if (probe.endTime < arrival)
    refuse(target, "the stone touches a side line on the way; try the other turn");
  return shot;
}
