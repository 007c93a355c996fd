import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findScorecards } from "../src/index";
import { allCards, allPassCards, orderings } from "./brute-force";
import { lines, text, visited } from "./helpers";
import { passQueries, queries } from "./queries";

function expectListing(cards, expected) {
  expect(cards.count).toBe(BigInt(expected.length));
  expect(lines([...cards])).toBe(lines(expected));
  expect(lines(visited(cards))).toBe(lines(expected));
  expect(text(cards.bytes())).toBe(lines([cards.columns, ...expected]));
}

function expectAgreement(query, a, b) {
  const cards = findScorecards(query);
  const expected = (query.round ? allPassCards : allCards)(query, cards.columns);
  const tallies = (card) => {
    const rest = [...card];
    return (query.round?.passes ?? [query]).map(({ target }) =>
      rest.splice(0, target.values.length + 2),
    );
  };
  const sequences = expected.map((card) =>
    tallies(card).reduce((ways, tally) => ways * orderings(tally), 1n),
  );
  expectListing(cards, expected);
  expect(cards.sequenceCount).toBe(sequences.reduce((total, ways) => total + ways, 0n));
  expect(lines(expected.map((_, rank) => cards.at(rank)))).toBe(lines(expected));
  expect(expected.map((card) => Number(cards.rankOf(card))).join()).toBe(
    [...expected.keys()].join(),
  );
  expect(cards.at(expected.length)).toBeUndefined();

  const [start, end] = [a % (expected.length + 2), b % (expected.length + 2)];
  expectListing(cards.slice(start), expected.slice(start));
  expectListing(cards.slice(start, end), expected.slice(start, end));
  return expected.length;
}

test("count, order, ranks, slices and sequences equal brute force on small queries", () => {
  const sizes = [];
  const property = fc.property(queries(), fc.nat(), fc.nat(), (query, a, b) => {
    sizes.push(expectAgreement(query, a, b));
  });
  fc.assert(property, { seed: testSeed(1), numRuns: 700 });
  expect(sizes.filter((size) => size === 0).length).toBeGreaterThan(20);
  expect(sizes.filter((size) => size > 5).length).toBeGreaterThan(100);
});

test("they do so too on lists long enough to reuse remembered endings", () => {
  const sizes = [];
  const larger = queries({ minRings: 5, maxRings: 6, minShots: 18, maxShots: 24 });
  const property = fc.property(larger, fc.nat(), fc.nat(), (query, a, b) => {
    sizes.push(expectAgreement(query, a, b));
  });
  fc.assert(property, { seed: testSeed(2), numRuns: 30 });
  expect(sizes.filter((size) => size > 600).length).toBeGreaterThan(3);
});

test("a card that a bound or the miss rule shuts out has no rank", () => {
  const property = fc.property(queries(), (query) => {
    const cards = findScorecards(query);
    const allowed = new Set(allCards(query, cards.columns).map(String));
    const open = { ...query, xCount: undefined, misses: {}, bounds: [] };
    for (const card of allCards(open, cards.columns)) {
      expect(cards.rankOf(card) !== undefined).toBe(allowed.has(String(card)));
    }
  });
  fc.assert(property, { seed: testSeed(3), numRuns: 100 });
});

test("by pass, the count, order, ranks, slices and sequences equal brute force", () => {
  const sizes = [];
  const property = fc.property(passQueries(), fc.nat(), fc.nat(), (query, a, b) => {
    sizes.push(expectAgreement(query, a, b));
  });
  fc.assert(property, { seed: testSeed(8), numRuns: 200 });
  expect(sizes.filter((size) => size === 0).length).toBeGreaterThan(10);
  expect(sizes.filter((size) => size > 5).length).toBeGreaterThan(20);
});

test("by pass, a card that the totals shut out has no rank", () => {
  const property = fc.property(passQueries(), (query) => {
    const cards = findScorecards(query);
    const allowed = new Set(allPassCards(query, cards.columns).map(String));
    const open = {
      score: query.score,
      round: query.round,
      subtotals: query.subtotals.with(0, null),
      misses: {},
    };
    const ranked = allPassCards(open, cards.columns).filter(
      (card) => cards.rankOf(card) !== undefined,
    );
    expect(new Set(ranked.map(String))).toEqual(allowed);
  });
  fc.assert(property, { seed: testSeed(9), numRuns: 40 });
});
