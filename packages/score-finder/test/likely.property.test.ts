import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { likelyScorecards } from "../src/index";
import { allCards, logTotal, logWeight, sum } from "./brute-force";
import { columnsOf, queries } from "./queries";

const TOP = 6;

test("expected counts, intervals and top cards equal brute force", () => {
  let answered = 0;
  const property = fc.property(queries(), (query) => {
    const cards = allCards(query, columnsOf(query.target));
    const { sigma, rings, top } = likelyScorecards(query, { top: TOP });
    if (cards.length === 0) {
      expect({ sigma, rings, top }).toEqual({ sigma: null, rings: [], top: [] });
      return;
    }
    answered++;
    const total = logTotal(cards, query.target, sigma);
    const chanceOf = (card) => Math.exp(logWeight(card, query.target, sigma) - total);
    const chances = cards.map(chanceOf);
    const mean = (of) => sum(cards.map((card, index) => chances[index] * of(card)));

    for (const [column, { expected, low, high }] of rings.entries()) {
      expect(expected).toBeCloseTo(
        mean((card) => card[column]),
        8,
      );
      for (const [count, share] of [
        [low, 0.05],
        [high, 0.95],
      ]) {
        expect(mean((card) => card[column] <= count)).toBeGreaterThan(share - 1e-9);
        expect(mean((card) => card[column] < count)).toBeLessThan(share + 1e-9);
      }
    }
    const best = chances.toSorted((a, b) => b - a).slice(0, TOP);
    expect(new Set(top.map(({ card }) => String(card))).size).toBe(best.length);
    for (const [index, { card, probability }] of top.entries()) {
      expect(cards.map(String)).toContain(String(card));
      expect(probability).toBeCloseTo(best[index], 9);
      expect(probability).toBeCloseTo(chanceOf(card), 9);
    }
  });
  fc.assert(property, { seed: testSeed(4), numRuns: 250 });
  expect(answered).toBeGreaterThan(120);
});

test("no other spread makes the score and X-count more probable, whatever the bounds", () => {
  const property = fc.property(queries({ minShots: 1, maxShots: 7 }), (query) => {
    const { sigma, notes } = likelyScorecards(query);
    fc.pre(sigma !== null && !notes.join().includes("does not fix"));
    const cards = allCards({ ...query, misses: {}, bounds: [] }, columnsOf(query.target));
    const others = [sigma * 0.9999, sigma * 1.0001];
    for (let other = 0.1; other < 40; other *= 1.1) others.push(other);
    const bestOther = Math.max(...others.map((other) => logTotal(cards, query.target, other)));
    expect(logTotal(cards, query.target, sigma)).toBeGreaterThan(bestOther - 1e-11);
  });
  fc.assert(property, { seed: testSeed(5), numRuns: 150 });
});
