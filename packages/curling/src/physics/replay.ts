import { checkArray, checkInteger, checkNumber, checkObject, checkOneOf } from "@games/internal";
import { checkPoint } from "../rules/check-stones";
import { TEAMS } from "../teams";
import type { Path, Simulation, Stone, Stones } from "../types";

export function checkPaths(paths: readonly Path[] | undefined): readonly Path[] {
  const checked = checkArray(paths, "paths");
  for (const [at, path] of checked.entries()) {
    const field = `paths[${at}]`;
    checkOneOf(checkObject(path, field).team, `${field}.team`, TEAMS);
    checkInteger(path.index, `${field}.index`, { min: 0 });
    checkPoint(checkArray(path.points, `${field}.points`)[0]!, `${field}.points[0]`);
    for (const point of path.points) {
      checkPoint(point, `${field}.points[]`);
      checkNumber(point.time, `${field}.points[].time`, { min: 0 });
    }
  }
  return checked;
}

function stoneAt({ team, points }: Path, time: number): Stone {
  const next = points.findIndex((point) => point.time > time);
  const [from, to] = [points[Math.max(next - 1, 0)]!, points[next]!];
  const share = from === to ? 0 : (time - from.time) / (to.time - from.time);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, team };
}

/**
 * The stones so many seconds into a throw that was simulated with `paths`, for an animation. Once
 * everything has stopped, they are the simulation's own `stones`: the very same list.
 */
export function stonesAt(simulation: Simulation, seconds: number): Stones {
  const stones = checkArray(checkObject(simulation, "simulation").stones, "stones");
  for (const [at, stone] of stones.entries()) {
    if (stone === null) continue;
    checkPoint(stone, `stones[${at}]`);
    checkOneOf(stone.team, `stones[${at}].team`, TEAMS);
  }
  checkNumber(seconds, "seconds");
  const running = checkPaths(simulation.paths).filter(
    ({ points }) => seconds < points.at(-1)!.time,
  );
  if (running.length === 0) return stones;
  return stones.map((stone, index) => {
    const path = running.find((candidate) => candidate.index === index);
    return path ? stoneAt(path, seconds) : stone;
  });
}
