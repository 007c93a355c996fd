import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../test/helpers";
import {
  findScorecards,
  handicapForScore,
  InputError,
  likelyScorecards,
  parseBounds,
  parseFace,
  parseRound,
  parseSubtotals,
  renderLikely,
} from "../index";

const FACE = {
  name: "Club",
  values: [10, 8, 5],
  xValue: 12,
  diametersMm: [50, 120, 300],
  xDiameterMm: 20,
};
const ROUND = { indoor: true, passes: [{ shots: 6, distanceM: 18, target: FACE }] };

test("spaces part bounds too, as PowerShell hands them over", () => {
  expect(parseBounds("X + 10 = 95 9=30 M=0")).toEqual([
    { rings: ["X", "10"], min: 95, max: 95 },
    { rings: ["9"], min: 30, max: 30 },
    { rings: ["M"], min: 0, max: 0 },
  ]);
});

test.each([
  ["9<=20", [{ rings: ["9"], max: 20 }]],
  [" x + 10\u00a0= 95 ", [{ rings: ["X", "10"], min: 95, max: 95 }]],
  [
    "9A ≥ 2; m≤1,\r\n",
    [
      { rings: ["9a"], min: 2 },
      { rings: ["M"], max: 1 },
    ],
  ],
  ["", []],
])("the bounds %j are read", (text, bounds) => {
  expect(parseBounds(text)).toEqual(bounds);
});

test.each([
  "9<20",
  "9<=",
  "<=3",
  "9<=-1",
  "9<=2.5",
  "9<=1,000",
  "X+=3",
  "9=>2",
  "nine=2",
  "1<=9<=3",
])("the bound %j is refused, with an example", (text) => {
  expect(refusal(() => parseBounds(text)).message).toContain("as in 9<=20 or X+10=95");
});

test("a bad bound among several lines is placed", () => {
  expect(refusal(() => parseBounds("9<=2\n8?")).line).toBe(2);
});

test("a face and a round are read from JSON as Windows saves it", () => {
  const saved = (value) =>
    Buffer.from(`\ufeff${JSON.stringify(value, null, 2).replaceAll("\n", "\r\n")}`, "utf16le");
  expect(parseFace(saved(FACE))).toEqual(FACE);
  expect(parseRound(saved(ROUND))).toEqual(ROUND);
});

test("a wrong field is named", () => {
  const round = JSON.stringify(ROUND).replace("120", '"120"');
  expect(refusal(() => parseRound(round)).field).toBe("round.passes[0].target.diametersMm[1]");
});

test.each([
  [parseBounds, "9=1", 10_000],
  [parseFace, JSON.stringify(FACE), 1e6],
  [parseRound, JSON.stringify(ROUND), 1e6],
])("%o reads up to its limit and no further", (parse, text, limit) => {
  expect(parse(text.padEnd(limit))).toEqual(parse(text));
  expect(refusal(() => parse(text.padEnd(limit + 1))).code).toBe("too-large");
});

/** The text with a stretch of it replaced. */
function damaged(text) {
  const scraps = fc.constantFrom(
    "",
    "null",
    "[]",
    "{}",
    "0",
    "-",
    "1e9",
    ".5",
    '"',
    ",",
    "+",
    "M",
    "9",
    "=",
  );
  return fc
    .tuple(fc.nat(text.length), fc.nat(4), fc.oneof(scraps, fc.string({ unit: "binary" })))
    .map(([at, length, scrap]) => text.slice(0, at) + scrap + text.slice(at + length));
}

function expectResultOrRefusal(inputs, use) {
  let results = 0;
  const property = fc.property(inputs, (input) => {
    try {
      use(input);
      results++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { seed: testSeed(6), numRuns: 500 });
  expect(results).toBeGreaterThan(3);
}

test.each([
  [
    "bounds",
    "X+10=3, 9<=2; 1+M>=0",
    (text) => findScorecards({ score: 50, shots: 6, bounds: parseBounds(text) }),
  ],
  [
    "face",
    JSON.stringify(FACE),
    (text) => renderLikely(likelyScorecards({ score: 50, shots: 6, target: parseFace(text) })),
  ],
  ["round", JSON.stringify(ROUND), (text) => handicapForScore(50, parseRound(text))],
])("damaged %s text gives a result or an InputError", (_, text, use) => {
  expectResultOrRefusal(damaged(text), use);
});

test("any value in any field of a query gives a result or an InputError", () => {
  const fields = fc.constantFrom(
    "score",
    "xCount",
    "shots",
    "target",
    "scoring",
    "round",
    "misses",
    "bounds",
  );
  const values = fc.anything({
    key: fc.constantFrom("min", "max", "rings", "values", "passes"),
    withBigInt: true,
    withSparseArray: true,
  });
  expectResultOrRefusal(fc.tuple(fields, values), ([field, value]) =>
    likelyScorecards({ score: 28, shots: 3, [field]: value }),
  );
});

test("a face or a round may be typed in any letter case", () => {
  expect(parseFace('{"Values":[10,9],"x_value":11}')).toEqual({ values: [10, 9], xValue: 11 });
  expect(parseRound('{"Passes":[{"Shots":6,"Target":"wa-40","Scoring":"Inner-Ten"}]}')).toEqual({
    passes: [{ shots: 6, target: "wa-40", scoring: "inner-ten" }],
  });
});

test.each([
  ["285,312,?,334", [285, 312, null, 334]],
  ["285,312,,334", [285, 312, null, 334]],
  ["285, 312 , , 334,", [285, 312, null, 334]],
  [",312 + 309;\u00a0-\n", [null, 312, 309, null]],
  ["104.5,103.2", [104.5, 103.2]],
  ["104,5 103,2", [104.5, 103.2]],
  ["104,5, ?, 103,2", [104.5, null, 103.2]],
  ["104,5; 103", [104.5, 103]],
  ["9,8,7", [9, 8, 7]],
  [" ", []],
])("the subtotals %j are read", (text, subtotals) => {
  expect(parseSubtotals(text)).toEqual(subtotals);
});

test.each(["320,x", "104.55 103", "-3 4", "1e2"])("the subtotals %j are refused", (text) => {
  expect(refusal(() => parseSubtotals(text)).field).toBe("subtotals");
});
