import type { ByTeam, Team } from "./types";

/** Both teams, in the order of a score's `[red, yellow]`. */
export const TEAMS: readonly Team[] = /* @__PURE__ */ Object.freeze(["red", "yellow"]);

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
