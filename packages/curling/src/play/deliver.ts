import { checkOneOf, checkOptions, freshSeed, Random } from "@games/internal";
import { checkShot } from "../physics/check-throw";
import { FORMATS } from "../rules/format-rules";
import type { Format, Shot } from "../types";
import { thrownBy } from "./release-error";
import { DEFAULT_SKILL, SKILLS, type Skill, throwerOf } from "./skill";

/** Options of `deliver`. */
export interface DeliverOptions {
  /** How well the player throws; `elite` by default. */
  readonly skill?: Skill | undefined;
  /** `team` by default. In doubles, people are less accurate at peel weight. */
  readonly format?: Format | undefined;
  /** Repeats an error; a fresh one by default. */
  readonly seed?: number | undefined;
}

/**
 * A called shot as a player really lets it go, a little off in speed and line.
 *
 * @param shot The shot as it was called.
 * @param options The thrower's skill, elite by default, the format, and a seed to repeat the error.
 * @example
 * const called = aim({ x: 0, y: 0 });
 * deliver(called, { skill: "club", seed: 1 }).speed === called.speed; // => false
 */
export function deliver(shot: Shot, options: DeliverOptions = {}): Shot {
  checkOptions(options, "options", ["skill", "format", "seed"]);
  const { skill = DEFAULT_SKILL, format = "team", seed = freshSeed() } = options;
  checkOneOf(skill, "skill", SKILLS);
  checkOneOf(format, "format", FORMATS);
  return thrownBy(throwerOf(skill, format), checkShot(shot), new Random(seed));
}
