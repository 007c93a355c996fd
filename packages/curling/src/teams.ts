import type { ByTeam, Team } from "./types";

export const TEAMS = ["red", "yellow"] as const;

export function opponentOf(team: Team): Team {
  return team === "red" ? "yellow" : "red";
}

export function byTeam<Value>(valueFor: (team: Team) => Value): ByTeam<Value> {
  return { red: valueFor("red"), yellow: valueFor("yellow") };
}

/** `Red` or `Yellow`, to start a sentence or stand for a name. */
export function teamLabel(team: Team): string {
  return team === "red" ? "Red" : "Yellow";
}
