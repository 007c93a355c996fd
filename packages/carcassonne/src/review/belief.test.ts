import { Random } from "@games/internal";
import { mean } from "@games/internal/match";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { Belief } from "./belief";

test("with no deals a belief is its guess, and with many their mean", () => {
  const belief = new Belief(3, 1.5);
  expect([belief.value, belief.error]).toEqual([expect.closeTo(3), expect.closeTo(1.5)]);
  for (let deal = 0; deal < 10_000; deal++) belief.add(deal % 2 === 0 ? -5 : 3);
  expect([belief.value, belief.error]).toEqual([expect.closeTo(-1, 1), expect.closeTo(0.04)]);
});

test("the highest of many beliefs is true on average, though the highest mean is not", () => {
  const random = new Random(testSeed(0));
  const excesses = Array.from({ length: 500 }, () => {
    const rivals = Array.from({ length: 10 }, () => {
      const truth = random.normal();
      const deals = Array.from({ length: 12 }, () => truth + 4 * random.normal());
      const belief = new Belief(0, 1);
      for (const deal of deals) belief.add(deal);
      return { truth, believed: belief.value, plain: mean(deals) };
    });
    const [best] = rivals.sort((a, b) => b.believed - a.believed);
    return [best.believed - best.truth, best.plain - best.truth];
  });
  expect(Math.abs(mean(excesses.map(([believed]) => believed)))).toBeLessThan(0.25);
  expect(mean(excesses.map(([, plain]) => plain))).toBeGreaterThan(1);
});

test("a few deals that agree prove little where each is won or lost outright", () => {
  const belief = new Belief(0, 2, 15);
  for (let deal = 0; deal < 4; deal++) belief.add(30);
  // The variance is 4 × 15² / 7, so the four deals weigh 7 / 225 against the guess's 1 / 4.
  expect(belief.value).toBeCloseTo((30 * 7) / 225 / (7 / 225 + 1 / 4));
});
