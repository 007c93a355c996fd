// The FCV1 model of Digital Curling. With speed v, heading θ and spin w:
//   dv/dt = −g (A / (v + C) + B)     dθ/dt = sign(w) · CURL · v^−0.8     d|w|/dt = −SPIN_DRAG / v
import type { Turn } from "../types";

const GRAVITY = 9.80665;
const A = 0.00200985;
const B = 0.00626286;
const C = 0.06385782;
const CURL = 0.0082;
const SPIN_DRAG = 0.025;
const SLOWEST_FOR_SPIN_DRAG = 0.001;

/** The fastest shot, far above anything thrown on ice. */
export const TOP_SPEED = 10;
/** Of one stone on another. */
export const CONTACT_FRICTION = 0.2;

export function releaseSpin(turn: Turn): number {
  return turn === "ccw" ? Math.PI / 2 : -Math.PI / 2;
}

export function deceleration(speed: number): number {
  return GRAVITY * (A / (speed + C) + B);
}

export function turnRate(speed: number): number {
  return CURL * speed ** -0.8;
}

export function spinDrag(speed: number): number {
  return SPIN_DRAG / Math.max(speed, SLOWEST_FOR_SPIN_DRAG);
}

/** The friction law, integrated exactly. */
export function timeToStop(speed: number): number {
  return (speed - (A / B) * Math.log(1 + (speed * B) / (A + B * C))) / (GRAVITY * B);
}

/** A line above speed × turnRate(speed): the most that curl accelerates a stone from here on. */
export function mostSideways(speed: number): number {
  return 0.0077 + 0.0009 * speed;
}
