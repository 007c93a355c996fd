// A play on the board as it was before: an arrow a step, and a ghost where a checker lands.
import { formatNumber, tag } from "@games/internal";
import { BAR, OFF, PLAYERS, tally } from "../rules/board";
import type { Step } from "../rules/turn";
import { Arrows, type Flight, type Obstacle } from "./arrows";
import { distance } from "./curves";
import { type Spot, stackHeight } from "./grid";
import { cubeSpot, dieSpot, placeSpot } from "./layout";
import type { Scene } from "./scene";
import { range } from "./shapes";
import { paintOf } from "./style";
import { seatOf } from "./view";

/** One end of an arrow. */
interface End extends Spot {
  /** Whether a stack's count is written there. */
  readonly isCounted: boolean;
}

interface Landing extends End {
  /** What was there: a free place, a blot, or a full stack or the tray, where no ghost fits. */
  readonly on: "space" | "blot" | "stack";
  /** Whether the checker moves on. */
  isStop: boolean;
}

interface Hop {
  readonly step: Step;
  from: End;
  to: Landing;
}

const COUNT_GAP = 16;
const TIP_GAP = 3;
const BURST_POINTS = 12;

/** Follows the checkers. One that has just landed is the first to move on. */
function planHops({ position, layout, view }: Scene, steps: readonly Step[]): Hop[] {
  const checkers = position.checkers[position.turn];
  const seat = seatOf(view, position.turn);
  const gone = range(BAR + 1).fill(0);
  const landed = range(BAR + 1).map((): Landing[] => []);
  const blots = new Set(steps.filter(({ hit }) => hit).map(({ to }) => to));
  const endAt = (point: number, level: number): End => {
    const height = stackHeight(point);
    const isCounted = (checkers[point] ?? 0) > height && level >= height - 1;
    return { ...placeSpot(layout, seat, point, level), isCounted };
  };

  function leave(point: number): End {
    const stop = landed[point]!.pop();
    if (stop) return Object.assign(stop, { isStop: true });
    const shown = Math.min(checkers[point] ?? 0, stackHeight(point));
    return endAt(point, Math.max(shown - ++gone[point]!, 0));
  }

  function land(point: number): Landing {
    const before = landed[point]!.length;
    // In the tray every other place is taken, so that the arrows' heads stay apart.
    const level =
      point === OFF ? tally(checkers).off + 2 * before : (checkers[point] ?? 0) + before;
    const isFull = point === OFF || level >= stackHeight(point);
    const on = blots.delete(point) ? "blot" : isFull ? "stack" : "space";
    const landing: Landing = { ...endAt(point, level), on, isStop: false };
    landed[point]!.push(landing);
    return landing;
  }

  return steps
    .toSorted((a, b) => b.from - a.from)
    .map((step) => ({ step, from: leave(step.from), to: land(step.to) }));
}

/** Checkers are alike, so arrows that share a point swap ends until they no longer cross. */
function uncross(hops: readonly Hop[]): void {
  for (let pass = 0; pass < 2; pass++) {
    for (const a of hops) {
      for (const b of hops) {
        const swapped = distance(a.from, b.to) + distance(b.from, a.to);
        if (swapped >= distance(a.from, a.to) + distance(b.from, b.to)) continue;
        if (a.step.to === b.step.to) [a.to, b.to] = [b.to, a.to];
        else if (a.step.from === b.step.from) [a.from, b.from] = [b.from, a.from];
      }
    }
  }
}

/** A jagged ring around a checker that is hit. */
function drawBurst({ layout, theme }: Scene, { x, y }: Spot): string {
  const corners = range(2 * BURST_POINTS).map((index) => {
    const reach = layout.radius + (index % 2 === 0 ? 8.5 : 3);
    const angle = (Math.PI * (index + 1)) / BURST_POINTS;
    const write = (value: number) => formatNumber(Math.round(value * 10) / 10);
    return `${write(x + reach * Math.sin(angle))} ${write(y + reach * Math.cos(angle))}`;
  });
  const r = layout.radius - 0.5;
  const hole = `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`;
  const paint = { fill: theme.arrow, "fill-rule": "evenodd", stroke: theme.arrowEdge };
  return tag("path", { d: `M${corners.join(" ")}Z${hole}`, ...paint, "stroke-width": 1.5 });
}

function drawLanding(scene: Scene, landing: Landing): string {
  if (landing.on !== "space") return landing.on === "blot" ? drawBurst(scene, landing) : "";
  return tag("circle", {
    cx: landing.x,
    cy: landing.y,
    r: scene.layout.radius - 1.5,
    fill: landing.isStop
      ? "none"
      : paintOf(scene.theme, scene.position.turn === scene.view.light).fill,
    "fill-opacity": 0.45,
    stroke: scene.theme.arrow,
    "stroke-width": 2,
    "stroke-dasharray": "5 4",
  });
}

/** The arrows of a picture, which keep off its dice, its cube and its stacks' counts. */
export function createArrows({ position, layout, view }: Scene): Arrows {
  const obstacles: Obstacle[] = [];
  if (position.dice && !view.hidden.dice) {
    const seat = seatOf(view, position.turn);
    obstacles.push(...range(2).map((index) => ({ ...dieSpot(layout, seat, index), radius: 38 })));
  }
  if (layout.hasCubeSlot && !position.cube.owner)
    obstacles.push({ ...cubeSpot(layout, null), radius: 28 });
  for (const player of PLAYERS) {
    for (let point = 1; point <= BAR; point++) {
      const count = position.checkers[player][point] ?? 0;
      if (count <= stackHeight(point)) continue;
      obstacles.push({ ...placeSpot(layout, seatOf(view, player), point, count), radius: 24 });
    }
  }
  return new Arrows(layout, obstacles);
}

function flightOf({ from, to }: Hop): Flight {
  const startGap = from.isCounted ? COUNT_GAP : 0;
  return { from, to, startGap, endGap: to.isCounted ? COUNT_GAP : TIP_GAP };
}

/** The same hops, with those of a repeated step ending in the other order, so that they can nest. */
function nested(hops: readonly Hop[]): Hop[] {
  return hops.map((hop) => {
    const alike = hops
      .filter(({ step }) => step.from === hop.step.from && step.to === hop.step.to)
      .sort((a, b) => a.from.y - b.from.y);
    return { ...hop, to: alike.at(-1 - alike.indexOf(hop))!.to };
  });
}

export function drawMove(scene: Scene, steps: readonly Step[], arrows: Arrows): string {
  const hops = planHops(scene, steps);
  uncross(hops);
  const other = nested(hops);
  const pairings = other.some(({ to }, index) => to !== hops[index]!.to) ? [hops, other] : [hops];
  const flights = pairings.map((pairing) => pairing.map(flightOf));
  const landings = [...new Set(hops.map(({ to }) => drawLanding(scene, to)))];
  return landings.join("") + arrows.draw(flights, scene.theme.arrow, scene.theme.arrowEdge);
}
