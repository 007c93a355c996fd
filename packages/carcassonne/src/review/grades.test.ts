import { expect, test } from "vitest";
import { describeVerdict } from "..";
import { costOf, gradeOf } from "./grades";

test.each([
  [0, 0, "best"],
  [1.4, 0.5, "good"],
  [1.5, 0, "inaccuracy"],
  [3, 0, "mistake"],
  [6, 0, "blunder"],
])("in mid-game, %d points and a chance of %d make a move %s", (points, chance, grade) => {
  expect(gradeOf(costOf({ points, chance }, false))).toBe(grade);
});

test.each([
  [0, 0, "best"],
  [1, 0.04, "good"],
  [0, 0.05, "inaccuracy"],
  [1.5, 0, "inaccuracy"],
  [60, 0, "inaccuracy"],
  [0.5, 0.6 - 0.5, "mistake"],
  [2, 0.84 - 0.69, "mistake"],
  [-1, 0.25, "blunder"],
  [5, -0.25, "best"],
])("near the end, %d points and a chance of %d make a move %s", (points, chance, grade) => {
  expect(gradeOf(costOf({ points, chance }, true))).toBe(grade);
});

test("a late fall from 84% to 69% costs more than three points in mid-game, or nine that decide nothing", () => {
  const late = costOf({ points: 2, chance: 0.15 }, true);
  expect(late).toBeGreaterThan(costOf({ points: 3.3, chance: 0.09 }, false));
  expect(late).toBeGreaterThan(costOf({ points: 9, chance: 0 }, true));
});

const LATE = { nearEnd: true, loss: 2 };

test.each([
  [{ grade: "best", loss: 0 }, "the best move"],
  [{ grade: "mistake", loss: 4.24, winRate: 0.4, bestWinRate: 0.5 }, "mistake, 4.2 points lost"],
  [
    { ...LATE, grade: "inaccuracy", exact: true, winRate: 1, bestWinRate: 1 },
    "inaccuracy, 2.0 points lost",
  ],
  [
    { ...LATE, grade: "inaccuracy", winRate: 0.001, bestWinRate: 0.03 },
    "inaccuracy, 2.0 points lost",
  ],
  [
    { ...LATE, grade: "mistake", winRate: 0.85, bestWinRate: 1 },
    "mistake, wins 85% instead of >99%",
  ],
  [
    { ...LATE, grade: "blunder", exact: true, winRate: 0.5, bestWinRate: 1 },
    "blunder, wins 50% instead of 100%",
  ],
])("the verdict on %j is %s", (move, words) => {
  expect(describeVerdict(move)).toBe(words);
});
