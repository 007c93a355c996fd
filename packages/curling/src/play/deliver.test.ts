import { expect, test } from "vitest";
import { aim, deliver, InputError, simulate } from "../index";

const draw = aim({ x: 0, y: 0 }, { team: "yellow", turn: "cw" });
const deliveries = (skill) =>
  Array.from({ length: 2000 }, (_, seed) => deliver(draw, { skill, seed }));

test("a machine misses by the errors of Digital Curling's standard player", () => {
  const spread = (key) =>
    Math.hypot(...deliveries("machine").map((shot) => shot[key] - draw[key])) / Math.sqrt(2000);
  expect(spread("speed") / 0.0076).toBeCloseTo(1, 1);
  expect(spread("angle") / 0.0018).toBeCloseTo(1, 1);
});

test("half of an elite player's draws stop within about 29 cm, as at world championships", () => {
  const distances = deliveries("elite")
    .map((shot) => simulate([], shot).stones[0])
    .map((stone) => (stone ? Math.hypot(stone.x, stone.y) : 9))
    .sort((a, b) => a - b);
  expect(distances[1000]).toBeCloseTo(0.29, 1);
});

test("a seed repeats its error, and the team and turn are kept", () => {
  expect(deliver(draw, { seed: 3 })).toEqual(deliver(draw, { seed: 3 }));
  expect(deliver(draw, { seed: 3 })).toMatchObject({ team: "yellow", turn: "cw" });
});

test("by default each throw has an error of its own, which is an elite player's", () => {
  expect(deliver(draw)).not.toEqual(deliver(draw));
  expect(deliver(draw, { seed: 3 })).toEqual(deliver(draw, { seed: 3, skill: "elite" }));
});

test("a bad shot, skill or seed is refused", () => {
  expect(() => deliver({ ...draw, speed: 0 })).toThrow(InputError);
  expect(() => deliver(draw, { skill: "good" })).toThrow(InputError);
  expect(() => deliver(draw, { seed: 0.5 })).toThrow(InputError);
});
