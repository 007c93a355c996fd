// Arrows are quadratic curves, each bent just enough to keep clear of the others.
import {
  areApart,
  aside,
  type Bounds,
  boundsOf,
  type Curve,
  countCrossings,
  distance,
  distanceToLine,
  polylineOf,
  toward,
} from "./curves";
import type { Spot } from "./grid";
import type { Layout } from "./layout";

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

interface Route {
  readonly curve: Curve;
  readonly line: readonly Spot[];
  readonly bounds: Bounds;
  /** The middle of the arrowhead. */
  readonly head: Spot;
}

interface Plan {
  readonly routes: readonly Route[];
  readonly cost: number;
}

const SHAFT = 3.6;
const HEAD_WIDTH = 11;
const HEAD_LENGTH = 21;
/** How far the middle of a shaft keeps from that of another shaft, and from that of a head. */
const CLEARANCE = { shaft: 14, head: 17 };
const PIECES = 10;
/** How much further than its natural bow an arrow may bend, in order of preference. */
const DETOURS = [0, 30, -30, 60, -60, 100, -100, 140, -140, 190, -190, 240, -240];
/** Wider sweeps are for the arrows of a repeated step, which have to nest. */
const WIDEST_LONE_BEND = 140;
/** Arrows that run side by side may all bend alike, to part their heads. */
const COMMON_BENDS = [0, 70, -70];
/** What makes a route worse. The costs of coming too close are for each unit of overlap. */
const COSTS = { detour: 0.02, crossing: 9, head: 2, shaft: 2, obstacle: 0.25, outside: 30 };
/** No other plan is tried after one that is this cheap. */
const GOOD_ENOUGH = 3;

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

/** How much one route is in another's way. */
function conflictOf(route: Route, other: Route, length: number): number {
  if (areApart(route.bounds, other.bounds, CLEARANCE.head)) return 0;
  const heads = [distanceToLine(route.head, other.line), distanceToLine(other.head, route.line)];
  let cost = COSTS.crossing * countCrossings(route.line, other.line);
  for (const apart of heads) cost += COSTS.head * Math.max(CLEARANCE.head - apart, 0);
  for (let index = 1; index < PIECES; index++) {
    const overlap = CLEARANCE.shaft - distanceToLine(route.line[index]!, other.line);
    if (overlap > 0) cost += (COSTS.shaft * overlap * length) / (100 * PIECES);
  }
  return cost;
}

/** Draws the arrows of one board. Those drawn later keep clear of those drawn before. */
export class Arrows {
  private readonly layout: Layout;
  private readonly obstacles: readonly Obstacle[];
  private routes: readonly Route[] = [];

  constructor(layout: Layout, obstacles: readonly Obstacle[]) {
    this.layout = layout;
    this.obstacles = obstacles;
  }

  /** How much of a route lies on an obstacle or off the board. */
  private trespassOf({ line, bounds }: Route): number {
    const { x, y, width, height } = this.layout.frame;
    const isOutside =
      bounds.left < x || bounds.right > x + width || bounds.top < y || bounds.bottom > y + height;
    let cost = isOutside ? COSTS.outside : 0;
    for (const obstacle of this.obstacles) {
      cost += COSTS.obstacle * Math.max(obstacle.radius - distanceToLine(obstacle, line), 0);
    }
    return cost;
  }

  /** An arrow along a row bows towards the middle of the board; one across it goes straight. */
  private extend(plan: Plan, flight: Flight, commonBend: number, widestBend: number): Plan {
    const { center } = this.layout;
    const { from, to, startGap, endGap } = flight;
    const length = distance(from, to);
    const middle = toward(from, to, length / 2);
    const isAlongRow = (from.y - center.y) * (to.y - center.y) > 0;
    const inward = isAlongRow ? Math.sign((to.x - from.x) * (center.y - middle.y)) || 1 : 1;
    const bow = isAlongRow ? Math.min(0.2 * Math.abs(to.x - from.x), 50) : 0;
    let best: { route: Route; cost: number } | undefined;
    for (const detour of DETOURS) {
      const bend = commonBend + detour;
      if (best && Math.abs(bend) > Math.min(0.8 * length, widestBend)) continue;
      let cost = COSTS.detour * (Math.abs(commonBend) + Math.abs(detour));
      if (best && cost >= best.cost) break;
      const control = aside(middle, from, to, inward * (bow + bend));
      const curve: Curve = [toward(from, control, startGap), control, toward(to, control, endGap)];
      const line = polylineOf(curve, PIECES);
      const route = {
        curve,
        line,
        bounds: boundsOf(line),
        head: toward(curve[2], control, 0.6 * HEAD_LENGTH),
      };
      cost += this.trespassOf(route);
      for (const other of plan.routes) cost += conflictOf(route, other, length);
      if (!best || cost < best.cost) best = { route, cost };
    }
    return { routes: [...plan.routes, best!.route], cost: plan.cost + best!.cost };
  }

  /** Draws the cleanest of some ways to pair the same tails and tips. */
  draw(pairings: readonly (readonly Flight[])[], fill: string, edge: string): string {
    const isRepeated = pairings.length > 1;
    const widestBend = isRepeated ? Infinity : WIDEST_LONE_BEND;
    let best: Plan | undefined;
    for (const bend of isRepeated ? COMMON_BENDS : [0]) {
      for (const flights of pairings) {
        if (best && best.cost < GOOD_ENOUGH) break;
        // Short arrows have the least room to bend, so they choose first.
        const plan = flights
          .toSorted((a, b) => distance(a.from, a.to) - distance(b.from, b.to))
          .reduce((soFar, flight) => this.extend(soFar, flight, bend, widestBend), {
            routes: this.routes,
            cost: 0,
          } as Plan);
        if (!best || plan.cost < best.cost) best = plan;
      }
    }
    const added = best!.routes.slice(this.routes.length);
    this.routes = best!.routes;
    const paint = `fill="${fill}" stroke="${edge}" stroke-width="1.8" stroke-linejoin="round"`;
    return added.map(({ curve }) => `<path d="${outlineOf(curve)}" ${paint}/>`).join("");
  }
}
