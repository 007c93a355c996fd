import { TOP_SPEED } from "../physics/model";
import type { Shot } from "../types";

/** The standard deviations of a player's release. */
export interface ReleaseError {
  /** In metres a second. */
  readonly speed: number;
  /** In radians. */
  readonly angle: number;
}

/** Digital Curling's standard player: about 25 cm of length and 7 cm of line on a draw. */
export const STANDARD_ERROR: ReleaseError = { speed: 0.0076, angle: 0.0018 };

const GOLDEN_TURN = 0.6180339887498949;

/**
 * Normal errors on a sunflower spiral, shifted by two numbers from 0 to 1. They cover the plane
 * far more evenly than independent draws, so a few hundred do the work of thousands.
 */
export function spreadErrors(
  count: number,
  error: ReleaseError,
  shift: number,
  twist: number,
): ReleaseError[] {
  return Array.from({ length: count }, (_, index) => {
    const radius = Math.sqrt(-2 * Math.log(1 - (index + shift) / count));
    const direction = 2 * Math.PI * (index * GOLDEN_TURN + twist);
    return {
      speed: error.speed * radius * Math.cos(direction),
      angle: error.angle * radius * Math.sin(direction),
    };
  });
}

export function offBy({ team, speed, angle, turn }: Shot, by: ReleaseError): Shot {
  return { team, speed: Math.min(speed + by.speed, TOP_SPEED), angle: angle + by.angle, turn };
}
