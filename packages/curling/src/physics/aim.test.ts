import { expect, test } from "vitest";
import { red, worstError } from "../../test/positions";
import { simulateByStepping } from "../../test/stepping";
import { aim, simulate } from "../index";

const pathOf = (shot) => simulate([], shot, { paths: true }).paths[0].points;

function crossing(points, y) {
  const next = points.findIndex((point) => point.y >= y);
  const [from, to] = [points[next - 1], points[next]];
  const share = (y - from.y) / (to.y - from.y);
  return { x: from.x + share * (to.x - from.x), time: from.time + share * (to.time - from.time) };
}

test("finds Digital Curling's draw to the button", () => {
  const { speed, angle } = aim({ x: 0, y: -0.005 }, { turn: "ccw" });
  expect(speed).toBeCloseTo(2.4033, 3);
  expect(angle).toBeCloseTo(0.05484, 4);
});

test.each([
  [1.2, 0.5, "cw"],
  [-1.8, -5, "ccw"],
  [0, 1.9, "cw"],
])("stops at (%d, %d) with %s", (x, y, turn) => {
  expect(
    worstError(simulateByStepping([], aim({ x, y }, { turn })).stones, [red(x, y)]),
  ).toBeLessThan(0.001);
});

test("passes through a point at a speed", () => {
  const shot = aim({ x: -0.7, y: 0.3 }, { speed: 3.2, turn: "cw", team: "yellow" });
  expect(shot).toMatchObject({ speed: 3.2, turn: "cw", team: "yellow" });
  expect(crossing(pathOf(shot), 0.3).x).toBeCloseTo(-0.7, 4);
});

test.each([
  ["control", 10],
  ["normal", 9],
  ["peel", 7],
])("%s weight takes %d s from hog to hog", (weight, seconds) => {
  const points = pathOf(aim({ x: 0, y: 0 }, { weight }));
  expect(
    Math.abs(crossing(points, -6.401).time - crossing(points, -28.349).time - seconds),
  ).toBeLessThan(0.15);
});

test("back-line weight stops at the back line", () => {
  expect(simulate([], aim({ x: 0, y: 0 }, { weight: "back-line" })).stones[0].y).toBeCloseTo(
    1.829,
    1,
  );
});

test.each([
  [{ x: 0, y: 0 }, { speed: 2.3 }, "stops short"],
  [{ x: 20, y: 10 }, {}, "out of play"],
  [{ x: 0, y: -7 }, {}, "hog line"],
  [{ x: 2.22, y: 0 }, { turn: "ccw" }, "try the other turn"],
  [{ x: 0, y: 0 }, { speed: 3, weight: "peel" }, "not both"],
  [{ x: 0 }, {}, "target.y is missing"],
])("refuses %j with %j", (target, options, message) => {
  expect(() => aim(target, options)).toThrow(message);
});
