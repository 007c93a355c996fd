import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findScorecards, likelyScorecards } from "../src/index";
import { allCards, allPassCards, probabilities, sum } from "./brute-force";
import { columnsOf, passQueries, queries } from "./queries";

const TOP = 6;
/** The model's grid of spreads is coarser than the one here. */
const TOLERANCE = 2e-3;

function expectAgreement({ sigma, rings, top }, cards, passes) {
  if (cards.length === 0) {
    expect({ sigma, rings, top }).toEqual({ sigma: null, rings: [], top: [] });
    return;
  }
  const truth = probabilities(cards, passes);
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
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(TOLERANCE);
}

test("the chances and top cards equal brute force", () => {
  let answered = 0;
  const property = fc.property(queries(), (query) => {
    const cards = allCards({ ...query, misses: query.misses ?? {} }, columnsOf(query.target));
    expectAgreement(likelyScorecards(query, { top: TOP }), cards, [query]);
    if (cards.length > 0) answered++;
  });
  fc.assert(property, { seed: testSeed(4), numRuns: 120 });
  expect(answered).toBeGreaterThan(50);
});

test("they do so by pass too, and so do the intervals over the whole round", () => {
  let [answered, added] = [0, 0];
  const property = fc.property(passQueries(), (query) => {
    const cards = allPassCards(query, findScorecards(query).columns);
    const likely = likelyScorecards(query, { top: TOP });
    expectAgreement(likely, cards, query.round.passes);
    const truth = likely.wholeRound.length > 0 && probabilities(cards, query.round.passes);
    for (const { name, low, high } of likely.wholeRound) {
      const counts = cards.map((card) =>
        sum(card.filter((_, at) => likely.rings[at].name === name)),
      );
      const share = (isCounted) => sum(truth.filter((_, card) => isCounted(counts[card])));
      // Each tail is 5%, give or take four standard errors of the draws.
      expect(
        Math.max(
          share((count) => count < low),
          share((count) => count > high),
        ),
      ).toBeLessThan(0.07);
      expect(
        Math.min(
          share((count) => count <= low),
          share((count) => count >= high),
        ),
      ).toBeGreaterThan(0.03);
    }
    if (cards.length > 1) answered++;
    if (cards.length > 1 && truth) added++;
  });
  fc.assert(property, { seed: testSeed(7), numRuns: 50 });
  expect(answered).toBeGreaterThan(8);
  expect(added).toBeGreaterThan(2);
});

test("they do so where the mean shot is all but a nine, and the miss is far below the last ring", () => {
  const diametersMm = [20, 80, 120, 160, 200];
  const target = { values: [10, 9, 8, 7, 6], xValue: null, diametersMm, projectileMm: 9.3 };
  const bounds = [
    { rings: ["10"], min: 24, max: 24 },
    { rings: ["9"], min: 21, max: 21 },
  ];
  const query = { score: 541, shots: 60, target, bounds, misses: {} };
  const cards = allCards(query, columnsOf(target));
  expect(cards.length).toBeGreaterThan(5);
  expectAgreement(likelyScorecards(query, { top: TOP }), cards, [query]);
});
