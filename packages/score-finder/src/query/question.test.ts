import { expect, test } from "vitest";
import { refusal } from "../../test/helpers";
import { describeQuery, findScorecards } from "../index";

const BASE = { score: 28, xCount: 1, shots: 3 };
const bound = (...rings) => ({ bounds: [{ rings, max: 1 }] });

test.each([
  [{ score: 31 }, "score-too-high", "above the maximum of 30 for 3 shots"],
  [{ xCount: 4 }, "too-many-xs", "more Xs (4) than shots (3)"],
  [{ score: -1 }, "out-of-range", "score is -1"],
  [{ shots: 2.5 }, "wrong-type", "shots is 2.5"],
  [{ shots: undefined }, "wrong-type", "shots is missing"],
  [{ shots: 10_001 }, "out-of-range", "from 0 to 10000"],
  [{ xCount: null }, "wrong-type", "xCount is null"],
  [{ xcount: 1 }, "unknown-option", '"xcount"'],
  [{ misses: 2 }, "wrong-type", "misses is 2"],
  [{ misses: { max: -1 } }, "out-of-range", "misses.max"],
  [{ target: "wa122" }, "unknown-target", "did you mean wa-122"],
  [{ target: { values: [] } }, "bad-face", "0 rings"],
  [{ target: { values: Array(41).fill(10) } }, "bad-face", "1 to 40"],
  [{ target: { values: [9, 10] } }, "bad-face", "rises from 9 to 10"],
  [{ target: { values: [10, 0] } }, "out-of-range", "target.values[1]"],
  [{ target: { values: [10], xValue: 9 } }, "out-of-range", "target.xValue"],
  [{ target: { values: [10, 9], diametersMm: [5, 5] } }, "bad-face", "more than the 5"],
  [{ target: "b29", scoring: "five-zone" }, "bad-scoring", "b29 cannot be scored five-zone"],
  [{ round: "wa18" }, "conflicts-with-round", "sets shots to 60"],
  [{ round: "wa18", shots: 60, target: "b29" }, "conflicts-with-round", "sets target to wa-40"],
  [{ tens: 4 }, "too-many-tens", "more tens (4) than shots (3)"],
  [{ hits: 2.5 }, "wrong-type", "hits is 2.5"],
  [{ score: 27, scoring: "five-zone", tens: 1 }, "unknown-ring", "golds counts that"],
  [{ score: 28.4 }, "wrong-type", "unless the scoring is decimal"],
  [{ score: 28.45, target: "issf-air-rifle", scoring: "decimal" }, "wrong-type", "one decimal"],
  [{ score: 32.8, target: "issf-air-rifle", scoring: "decimal" }, "score-too-high", "of 32.7"],
  [{ target: "wa-40", scoring: "decimal" }, "bad-scoring", "needs an ISSF face"],
  [{ subtotals: [14, 14] }, "bad-subtotals", "3 shots cannot be cut into 2"],
  [{ subtotals: [] }, "out-of-range", "subtotals.length"],
  [{ subtotals: [11, 9, 8] }, "score-too-high", "subtotal of 11 is above the maximum of 10"],
  [{ subtotals: [10, "9", 9] }, "wrong-type", "subtotals[1]"],
  [{ round: "york", shots: 144, subtotals: [1, 2, 3, 4] }, "bad-subtotals", "has 3 passes"],
  [{ round: "portsmuth" }, "unknown-round", "did you mean portsmouth?"],
  [{ round: "wa720" }, "unknown-round", "did you mean wa720-70, wa720-60"],
  [{ round: "quidditch" }, "unknown-round", "built in, such as wa720-70"],
  [bound("9", "8"), "unsupported-bound", "cannot bound 9+8"],
  [bound("10", "9"), "unsupported-bound", "start at the centre (X)"],
  [bound("X", "9"), "unsupported-bound", "neighbouring"],
  [bound("11"), "unknown-ring", "expected any of X, 10, 9"],
  [bound("9", 9), "bad-bound", "twice"],
  [bound(), "bad-bound", "no ring"],
])("%j is refused", (change, code, words) => {
  const error = refusal(() => findScorecards({ ...BASE, ...change }));
  expect(error.code).toBe(code);
  expect(error.message).toContain(words);
});

test("a round that mixes decimal and whole scores is refused", () => {
  const passes = ["decimal", "outer-ten"].map((scoring) => ({
    shots: 3,
    target: "issf-air-rifle",
    scoring,
  }));
  const round = { passes };
  expect(refusal(() => findScorecards({ score: 50, round })).code).toBe("mixed-round");
});

test("a bound may name its rings in any order and case, or as numbers", () => {
  const cards = findScorecards({ ...BASE, bounds: [{ rings: [10, "x"], min: 2 }] });
  expect([...cards]).toEqual([[1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]]);
});

test.each([
  [
    { score: 9, xCount: 1, shots: 2, target: "worcester" },
    "9 with 1 X in 2 shots on worcester (which has no X), no misses",
  ],
  [
    { score: 1240, round: "wa1440-90", subtotals: [285, 312, null, 334], tens: 37, hits: 143 },
    "1240 with 143 hits and 37 tens in 144 shots on wa-122 and wa-80 (wa1440-90 round), subtotals 285 + 312 + 309 + 334, exactly 1 miss",
  ],
  [BASE, "28 with 1 X in 3 shots on ten-ring, no misses"],
  [{ score: 9, shots: 1, misses: { max: 1 } }, "9 in 1 shot on ten-ring, at most 1 miss"],
  [
    { score: 600, xCount: 0, round: "york", misses: { min: 1, max: 3 } },
    "600 in 144 shots on wa-122 (york round, five-zone), 1 to 3 misses",
  ],
  [
    { ...BASE, target: { values: [10, 9] }, misses: {}, bounds: [{ rings: ["10", "x"], min: 1 }] },
    "28 with 1 X in 3 shots on rings 10, 9, any number of misses, at least 1 in X+10",
  ],
])("%j is put in words", (query, words) => {
  expect(describeQuery(query)).toBe(words);
});

test.each([
  [{ score: 28, shots: 3, tens: 2 }, "2,0,0,1 1,1,0,1 0,2,0,1"],
  [{ score: 28, shots: 3, golds: 2, xCount: 1 }, "1,1,0,1"],
  [{ score: 28, shots: 3, nines: 2, xCount: 0 }, "0,1,2,0"],
  [{ score: 19, shots: 3, hits: 2 }, "1,0,1,0 0,1,1,0"],
  [{ score: 19, shots: 3, hits: 2, misses: { max: 0 } }, ""],
  [{ score: 29, shots: 3, tens: 2, scoring: "x-eleven" }, "2,0,0,0 1,1,0,1 0,2,1,0"],
  [{ score: 21, shots: 3, golds: 2, scoring: "five-zone" }, "0,2,0,0"],
  [{ score: 13, shots: 3, golds: 1, target: "worcester" }, "0,1,2,0"],
])("the sheet's words in %j leave the cards that begin %j", (query, cards) => {
  expect(Array.from(findScorecards(query), (card) => card.slice(0, 4)).join(" ")).toBe(cards);
});

test("with titles, a query's round, face and scoring go by them", () => {
  expect(describeQuery({ score: 600, round: "wa660-70" }, { titles: true })).toBe(
    "600 in 60 shots on WA 122 cm target (WA 660 (70 m) round, X worth 11), no misses",
  );
});
