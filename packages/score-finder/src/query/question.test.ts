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

test("a round whose faces have different rings is refused", () => {
  const round = { passes: ["wa-80", "wa-80-six-ring"].map((target) => ({ shots: 3, target })) };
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
