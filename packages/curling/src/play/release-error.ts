import type { Random } from "@games/internal";
import { TOP_SPEED } from "../physics/model";
import type { Shot } from "../types";

/** The standard deviations of a player's release. */
export interface ReleaseError {
  /** In metres a second. */
  readonly speed: number;
  /** In radians. */
  readonly angle: number;
}

/** A player, whose errors follow Student's distribution in two dimensions with these scales. */
export interface Thrower extends ReleaseError {
  /** The degrees of freedom: the fewer, the heavier the tails. Infinity gives normal errors. */
  readonly freedom: number;
  /** The heaviest weight that the player is asked for. */
  readonly fastest: number;
}

// In scales. The tails have no end, but a throw this wild is wasted already.
const WILDEST = 20;
// The steps of the plastic sequence, whose points are evenly spread however many are taken.
const STEPS = [0.7548776662466927, 0.5698402909980532] as const;

/** The error that a share `rank` of all errors are smaller than, in a direction given in turns. */
function errorAt({ speed, angle, freedom }: Thrower, rank: number, turns: number): ReleaseError {
  const squared = Number.isFinite(freedom)
    ? freedom * ((1 - rank) ** (-2 / freedom) - 1)
    : -2 * Math.log(1 - rank);
  const size = Math.min(Math.sqrt(squared), WILDEST);
  const direction = 2 * Math.PI * turns;
  return { speed: speed * size * Math.cos(direction), angle: angle * size * Math.sin(direction) };
}

export function randomError(thrower: Thrower, random: Random): ReleaseError {
  return errorAt(thrower, random.next(), random.next());
}

/** Errors that cover their distribution evenly, so that a few hundred do the work of thousands. */
export function evenErrors(thrower: Thrower, random: Random): () => ReleaseError {
  let rank = random.next();
  let turns = random.next();
  return () => {
    rank = (rank + STEPS[0]) % 1;
    turns = (turns + STEPS[1]) % 1;
    return errorAt(thrower, rank, turns);
  };
}

export function offBy({ team, speed, angle, turn }: Shot, by: ReleaseError): Shot {
  return { team, speed: Math.min(speed + by.speed, TOP_SPEED), angle: angle + by.angle, turn };
}
