// A map of every shot. Each cell of a grid over speed and angle is thrown once, exactly; blurring
// the results by the release error then gives the expected result of aiming at any cell, for no
// more throws.
import { angleThrough, speedToStopAt } from "../physics/aim";
import { sharedRink } from "../physics/rink";
import type { Shot, Turn } from "../types";
import { type Decision, playByRules } from "./judge";
import type { ReleaseError } from "./release-error";

/** Evenly spaced values. */
interface Axis {
  readonly from: number;
  readonly step: number;
  readonly count: number;
}

/** The shots of one turn and one range of weights. */
export interface Band {
  readonly turn: Turn;
  readonly speeds: Axis;
  readonly angles: Axis;
}

/** Which shots a map covers, and how finely. Lengths are where a free stone would go. */
export interface Coverage {
  readonly halfWidth: number;
  /** The draws and taps: from the shortest to the longest, in steps of speed and of angle. */
  readonly draws: { shortest: number; longest: number; step: ReleaseError };
  /** The hits: at a few speeds, since an error of weight hardly changes them. */
  readonly hits: { speeds: readonly number[]; angleStep: number; halfWidth: number };
}

function axisOver(from: number, to: number, step: number): Axis {
  return { from, step, count: Math.round((to - from) / step) + 1 };
}

/** `effort` is the share of the cells to keep, from 0 to 1. */
export function layOutBands({ halfWidth, draws, hits }: Coverage, effort: number): Band[] {
  const wider = 1 / Math.sqrt(effort);
  return (["ccw", "cw"] as const).flatMap((turn) => {
    const across = (width: number, slow: number, fast: number, step: number) => {
      const edges = [-width, width].flatMap((x) =>
        [slow, fast].map((speed) => angleThrough({ x, y: 0 }, speed, turn)),
      );
      return axisOver(Math.min(...edges), Math.max(...edges), step);
    };
    const slow = speedToStopAt({ x: 0, y: draws.shortest });
    const fast = speedToStopAt({ x: 0, y: draws.longest });
    const speeds = axisOver(slow, fast, wider * draws.step.speed);
    return [
      { turn, speeds, angles: across(halfWidth, slow, fast, wider * draws.step.angle) },
      ...hits.speeds.map((speed) => ({
        turn,
        speeds: axisOver(speed, speed, 1),
        angles: across(hits.halfWidth, speed, speed, wider * hits.angleStep),
      })),
    ];
  });
}

/** The weights of a normal error at 0, 1, 2 … steps, as far as they matter. */
function kernel(deviation: number, { step, count }: Axis): number[] {
  const reach = Math.min(count - 1, Math.round((3 * deviation) / step));
  const weightAt = (steps: number) =>
    steps === 0 ? 1 : Math.exp(-0.5 * ((steps * step) / deviation) ** 2);
  return Array.from({ length: reach + 1 }, (_, steps) => weightAt(steps));
}

/** Blurs along one axis, whose neighbours lie `stride` apart. The edge cells stand for all beyond. */
function blur(
  values: Float64Array,
  weights: readonly number[],
  count: number,
  stride: number,
): Float64Array {
  if (weights.length === 1) return values;
  const total = 2 * weights.reduce((sum, weight) => sum + weight) - 1;
  const blurred = new Float64Array(values.length);
  for (let cell = 0; cell < values.length; cell++) {
    const place = Math.floor(cell / stride) % count;
    let sum = values[cell]!;
    for (let steps = 1; steps < weights.length; steps++) {
      const before = values[cell - Math.min(steps, place) * stride]!;
      const after = values[cell + Math.min(steps, count - 1 - place) * stride]!;
      sum += weights[steps]! * (before + after);
    }
    blurred[cell] = sum / total;
  }
  return blurred;
}

/** A shot and how good it is expected to be. */
export interface Rated {
  readonly shot: Shot;
  readonly value: number;
}

function shotAt({ turn, speeds, angles }: Band, cell: number, { team }: Decision): Shot {
  const speed = speeds.from + Math.floor(cell / angles.count) * speeds.step;
  return { team, speed, angle: angles.from + (cell % angles.count) * angles.step, turn };
}

function mapBand(band: Band, decision: Decision, error: ReleaseError): Float64Array {
  const { speeds, angles } = band;
  const values = new Float64Array(speeds.count * angles.count);
  for (let cell = 0; cell < values.length; cell++) {
    values[cell] = decision.judge(playByRules(decision, shotAt(band, cell, decision)));
  }
  const alongRows = blur(values, kernel(error.angle, angles), angles.count, 1);
  return blur(alongRows, kernel(error.speed, speeds), speeds.count, angles.count);
}

/** The mean number of contacts in a throw, over some maps. */
export function contactsPerThrow(bands: readonly Band[], decision: Decision): number {
  const rink = sharedRink();
  const before = rink.contacts;
  let throws = 0;
  for (const band of bands) {
    const cells = band.speeds.count * band.angles.count;
    for (let cell = 0; cell < cells; cell++)
      rink.play(decision.stones, shotAt(band, cell, decision));
    throws += cells;
  }
  return (rink.contacts - before) / throws;
}

/** Whether a cell beats its earlier neighbours and equals its later ones, so a plateau peaks rarely. */
function isPeak(values: Float64Array, cell: number, columns: number): boolean {
  const value = values[cell]!;
  return [1, columns - 1, columns, columns + 1].every(
    (apart) =>
      value > (values[cell - apart] ?? -Infinity) && value >= (values[cell + apart] ?? -Infinity),
  );
}

/** The shots of a band that are better than those around them. */
export function findPeaks(band: Band, decision: Decision, error: ReleaseError): Rated[] {
  const values = mapBand(band, decision, error);
  const peaks: Rated[] = [];
  for (let cell = 0; cell < values.length; cell++) {
    if (!isPeak(values, cell, band.angles.count)) continue;
    peaks.push({ shot: shotAt(band, cell, decision), value: values[cell]! });
  }
  return peaks;
}

export function findBest(bands: readonly Band[], decision: Decision, error: ReleaseError): Shot {
  let best = { band: bands[0]!, cell: 0, value: -Infinity };
  for (const band of bands) {
    const values = mapBand(band, decision, error);
    for (let cell = 0; cell < values.length; cell++) {
      if (values[cell]! > best.value) best = { band, cell, value: values[cell]! };
    }
  }
  return shotAt(best.band, best.cell, decision);
}
