// How well players throw.
import { WEIGHTS } from "../physics/aim";
import type { Thrower } from "./release-error";

/** How well both teams throw: as Digital Curling's standard player, champions or club curlers. */
export type Skill = "machine" | "elite" | "club";

/** Every skill, the most accurate first. The model's inputs are in this order. */
export const SKILLS: readonly Skill[] = /* @__PURE__ */ Object.freeze(["machine", "elite", "club"]);

/** The skill of the real games that the odds are fitted to. */
export const DEFAULT_SKILL: Skill = "elite";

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

/** The skill that is most like a normal error, or one part of it. Heavy tails count as wider. */
export function nearestSkill(speed: number | undefined, angle: number | undefined): Skill {
  const scales = [speed && speed / STANDARD.speed, angle && angle / STANDARD.angle].filter(
    (scale) => scale !== undefined,
  );
  if (scales.length === 0) return DEFAULT_SKILL;
  const scale = scales.reduce((sum, one) => sum + one) / scales.length;
  return SKILLS.findLast((skill) => scale >= ERRORS[skill].scale) ?? "machine";
}
