import { expect, test } from "vitest";
import { LONE_DRAW, red, yellow } from "../../../test/positions";
import { aim, callShot, renderHouse, renderSheet, turnOf } from "../../index";

test("a right-hander's in-turn is clockwise, and a left-hander's the reverse", () => {
  expect([turnOf("in", "right"), turnOf("out", "right"), turnOf("in", "left")]).toEqual([
    "cw",
    "ccw",
    "ccw",
  ]);
  expect(callShot([], LONE_DRAW).handle).toBe("out");
  expect(callShot([], LONE_DRAW, { hand: "left" }).handle).toBe("in");
});

test("a draw's broom is where its line of delivery crosses the tee line", () => {
  const { broom, text } = callShot([], LONE_DRAW);
  expect(broom).toEqual({ x: expect.closeTo(38.405 * Math.tan(0.05484), 6), y: 0 });
  expect(text).toMatch(
    /^Out-turn, tee-line weight \(1[34]\.\d s\), broom 2.11 m right of centre\.$/,
  );
});

test("a hit's broom is level with the stone, and is given from its edge", () => {
  const shot = { team: "red", speed: 3.5, angle: Math.atan(0.645 / 35.405), turn: "ccw" };
  const call = callShot([yellow(0, -3)], shot);
  expect(call).toMatchObject({ target: 0, broom: { x: expect.closeTo(0.645, 6), y: -3 } });
  expect(call.text).toContain("broom 50 cm off the right edge of stone 1");
});

test.each([
  ["control", 10],
  ["normal", 9],
  ["peel", 7],
])("%s weight takes %d s from hog to hog", (weight, seconds) => {
  expect(callShot([], aim({ x: 0, y: 0 }, { weight }))).toMatchObject({
    weight,
    hogToHog: expect.closeTo(seconds, 0),
  });
});

test.each([
  [-5.5, "long guard"],
  [-2.5, "tight guard"],
  [-0.9, "top eight"],
  [0.4, "back four"],
])("a draw to y = %d is called %s", (y, weight) =>
  expect(callShot([], aim({ x: 0, y })).weight).toBe(weight),
);

test("a hogged stone has no time", () => {
  expect(callShot([], { ...LONE_DRAW, speed: 1.5 }).hogToHog).toBe(null);
});

test("on straighter ice the broom comes in, and a guard may be in the way", () => {
  expect(callShot([], LONE_DRAW, { curl: 1.2 }).broom.x).toBeCloseTo(1.2, 1);
  const blocker = (curl) => callShot([red(0, -3.5)], LONE_DRAW, { curl }).blockedBy;
  expect([blocker(undefined), blocker(2.5), blocker(0.6)]).toEqual([null, null, 0]);
});

test.each([renderHouse, renderSheet])("a picture shows the call", (render) => {
  const call = callShot([], LONE_DRAW);
  expect(render([], { call }).split("</desc>")[1]).toContain("tee-line weight");
});
