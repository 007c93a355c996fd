import { checkOneOf, checkOptions, freshSeed, Random } from "@games/internal";
import { checkShot } from "../physics/check-throw";
import type { Shot } from "../types";
import { offBy, randomError } from "./release-error";
import { DEFAULT_SKILL, SKILLS, type Skill, throwerOf } from "./skill";

/** Options of `deliver`. */
export interface DeliverOptions {
  /** How well the player throws; `elite` by default. */
  readonly skill?: Skill | undefined;
  /** Repeats an error; a fresh one by default. */
  readonly seed?: number | undefined;
}

/**
 * A called shot as a player really lets it go, a little off in speed and line.
 *
 * @example throwStone(state, deliver(called, { skill: "club" }));
 */
export function deliver(shot: Shot, options: DeliverOptions = {}): Shot {
  const { skill = DEFAULT_SKILL, seed = freshSeed() } = checkOptions(options, "options", [
    "skill",
    "seed",
  ]);
  const thrower = throwerOf(checkOneOf(skill, "skill", SKILLS));
  return offBy(checkShot(shot), randomError(thrower, new Random(seed)));
}
