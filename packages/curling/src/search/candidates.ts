// The shots worth a closer look.
import { angleThrough, speedToStopAt, WEIGHTS } from "../physics/aim";
import { TURNS } from "../physics/check-throw";
import { isPastHogLine, isWithinLines } from "../physics/lines";
import { simulate } from "../physics/simulate";
import { findViolation } from "../play/guard-rules";
import { STONE_RADIUS } from "../sheet";
import type { Point, Shot } from "../types";
import { type Decision, playByRules } from "./judge";
import { nameShot } from "./name-shot";
import { offBy, type ReleaseError } from "./release-error";
import type { Coverage, Rated } from "./shot-map";

/** The fastest that Digital Curling's standard player throws. */
const FASTEST = 4;

/** For the shot in hand: from a guard at the hog line to just over board weight, and all hits. */
export const EVERY_SHOT: Coverage = {
  halfWidth: 2.2,
  draws: { shortest: -6.4, longest: 6, step: { speed: 0.0045, angle: 0.0008 } },
  hits: { speeds: [2.62, 2.7, 2.8, 3, 3.25, 3.55, FASTEST], angleStep: 0.00025, halfWidth: 2.4 },
};

/** The best few of each kind of shot, best first. A shot that is meant to break a rule is no shot. */
export function bestOfEachKind(
  rated: readonly Rated[],
  decision: Decision,
  each: number,
  most: number,
): Rated[] {
  const { stones, team } = decision;
  const taken = new Map<string, number>();
  const chosen: Rated[] = [];
  for (const candidate of rated.toSorted((a, b) => b.value - a.value)) {
    const simulation = simulate(stones, candidate.shot, { contacts: true });
    if (findViolation(decision, stones, simulation.stones)) continue;
    const { name, target } = nameShot(stones, team, simulation);
    // One that falls short of the hog line does the same, but nobody calls it.
    if (name === "throw-through" && candidate.shot.speed < WEIGHTS.hack) continue;
    const kind = `${name} ${target}`;
    const count = taken.get(kind) ?? 0;
    taken.set(kind, count + 1);
    if (count < each && chosen.push(candidate) === most) break;
  }
  return chosen;
}

/** Climbs from a shot to the best near it, judging every try by the same errors. */
export function refine(start: Shot, decision: Decision, errors: readonly ReleaseError[]): Rated {
  const rate = (shot: Shot): Rated => {
    let sum = 0;
    for (const error of errors) sum += decision.judge(playByRules(decision, offBy(shot, error)));
    return { shot, value: sum / errors.length };
  };
  const { draws, hits } = EVERY_SHOT;
  const speedStep = start.speed < hits.speeds[0]! ? draws.step.speed : 0.06;
  let best = rate(start);
  for (const scale of [0.6, 0.25]) {
    const steps = [
      { speed: 0, angle: scale * draws.step.angle },
      { speed: scale * speedStep, angle: 0 },
    ];
    for (const { speed, angle } of steps) {
      const from = best.shot;
      for (const sign of [1, -1]) {
        const shot = offBy(from, { speed: sign * speed, angle: sign * angle });
        const tried = shot.speed <= FASTEST ? rate(shot) : best;
        if (tried.value > best.value) best = tried;
      }
    }
  }
  return best;
}

/** Guards, freezes and draws behind cover, whose worth only shows after the opponent's reply. */
export function positionalShots({ stones, team }: Decision): Shot[] {
  const spots: Point[] = [0, -0.9, 0.9].map((x) => ({ x, y: -3.2 }));
  spots.push({ x: 0, y: -0.6 });
  const nearest = stones
    .filter((stone) => stone !== null)
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const shotStone = nearest[0];
  if (shotStone?.team === team) spots.push(...[-2.4, -3.4].map((y) => ({ x: shotStone.x, y })));
  for (const { x, y } of nearest.filter((stone) => stone.team !== team).slice(0, 2)) {
    spots.push({ x, y: y - 2.5 * STONE_RADIUS });
  }
  for (const { x } of nearest.filter(({ y }) => y < -2).slice(0, 3)) spots.push({ x, y: -0.4 });
  return spots
    .filter(({ x, y }) => isWithinLines(x, y) && isPastHogLine(y))
    .flatMap((spot) => {
      const speed = speedToStopAt(spot);
      return TURNS.map((turn) => ({ team, speed, angle: angleThrough(spot, speed, turn), turn }));
    });
}
