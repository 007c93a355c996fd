import { expect, test } from "vitest";
import { sum } from "../../test/brute-force";
import { formatChance, likelyScorecards, listFaces } from "../index";

const NORMAL = { model: "normal" };
const USUAL = { score: 1418, xCount: 48, shots: 150 };

test("1418 with 48 Xs has its known spread, nines and top card under the normal model", () => {
  const likely = likelyScorecards(USUAL, { top: 3, ...NORMAL });
  expect(likely.sigma).toBeCloseTo(1.1618, 4);
  expect(likely.unit).toBe("ring widths");
  expect(likely.rings[2]).toMatchObject({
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
  const { sigma, unit } = likelyScorecards({ score: 500, xCount: 60, shots: 100, target }, NORMAL);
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
  expect(likelyScorecards(query, NORMAL).top).toEqual([
    { card: [140, 7, ...Array(9).fill(0), 3], probability: 1 },
  ]);
});

test("one wild shot among thousands is fitted", () => {
  const { sigma } = likelyScorecards(
    { score: 49_990, xCount: 4999, shots: 5000, misses: {} },
    NORMAL,
  );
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
  [USUAL, "so the real card is probably another"],
  [{ score: 1418, xCount: 48, round: "ppc-1500" }, "shot at several distances"],
  [{ score: 590, xCount: 45, shots: 60, target: "issf-air-rifle" }, "issf-air-rifle-inner-ten"],
  [{ score: 571, tens: 24, round: "wa18" }, "24 tens allow at most 564"],
  [{ ...USUAL, target: "b29" }, "oblong, so the model is only an approximation"],
  [{ score: 30, xCount: 3, shots: 3 }, "any tighter one"],
  [{ score: 0, shots: 3, misses: {} }, "any wider one"],
  [{ score: 2, shots: 3 }, "No card is possible"],
])("the notes on %j say %j", (query, words) => {
  expect(likelyScorecards(query).notes.join(" ")).toContain(words);
});

const warningsOf = (query) =>
  likelyScorecards(query)
    .warnings.map(({ message }) => message)
    .join();

test("a compound's 584 leaves room for one bad arrow, which the normal model does not", () => {
  const query = { score: 584, round: "wa18-compound-triple", misses: {} };
  const chanceOfAnEight = (model) => likelyScorecards(query, { model }).rings[3].chances[1];
  expect(chanceOfAnEight("heavy-tailed")).toBeGreaterThan(0.02);
  expect(chanceOfAnEight("normal")).toBeLessThan(0.005);
});

test("a perfect score does not tell how many shots were Xs", () => {
  const { rings, top, notes } = likelyScorecards({ score: 300, round: "vegas-300" });
  expect(top[0].probability).toBeLessThan(0.25);
  expect(rings[0].high - rings[0].low).toBeGreaterThan(8);
  expect(notes.join()).toContain("does not tell how many shots were Xs");
});

test("a miss rule that the score belies is kept, with a warning", () => {
  const query = { score: 300, xCount: 2, round: "wa720-70" };
  expect(likelyScorecards(query).rings.at(-1).expected).toBe(0);
  expect(warningsOf(query)).toMatch(/about 1[2-4] misses are likely.*allow any number/);
  expect(warningsOf({ ...query, misses: {} })).toBe("");
});

test("a bound that the score belies is warned of", () => {
  const query = { score: 650, xCount: 10, round: "wa720-70" };
  const bounds = [{ rings: ["X", "10"], min: 62, max: 62 }];
  expect(warningsOf({ ...query, bounds })).toContain("very surprising");
  expect(warningsOf({ ...query, tens: 26 })).toBe("");
});

test("a round's own arrow is used", () => {
  const sigmaOf = (setting) => likelyScorecards({ score: 590, ...setting }).sigma;
  const face = listFaces().find(({ name }) => name === "wa-40");
  const onFace = (projectileMm) => sigmaOf({ shots: 60, target: { ...face, projectileMm } });
  expect(sigmaOf({ round: "wa18" })).toBe(onFace(9.3));
  expect(sigmaOf({ round: { passes: [{ shots: 60, target: "wa-40", arrowMm: 7 }] } })).toBe(
    onFace(7),
  );
});

test("a round of several distances is answered, and the nearer distance scores more", () => {
  const query = { score: 1240, xCount: 12, round: "wa1440-90" };
  expect(likelyScorecards(query).rings).toHaveLength(12);
  const { rings } = likelyScorecards({ ...query, subtotals: [285, 312, null, 334] });
  const xs = rings.filter(({ ring }) => ring.endsWith(":X")).map(({ expected }) => expected);
  expect(sum(xs)).toBeCloseTo(12, 6);
  expect(xs[3]).toBeGreaterThan(2 * xs[0]);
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
