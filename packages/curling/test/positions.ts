export const red = (x, y) => ({ x, y, team: "red" });
export const yellow = (x, y) => ({ x, y, team: "yellow" });

export const LONE_DRAW = { team: "red", speed: 2.4033, angle: 0.05484, turn: "ccw" };
export const TAKE_OUT = { team: "red", speed: 3.5006, angle: 0.01857, turn: "ccw" };
export const EIGHT_STONES = [
  yellow(0, -1.205),
  red(-0.3, -0.605),
  yellow(0.3, -0.505),
  red(0, -0.005),
  yellow(-0.6, 0.195),
  red(0.65, 0.295),
  yellow(0.2, 0.795),
  red(-0.9, -2.905),
];

/** Stones of both teams in turn, packed as a honeycomb with a gap between neighbours. */
export function cluster(count, gap = 0) {
  const pitch = 0.29 + gap;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / 4);
    const x = ((index % 4) - 1.75 + (row % 2) / 2) * pitch;
    return (index % 2 ? red : yellow)(x, (row - 2) * pitch * Math.sin(Math.PI / 3));
  });
}

/** The distance of the worst stone from where it should be; infinite if others stay in play. */
export function worstError(stones, expected) {
  const errors = expected.map((want, index) => {
    const got = stones[index];
    if (!want || !got) return want === got ? 0 : Infinity;
    return got.team === want.team ? Math.hypot(got.x - want.x, got.y - want.y) : Infinity;
  });
  return stones.length === expected.length ? Math.max(...errors) : Infinity;
}
