// These checks are on `simulate`'s hot path, so each tries a plain test before it spends time on words.
import { checkNumber, checkObject, checkOneOf, InputError } from "@games/internal";
import { checkStones, MEASURING_ERROR, refuseOverlap } from "../rules/check-stones";
import { STONE_RADIUS } from "../sheet";
import { TEAMS } from "../teams";
import type { Shot, Stones } from "../types";
import { TOP_SPEED } from "./model";

export const TURNS = ["cw", "ccw"] as const;

// Just under a right angle. It also catches most angles that are given in degrees.
const WIDEST_ANGLE = 1.5;

function isShot({ team, speed, angle, turn }: Shot): boolean {
  return (
    (team === "red" || team === "yellow") &&
    (turn === "cw" || turn === "ccw") &&
    typeof speed === "number" &&
    speed > 0 &&
    speed <= TOP_SPEED &&
    typeof angle === "number" &&
    Math.abs(angle) <= WIDEST_ANGLE
  );
}

export function checkSpeed(speed: unknown): number {
  const checked = checkNumber(speed, "speed");
  if (checked > 0 && checked <= TOP_SPEED) return checked;
  const reason = `speed is ${checked}; expected metres a second, above 0 and at most ${TOP_SPEED} (a draw is about 2.4)`;
  throw new InputError("out-of-range", reason, { field: "speed" });
}

export function checkShot(shot: Shot): Shot {
  if (shot && isShot(shot)) return shot;
  checkOneOf(checkObject(shot, "shot").team, "team", TEAMS);
  checkSpeed(shot.speed);
  checkOneOf(shot.turn, "turn", TURNS);
  const reason = `angle is ${checkNumber(shot.angle, "angle")}; expected radians from the centre line, within ±${WIDEST_ANGLE} (a draw is about ±0.055)`;
  throw new InputError("out-of-range", reason, { field: "angle" });
}

function hasDeepOverlap(stones: Stones): boolean {
  const near = 2 * STONE_RADIUS - 0.9 * MEASURING_ERROR;
  for (let second = 1; second < stones.length; second++) {
    const b = stones[second];
    if (!b) continue;
    for (let first = 0; first < second; first++) {
      const a = stones[first];
      if (a && (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < near * near) return true;
    }
  }
  return false;
}

/** Stones to throw at. Those that overlap within a measuring error act as if frozen. */
export function checkPosition(stones: Stones): Stones {
  if (hasDeepOverlap(checkStones(stones))) refuseOverlap(stones, MEASURING_ERROR);
  return stones;
}
