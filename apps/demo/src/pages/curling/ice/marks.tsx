// What is drawn over the ice, in metres from the pin.
import type { Point, Simulation, Stone } from "@games/curling";

const STONE_RADIUS = 0.145;
const RING_RADIUS = 0.23;

export function Way({ points }: { points: readonly Point[] }) {
  return <polyline class="way" points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />;
}

/** Where a stone was, or will be. One that was has its number, by which advice speaks of it. */
export function Ghost({ x, y, team, number }: Stone & { number?: number }) {
  return (
    <>
      <circle class={`ghost ${team}`} cx={x} cy={y} r={STONE_RADIUS} />
      {number && <text transform={`translate(${x} ${y}) scale(0.01 -0.01)`}>{number}</text>}
    </>
  );
}

/** The stone that was just thrown. */
export function Ring({ x, y }: Point) {
  return <circle class="thrown" cx={x} cy={y} r={RING_RADIUS} />;
}

/** Where a shot would send each stone that it moves. */
export function Foresight({ paths = [], stones }: Simulation) {
  return (
    <>
      {paths.map(({ index, points }) => (
        <g key={index}>
          <Way points={points} />
          {stones[index] && <Ghost {...stones[index]} />}
        </g>
      ))}
    </>
  );
}
