import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { red, yellow } from "../../test/positions";
import { countStones, InputError, measureEnd, score } from "../index";

test("ranks the stones and says which count, keeping indices past nulls", () => {
  const result = measureEnd([yellow(0, 1), null, red(0.3, 0.4), red(0, -0.9), red(0, -3)]);
  expect(result).toMatchObject({ red: 2, yellow: 0, counting: [2, 3], deciding: [3, 0] });
  expect(
    result.ranked.map(({ index, distance, inHouse, counts }) => [index, distance, inHouse, counts]),
  ).toEqual([
    [2, 0.5, true, true],
    [3, 0.9, true, true],
    [0, 1, true, false],
    [4, 3, false, false],
  ]);
  expect(result.margin).toBeCloseTo(0.1, 12);
  expect(result.summary).toBe("Red scores 2.");
});

test.each([
  ["a close pair", [red(0, 1), yellow(1.008, 0)], 0.008, true],
  ["a gap of exactly the precision", [red(0, 1), yellow(1.01, 0)], 0.01, true],
  [
    "a close second stone that does not count",
    [red(0, 0), red(0, 1.005), yellow(1, 0)],
    0.005,
    true,
  ],
  ["a biter", [red(1.97, 0)], 0.00433, true],
  ["a stone just outside", [yellow(0, -1.98)], 0.00567, true],
  ["a tie", [red(0.6, 0.8), yellow(-1, 0)], 0, true],
  ["a close pair of one team", [red(0, 1), red(1.001, 0)], 0.97333, false],
  ["a biter that cannot count", [red(0, 0), yellow(0, 1), red(1.974, 0)], 0.974, false],
])("the margin of %s", (_, stones, margin, needsMeasure) => {
  const result = measureEnd(stones);
  expect(result.margin).toBeCloseTo(margin, 5);
  expect(result.needsMeasure).toBe(needsMeasure);
});

test("an empty house has no margin", () => {
  expect(measureEnd([null])).toMatchObject({
    red: 0,
    yellow: 0,
    margin: null,
    needsMeasure: false,
  });
});

test("the precision decides what needs a measure", () => {
  const { summary } = measureEnd([red(0, 1), yellow(1.04, 0)], { precision: 0.05 });
  expect(summary).toBe(
    "Red scores 1. Needs a measure: 4 cm between stone 1 (red) and stone 2 (yellow).",
  );
});

test("an overlap is ignored up to 2 mm, a warning up to 10 cm, and refused beyond", () => {
  const pair = (gap) => [red(0, 0), yellow(gap, 0)];
  expect(measureEnd(pair(0.29)).warnings).toEqual([]);
  expect(measureEnd(pair(0.25)).warnings).toMatchObject([
    { code: "overlap", message: "stone 1 (red) and stone 2 (yellow) overlap by 4.1 cm" },
  ]);
  expect(() => measureEnd(pair(0.19))).toThrow(InputError);
  expect(measureEnd(pair(0.19), { maxOverlap: 0.2 }).red).toBe(1);
});

test.each([
  [[[0, 0, "R"]], {}, "stones[0] is a list"],
  [[red(Number.NaN, 0)], {}, "stones[0].x is NaN"],
  [[{ x: 0, y: 0, team: "R" }], {}, 'stones[0].team is "R"'],
  [[undefined], {}, "stones[0] is missing"],
  [Array.from({ length: 9 }, (_, at) => red(0, -at)), {}, "a ninth red stone"],
  [[], { precision: -1 }, "precision is -1"],
  [[], { precison: 1 }, 'unknown key "precison"'],
])("refuses bad input %#", (stones, options, message) => {
  expect(() => measureEnd(stones, options)).toThrow(message);
});

test("agrees with score, and moving a stone by less than the margin changes nothing", () => {
  const cell = fc.integer({ min: -5, max: 5 }).map((step) => step * 0.41);
  const stone = fc.record({ x: cell, y: cell, team: fc.constantFrom("red", "yellow") });
  const stones = fc.uniqueArray(stone, {
    minLength: 1,
    maxLength: 8,
    selector: ({ x, y }) => `${x},${y}`,
  });
  const points = (list) =>
    score(
      list.map(({ x, y, team }) => [x, y, team[0].toUpperCase()]),
      false,
    );
  const property = fc.property(stones, fc.constantFrom(-0.99, 0.99), (list, share) => {
    const result = measureEnd(list);
    expect([result.red, result.yellow]).toEqual(points(list));
    const moved = [
      { ...list[0], x: list[0].x + share * Math.min(result.margin, 0.1) },
      ...list.slice(1),
    ];
    expect(points(moved)).toEqual(points(list));
  });
  fc.assert(property, { seed: testSeed(2), numRuns: 300 });
});

test("stones that overlap too far to be measured can still be counted", () => {
  const stones = [{ x: 0.1, y: 0, team: "red" }, null, { x: 0.05, y: 0, team: "yellow" }];
  expect(() => measureEnd(stones)).toThrow("overlap");
  expect(countStones(stones)).toEqual([0, 1]);
});
