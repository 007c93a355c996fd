import { expect, test } from "vitest";
import { sum } from "../../test/brute-force";
import { refusal } from "../../test/helpers";
import { formatChance, likelyScorecards } from "../index";

const USUAL = { score: 1418, xCount: 48, shots: 150 };

test("1418 with 48 Xs has its known spread, nines and top card", () => {
  const likely = likelyScorecards(USUAL, { top: 3 });
  expect(likely.sigma).toBeCloseTo(1.1618, 4);
  expect(likely.unit).toBe("ring widths");
  expect(likely.rings[2]).toEqual({
    ring: "9",
    expected: expect.closeTo(59.31, 2),
    low: 52,
    high: 67,
  });
  expect(likely.top).toHaveLength(3);
  expect(likely.top[0].card).toEqual([48, 31, 60, 11, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(likely.top[0].probability).toBeCloseTo(0.1137, 4);
  expect(structuredClone(likely)).toEqual(likely);
});

test("on a face with sizes, the spread is in millimetres and allows for the projectile", () => {
  // With only Xs and fives, F(20 + 2.75) must be the share of Xs, as long as fours are negligible.
  const target = { values: [5], diametersMm: [4000], xDiameterMm: 40 };
  const { sigma, unit } = likelyScorecards({ score: 500, xCount: 60, shots: 100, target });
  expect(unit).toBe("mm");
  expect(sigma).toBeCloseTo(22.75 / Math.sqrt(-Math.log(0.4)), 4);
});

test("bounds that force cards whose chances underflow a double still get an answer", () => {
  const query = {
    score: 1470,
    xCount: 140,
    shots: 150,
    misses: {},
    bounds: [{ rings: ["M"], min: 3 }],
  };
  expect(likelyScorecards(query).top).toEqual([
    { card: [140, 7, ...Array(9).fill(0), 3], probability: 1 },
  ]);
});

test("one wild shot among thousands is fitted", () => {
  const { sigma } = likelyScorecards({ score: 49_990, xCount: 4999, shots: 5000, misses: {} });
  const logLikelihood = (s) => 4999 * Math.log(1 - Math.exp(-0.25 / s ** 2)) - 100 / s ** 2;
  for (const other of [0.999 * sigma, 1.001 * sigma]) {
    expect(logLikelihood(sigma)).toBeGreaterThan(logLikelihood(other));
  }
});

test("on a long query the expected counts make the score, and progress is reported", () => {
  const shares = [];
  const onProgress = (done, total) => shares.push(done / total);
  const { rings } = likelyScorecards({ score: 4500, shots: 500, misses: {} }, { onProgress });
  const points = rings.map(({ expected }, column) => expected * Math.min(10, 11 - column));
  expect(sum(points)).toBeCloseTo(4500, 6);
  expect(shares.length).toBeGreaterThan(0);
  expect(shares.every((share) => share > 0 && share <= 1)).toBe(true);
});

test.each([
  [USUAL, "Miss rule: no misses."],
  [USUAL, "chance of 11.4%, so the real card is probably another"],
  [{ ...USUAL, target: "b29" }, "oblong, so the model is only an approximation"],
  [{ score: 30, xCount: 3, shots: 3 }, "any tighter one"],
  [{ score: 0, shots: 3, misses: {} }, "any wider one"],
  [{ score: 2, shots: 3 }, "No card is possible"],
])("the notes on %j say %j", (query, words) => {
  expect(likelyScorecards(query).notes.join(" ")).toContain(words);
});

test("a round of several distances is refused", () => {
  expect(refusal(() => likelyScorecards({ score: 800, round: "wa900" })).code).toBe(
    "several-distances",
  );
});

test("a chance is never rounded to nothing or to certainty", () => {
  expect([0, 1e-9, 0.11372, 0.99999, 1].map(formatChance)).toEqual([
    "0%",
    "<0.1%",
    "11.4%",
    ">99.9%",
    "100%",
  ]);
});
