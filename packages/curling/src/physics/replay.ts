import { checkArray, checkNumber } from "@games/internal";
import type { Path, Simulation, Stone, Stones } from "../types";

function stoneAt({ team, points }: Path, time: number): Stone {
  const next = points.findIndex((point) => point.time > time);
  const [from, to] = [points[Math.max(next - 1, 0)]!, points[next]!];
  const share = from === to ? 0 : (time - from.time) / (to.time - from.time);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, team };
}

/**
 * The stones so many seconds into a throw that was simulated with `paths`, for an animation. Once
 * everything has stopped, they are the simulation's own `stones`: the very same list.
 *
 * @param simulation A result of `simulate` or `throwStone` that was asked for `paths`.
 * @param seconds The time since the release.
 */
export function stonesAt(simulation: Simulation, seconds: number): Stones {
  const { stones, paths } = simulation;
  checkNumber(seconds, "seconds");
  const running = checkArray(paths, "paths").filter(({ points }) => seconds < points.at(-1)!.time);
  if (running.length === 0) return stones;
  return stones.map((stone, index) => {
    const path = running.find((candidate) => candidate.index === index);
    return path ? stoneAt(path, seconds) : stone;
  });
}
