// What differs between the team game and doubles.
import { opponentOf } from "../teams";
import type { Format, Team } from "../types";

/** Every format, the usual one first. */
export const FORMATS: readonly Format[] = /* @__PURE__ */ Object.freeze(["team", "doubles"]);

/** Far more than any game has, extra ends included. */
export const MOST_ENDS = 100;

export function mostPoints(format: Format): number {
  return format === "team" ? 8 : 6;
}

export function throwsPerEnd(format: Format): number {
  return format === "team" ? 16 : 10;
}

/** Whether the hammer team has it again after an end, given its points (negative for a steal). */
export function keepsHammer(format: Format, points: number): boolean {
  return points < 0 || (points === 0 && format === "team");
}

/** Who throws an end's stone of this number, counted from 1. */
export function teamThrowing(number: number, hammer: Team): Team {
  return number % 2 === 0 ? hammer : opponentOf(hammer);
}

/** Who has the hammer, if this team is to throw after so many stones. */
export function hammerIfThrowing(team: Team, thrown: number): Team {
  return thrown % 2 === 1 ? team : opponentOf(team);
}

/** How many of an end's first throws are this team's. */
export function throwsBy(team: Team, thrown: number, hammer: Team): number {
  return Math.floor((thrown + Number(team !== hammer)) / 2);
}
