import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findScorecards, likelyScorecards } from "../src/index";
import {
  allCards,
  allPassCards,
  logChances,
  logSum,
  logWeight,
  probabilities,
  sum,
} from "./brute-force";
import { columnsOf, passQueries, queries } from "./queries";

const TOP = 6;
/** The heavy-tailed model's grid of spreads is coarser than the one here. */
const MODELS = [
  ["normal", 1e-6],
  ["heavy-tailed", 2e-3],
];

function expectAgreement({ sigma, rings, top, model }, cards, passes, tolerance) {
  if (cards.length === 0) {
    expect({ sigma, rings, top }).toEqual({ sigma: null, rings: [], top: [] });
    return;
  }
  const truth = probabilities(cards, passes, model, sigma);
  const errors = [];
  for (const [column, { expected, low, high, chances }] of rings.entries()) {
    const real = chances.map(() => 0);
    for (const [index, card] of cards.entries()) real[card[column]] += truth[index];
    errors.push(...chances.map((chance, count) => chance - real[count]));
    errors.push((expected - sum(real.map((chance, count) => chance * count))) / chances.length);
    for (const [count, share] of [
      [low, 0.05],
      [high, 0.95],
    ]) {
      errors.push(
        Math.max(0, share - sum(real.slice(0, count + 1)), sum(real.slice(0, count)) - share),
      );
    }
  }
  const best = truth.toSorted((a, b) => b - a).slice(0, TOP);
  const names = cards.map(String);
  expect(new Set(top.map(({ card }) => String(card))).size).toBe(best.length);
  for (const [index, { card, probability }] of top.entries()) {
    errors.push(probability - best[index], probability - truth[names.indexOf(String(card))]);
  }
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(tolerance);
}

test.each(MODELS)("the %s model's chances and top cards equal brute force", (model, tolerance) => {
  let answered = 0;
  const property = fc.property(queries(), (query) => {
    const cards = allCards(query, columnsOf(query.target));
    expectAgreement(likelyScorecards(query, { top: TOP, model }), cards, [query], tolerance);
    if (cards.length > 0) answered++;
  });
  fc.assert(property, { seed: testSeed(4), numRuns: 120 });
  expect(answered).toBeGreaterThan(50);
});

test.each(MODELS)("the %s model's do so by pass too", (model, tolerance) => {
  let answered = 0;
  const property = fc.property(passQueries(), (query) => {
    const cards = allPassCards(query, findScorecards(query).columns);
    expectAgreement(
      likelyScorecards(query, { top: TOP, model }),
      cards,
      query.round.passes,
      tolerance,
    );
    if (cards.length > 1) answered++;
  });
  fc.assert(property, { seed: testSeed(7), numRuns: 50 });
  expect(answered).toBeGreaterThan(8);
});

test("no other normal spread makes the score and X-count more probable, whatever the bounds", () => {
  const property = fc.property(queries({ minShots: 1, maxShots: 7 }), (query) => {
    const { sigma, notes } = likelyScorecards(query, { model: "normal" });
    fc.pre(sigma !== null && !notes.join().includes("does not fix"));
    const cards = allCards({ ...query, misses: {}, bounds: [] }, columnsOf(query.target));
    const logTotal = (spread) => {
      const chances = logChances(query.target, spread, "normal");
      return logSum(cards.map((card) => logWeight(card, chances)));
    };
    const others = [sigma * 0.9999, sigma * 1.0001];
    for (let other = 0.1; other < 40; other *= 1.1) others.push(other);
    expect(logTotal(sigma)).toBeGreaterThan(Math.max(...others.map(logTotal)) - 1e-11);
  });
  fc.assert(property, { seed: testSeed(5), numRuns: 80 });
});
