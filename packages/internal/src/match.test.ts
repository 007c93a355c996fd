import { expect, test } from "vitest";
import { meanInterval, seating, wilsonInterval } from "./match";

// The usual worked examples of the method.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %d of %d", (wins, games, low, high) => {
  expect(wilsonInterval(wins / games, games)).toEqual([
    expect.closeTo(low, 4),
    expect.closeTo(high, 4),
  ]);
});

test.each([
  [2, 12.706],
  [10, 2.262],
  [30, 2.045],
])("the interval of a mean of %d values reaches %d standard errors", (count, quantile) => {
  const values = Array.from({ length: count }, (_, at) => (at % 2 ? 4 : 2));
  const [low, high] = meanInterval(values);
  expect((low + high) / 2).toBeCloseTo(3, 12);
  expect((high - 3) * Math.sqrt(count - 1)).toBeCloseTo(quantile, 2);
});

test("one value has no interval", () => {
  expect(meanInterval([3])).toBeNull();
});

test("every entrant takes every seat in turn", () => {
  expect([0, 1, 2, 3].map((game) => seating(game, 3).join(""))).toEqual([
    "012",
    "120",
    "201",
    "012",
  ]);
});
