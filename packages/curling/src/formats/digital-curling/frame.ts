// Digital Curling measures from the release point, and its team0 is our red.
import * as v from "valibot";
import { RELEASE_Y } from "../../sheet";
import type { Point, Stone, Team } from "../../types";

export const THEIR_TEAMS = { red: "team0", yellow: "team1" } as const;

export function ourTeam(theirs: "team0" | "team1"): Team {
  return theirs === THEIR_TEAMS.red ? "red" : "yellow";
}

export function ourStone({ x, y }: Point, team: Team): Stone {
  return { x, y: y + RELEASE_Y, team };
}

export function theirPair<Value>(valueFor: (team: Team) => Value): { team0: Value; team1: Value } {
  return { team0: valueFor("red"), team1: valueFor("yellow") };
}

export function teamShape() {
  return v.picklist(["team0", "team1"]);
}

export function pairShape<Shape extends v.GenericSchema>(shape: Shape) {
  return v.object({ team0: shape, team1: shape });
}

export function countShape() {
  return v.pipe(v.number(), v.integer(), v.minValue(0));
}

export function vectorShape() {
  const number = v.pipe(v.number(), v.minValue(-1e5), v.maxValue(1e5));
  return v.object({ x: number, y: number });
}
