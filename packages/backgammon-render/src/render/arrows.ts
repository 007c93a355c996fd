// Arrows are quadratic curves, each bent just enough to keep clear of those before it.
import type { Spot } from "./grid";
import { range } from "./shapes";

export interface Flight {
  readonly from: Spot;
  readonly to: Spot;
  /** How far short of each end the arrow stops, to leave a count readable. */
  readonly startGap: number;
  readonly endGap: number;
}

/** A round patch that arrows should not cover. */
export interface Obstacle extends Spot {
  readonly radius: number;
}

type Curve = readonly [start: Spot, control: Spot, end: Spot];

const SHAFT = 3.6;
const HEAD_WIDTH = 11;
const HEAD_LENGTH = 21;
const CLEARANCE = 17;
const SAMPLES = 15;
/** How much further than its natural bow an arrow may bend, in order of preference. */
const DETOURS = [0, 30, -30, 60, -60, 100, -100, 140];
const DETOUR_COST = 0.03;

export function distance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function toward(from: Spot, to: Spot, length: number): Spot {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** The spot moved square to the way from `from` to `to`. */
function aside(spot: Spot, from: Spot, to: Spot, length: number): Spot {
  const share = length / (distance(from, to) || 1);
  return { x: spot.x - share * (to.y - from.y), y: spot.y + share * (to.x - from.x) };
}

function samplesOf([start, control, end]: Curve): Spot[] {
  return range(SAMPLES).map((index) => {
    const t = (index + 1) / (SAMPLES + 1);
    const mix = (a: number, b: number, c: number) =>
      (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c;
    return { x: mix(start.x, control.x, end.x), y: mix(start.y, control.y, end.y) };
  });
}

/** How much of the curve is covered, and how deeply. */
function crowding(curve: Curve, obstacles: readonly Obstacle[]): number {
  let sum = 0;
  for (const sample of samplesOf(curve)) {
    let deepest = 0;
    for (const { x, y, radius } of obstacles) {
      if (Math.abs(x - sample.x) < radius)
        deepest = Math.max(deepest, radius - distance(sample, { x, y }));
    }
    sum += deepest;
  }
  return (sum / SAMPLES) * (distance(curve[0], curve[2]) / 100);
}

/** An arrow along a row bows towards the middle of the board; one across it goes straight. */
function chooseCurve(flight: Flight, center: Spot, obstacles: readonly Obstacle[]): Curve {
  const { from, to } = flight;
  const length = distance(from, to);
  const middle = toward(from, to, length / 2);
  const inward = Math.sign((to.x - from.x) * (center.y - middle.y)) || 1;
  const isAlongRow = (from.y - center.y) * (to.y - center.y) > 0;
  const bow = isAlongRow ? Math.min(0.2 * Math.abs(to.x - from.x), 50) : 0;
  let best: { curve: Curve; cost: number } | undefined;
  for (const detour of DETOURS) {
    const price = DETOUR_COST * Math.abs(detour);
    if (best && (price >= best.cost || Math.abs(detour) > 0.7 * length)) break;
    const control = aside(middle, from, to, inward * (bow + detour));
    const curve: Curve = [
      toward(from, control, flight.startGap),
      control,
      toward(to, control, flight.endGap),
    ];
    const cost = price + crowding(curve, obstacles);
    if (!best || cost < best.cost) best = { curve, cost };
  }
  return best!.curve;
}

/** The outline of a shaft with a round tail and a head, as path data. */
function outlineOf([start, bend, tip]: Curve): string {
  const neck = toward(tip, bend, Math.min(HEAD_LENGTH, 0.7 * distance(start, tip)));
  // On a short arrow the head may reach back past the control point.
  const control =
    distance(tip, bend) > HEAD_LENGTH + 4 ? bend : toward(start, neck, distance(start, neck) / 2);
  const write = ({ x, y }: Spot) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
  const tail = (width: number) => write(aside(start, start, control, width));
  const waist = (width: number) => write(aside(control, start, neck, width));
  const head = (width: number) => write(aside(neck, neck, tip, width));
  return (
    `M${tail(SHAFT)}Q${waist(SHAFT)} ${head(SHAFT)}L${head(HEAD_WIDTH)} ${write(tip)} ${head(-HEAD_WIDTH)} ` +
    `${head(-SHAFT)}Q${waist(-SHAFT)} ${tail(-SHAFT)}A${SHAFT} ${SHAFT} 0 0 0 ${tail(SHAFT)}Z`
  );
}

/** Draws arrows one after another on a board. */
export class Arrows {
  private readonly center: Spot;
  private readonly obstacles: Obstacle[];

  constructor(center: Spot, obstacles: readonly Obstacle[]) {
    this.center = center;
    this.obstacles = [...obstacles];
  }

  draw(flight: Flight, fill: string, edge: string): string {
    const curve = chooseCurve(flight, this.center, this.obstacles);
    this.obstacles.push(...samplesOf(curve).map(({ x, y }) => ({ x, y, radius: CLEARANCE })));
    return `<path d="${outlineOf(curve)}" fill="${fill}" stroke="${edge}" stroke-width="1.8" stroke-linejoin="round"/>`;
  }
}
