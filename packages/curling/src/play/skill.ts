// How well players throw.
import { WEIGHTS } from "../physics/aim";
import type { ReleaseError, Thrower } from "./release-error";

export const SKILLS = ["machine", "elite", "club"] as const;

/** How well both teams throw: as Digital Curling's standard player, champions or club curlers. */
export type Skill = "machine" | "elite" | "club";

/** Digital Curling's standard player: about 25 cm of length and 7 cm of line on a draw. */
const STANDARD = { speed: 0.0076, angle: 0.0018 };

// Elite is fitted to draws to the pin at world championships. No such record of club play is at
// hand, so club is twice elite's error.
const ERRORS = {
  machine: { scale: 1, freedom: Infinity },
  elite: { scale: 1.3, freedom: 2 },
  club: { scale: 2.6, freedom: 2 },
};

export function throwerOf(skill: Skill): Thrower {
  const { scale, freedom } = ERRORS[skill];
  return {
    speed: scale * STANDARD.speed,
    angle: scale * STANDARD.angle,
    freedom,
    fastest: skill === "machine" ? 4 : WEIGHTS.peel,
  };
}

/** The skill that is most like a normal error. Heavy tails count as a wider spread. */
export function nearestSkill({ speed, angle }: ReleaseError): Skill {
  const scale = (speed / STANDARD.speed + angle / STANDARD.angle) / 2;
  return SKILLS.findLast((skill) => scale >= ERRORS[skill].scale) ?? "machine";
}
