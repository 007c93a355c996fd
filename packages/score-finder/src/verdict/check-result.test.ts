import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { allCards, allPassCards } from "../../test/brute-force";
import { refusal } from "../../test/helpers";
import { passQueries, queries } from "../../test/queries";
import { checkResult, findScorecards, parseBounds } from "../index";

const WA_18 = { round: "wa18" };
const WA_720 = { round: "wa720-70" };

test.each([
  [{ ...WA_18, score: 571, tens: 24, nines: 21 }, "24 tens allow at most 564, not 571."],
  [
    { ...WA_18, score: 571, bounds: parseBounds("X+10=24, 9=21") },
    "24 tens allow at most 564, not 571.",
  ],
  [
    { ...WA_18, score: 560, tens: 24, nines: 21 },
    "24 tens and 21 nines allow at most 549, not 560.",
  ],
  [{ ...WA_18, score: 400, tens: 41 }, "41 tens make at least 410, not 400."],
  [{ ...WA_18, score: 595, hits: 59 }, "59 hits allow at most 590, not 595."],
  [
    { ...WA_18, score: 570, tens: 35, nines: 26 },
    "35 tens and 26 nines cannot be had in 60 shots.",
  ],
  [{ ...WA_18, score: 601 }, "A score of 601 is above the maximum of 600 for 60 shots."],
  [{ ...WA_18, score: 500, tens: 61 }, "There are more tens (61) than shots (60)."],
  [{ ...WA_720, score: 650, tens: 9, xCount: 25 }, "25 Xs cannot be among 9 tens."],
  [
    { ...WA_720, score: 650, tens: 25, golds: 26 },
    "25 tens and 26 golds count the same shots, and disagree.",
  ],
  [{ ...WA_720, score: 650, subtotals: [320, 331] }, "The subtotals 320 + 331 make 651, not 650."],
  [
    { ...WA_720, score: 650, subtotals: [280, null] },
    "The subtotal is 280, which allows at most 640, not 650.",
  ],
  [
    { ...WA_720, score: 640, subtotals: [340, 300], tens: 15 },
    "With these subtotals there must be at least 16 tens, which rules out 15 tens.",
  ],
  [
    { round: "york", score: 810, hits: 137 },
    "Every ring is worth an odd number, so 137 hits make an odd score, not 810.",
  ],
  [
    { score: 5, shots: 3, target: "wa-40-triple" },
    "No 3 shots on WA 40 cm triple can add up to 5.",
  ],
  [
    { score: 2, shots: 3, misses: { max: 0 } },
    "With no misses, 3 shots can score at least 3, not 2.",
  ],
])("%j is impossible: %s", (query, reason) => {
  const { verdict, reasons } = checkResult(query);
  expect([verdict, reasons[0]]).toEqual(["impossible", reason]);
});

test.each([
  [{ ...WA_720, score: 650, tens: 9, xCount: 25 }, "the tens and the Xs were swapped"],
  [{ ...WA_18, score: 567, tens: 22, nines: 33 }, "the tens and the nines were swapped"],
  [{ ...WA_18, score: 576, tens: 33, nines: 22 }, /the score read [^;]*567/],
  [{ ...WA_720, score: 629, subtotals: [316, 373], tens: 17 }, "subtotal 2 read 313"],
  [{ ...WA_720, score: 6290, subtotals: [316, 313] }, "the score read 629"],
])("%j would be mended if %s", (query, slip) => {
  expect(checkResult(query).reasons[1]).toMatch(slip);
});

test("no more than three slips are offered, and it says if there are others", () => {
  const { reasons } = checkResult({ round: "ppc-480", score: 32, xCount: 4 });
  expect(reasons[1].match(/\d+|swapped/g)).toHaveLength(3);
  expect(reasons[1]).toMatch(/Other slips would too\.$/);
});

test("of several subtotals that might be 40 too low, the one out of line comes first", () => {
  const query = { round: "issf-air-pistol-60", score: 548, subtotals: [91, 92, 51, 90, 93, 91] };
  expect(checkResult(query).reasons[1]).toMatch("possible if subtotal 3 read 91");
});

test("Xs of no known size are judged as shots in the highest ring", () => {
  expect(checkResult({ score: 300, xCount: 25, shots: 60 })).toEqual({
    verdict: "surprising",
    reasons: [expect.stringContaining("at least 25 shots in the highest ring")],
  });
  expect(checkResult({ score: 1418, xCount: 48, shots: 150 }).verdict).toBe("ordinary");
});

test("a rare count is surprising, with how rare and what is usual", () => {
  const { verdict, reasons } = checkResult({ ...WA_720, score: 650, tens: 25, xCount: 19 });
  expect(verdict).toBe("surprising");
  expect(reasons).toEqual([
    expect.stringMatching(/19 Xs: .* \d+ to \d+ Xs would be usual, .*one line in .* so many\.$/),
  ]);
});

test.each([
  { ...WA_720, score: 629, subtotals: [316, 313], tens: 17, xCount: 4 },
  { ...WA_720, score: 300, xCount: 2 },
  { ...WA_720, score: 670, hits: 71 },
  { ...WA_720, score: 330, subtotals: [330, 0], tens: 14, xCount: 5, hits: 36 },
  { round: "york", score: 845, hits: 135, golds: 27 },
  { round: "ppc-1500", score: 1418, xCount: 48 },
  { round: "issf-air-rifle-60", score: 628.4 },
])("%j is ordinary, with any misses allowed", (query) => {
  expect(checkResult(query)).toEqual({ verdict: "ordinary", reasons: [] });
});

test("a query of the wrong form is an error, even where its score is too high", () => {
  expect(refusal(() => checkResult({ ...WA_18, score: 700, tens: "9" })).field).toBe("tens");
});

test("a line is impossible just when brute force finds no card, and always has a reason", () => {
  let impossible = 0;
  const property = fc.property(fc.oneof(queries(), passQueries()), (given) => {
    const query = { ...given, misses: given.misses ?? {} };
    const cards = (query.round ? allPassCards : allCards)(query, findScorecards(query).columns);
    const { verdict, reasons } = checkResult(query);
    expect(verdict === "impossible").toBe(cards.length === 0);
    expect(reasons.length === 0).toBe(verdict === "ordinary");
    expect(reasons.join()).not.toMatch(/undefined|NaN|Infinity|false| {2}/);
    if (cards.length === 0) impossible++;
  });
  fc.assert(property, { seed: testSeed(10), numRuns: 120 });
  expect(impossible).toBeGreaterThan(8);
});

test("a count far out in the tail is not called rarer than it is", () => {
  // The figure is that of a weighing which keeps all weights above 1e-24.
  const [reason] = checkResult({ score: 1334, tens: 55, round: "wa1440-90" }).reasons;
  expect(reason).toContain("about one line in 30,000 has so few");
});

test.each([
  ["51 tens, 8 nines and a miss", { score: 582, tens: 51, nines: 8 }, "ordinary"],
  ["47 tens, 11 nines, an 8 and a miss", { score: 577, tens: 47, nines: 11 }, "ordinary"],
  ["50 tens, 8 nines and two misses", { score: 572, tens: 50, nines: 8 }, "ordinary"],
  ["52 tens, 3 nines and five misses", { score: 547, tens: 52, nines: 3 }, "surprising"],
  ["51 tens, and 30 points lost with no miss", { score: 570, tens: 51, hits: 60 }, "surprising"],
])("a stray miss or two is no surprise: %s", (_, counts, verdict) => {
  expect(checkResult({ ...WA_18, ...counts }).verdict).toBe(verdict);
});
