import { checkOneOf, checkOptions, Random } from "@games/internal";
import { checkShot } from "../physics/check-throw";
import type { Shot } from "../types";
import { offBy, randomError } from "./release-error";
import { SKILLS, type Skill, throwerOf } from "./skill";

/** Options of `deliver`. */
export interface DeliverOptions {
  /** How well the player throws; `machine` by default. */
  readonly skill?: Skill | undefined;
  /** Picks the error; 0 by default. Give each throw a seed of its own. */
  readonly seed?: number | undefined;
}

/**
 * A called shot as a player really lets it go, a little off in speed and line.
 *
 * @example throwStone(state, deliver(called, { skill: "club", seed: state.thrown }));
 */
export function deliver(shot: Shot, options: DeliverOptions = {}): Shot {
  const { skill = "machine", seed = 0 } = checkOptions(options, "options", ["skill", "seed"]);
  const thrower = throwerOf(checkOneOf(skill, "skill", SKILLS));
  return offBy(checkShot(shot), randomError(thrower, new Random(seed)));
}
