import { mean } from "@games/internal/match";
import { expect, test } from "vitest";
import { PUBLISHED_WIN_RATES } from "../../test/win-rates";
import { fitOutcomeTable, winCurve, winProbability } from "../index";
import { outcomeTables } from "./outcome-table";

const GAME = {
  format: "team",
  scheduledEnds: 4,
  firstHammer: "red",
  ends: [
    [0, 0],
    [2, 0],
    [1, 0],
    ["X", "X"],
  ],
};

test.each([
  [0, 10, true, 0.574],
  [0, 5, true, 0.605],
  [0, 1, true, 0.76],
  [1, 5, false, 0.573],
  [2, 3, false, 0.785],
  [-2, 2, true, 0.163],
])(
  "with one table, a lead of %d with %d ends left and hammer %s",
  (lead, endsLeft, hasHammer, exact) => {
    const game = { format: "team", endsLeft, table: outcomeTables.team };
    const chance = winProbability({ ...game, lead, hasHammer });
    expect(chance).toBeCloseTo(exact, 3);
    expect(winProbability({ ...game, lead: -lead, hasHammer: !hasHammer })).toBeCloseTo(
      1 - chance,
      12,
    );
  },
);

test("the tables of each state come near the published rates, and nearer than one table", () => {
  const misses = (table) =>
    PUBLISHED_WIN_RATES.map(([lead, endsLeft, won]) =>
      Math.abs(winProbability({ format: "team", lead, endsLeft, hasHammer: true, table }) - won),
    );
  expect(Math.max(...misses())).toBeLessThan(0.07);
  expect(mean(misses())).toBeLessThan(mean(misses(outcomeTables.team)));
  expect(misses()[0]).toBeLessThan(0.02);
});

test.each(["team", "doubles"])("in the %s game, a point or the hammer always helps", (format) => {
  for (const endsLeft of [1, 2, 3, 5, 8, 10, 12]) {
    for (let lead = -6; lead < 6; lead++) {
      const at = (lead, hasHammer) => winProbability({ format, lead, endsLeft, hasHammer });
      expect(at(lead + 1, true)).toBeGreaterThan(at(lead, true));
      expect(at(lead, true)).toBeGreaterThan(at(lead, false));
    }
  }
});

test("an extra end repeats after a blank, with the hammer kept or passed", () => {
  const extraEnd = { lead: 0, endsLeft: 0, hasHammer: true, table: { "-1": 1, 0: 2, 1: 3 } };
  expect(winProbability({ ...extraEnd, format: "team" })).toBeCloseTo(3 / 4, 12);
  // p = 3/6 + 2/6 (1 − p)
  expect(winProbability({ ...extraEnd, format: "doubles" })).toBeCloseTo(5 / 8, 12);
});

test("a decided game is certain", () => {
  expect(winProbability({ format: "team", lead: 1, endsLeft: 0, hasHammer: false })).toBe(1);
  expect(winProbability({ format: "doubles", lead: -13, endsLeft: 2, hasHammer: true })).toBe(0);
});

test("the curve has a point before each played end, and then the result", () => {
  const at = (lead, endsLeft, hasHammer) =>
    winProbability({ format: "team", lead, endsLeft, hasHammer });
  expect(winCurve(GAME)).toEqual([at(0, 4, true), at(0, 3, true), at(2, 2, false), 1]);
  expect(winCurve({ ...GAME, firstHammer: null })).toEqual([null, null, at(2, 2, false), 1]);
  const ends = [
    [1, 0],
    [0, 1],
  ];
  expect(winCurve({ ...GAME, scheduledEnds: 2, ends, result: "tie" }).at(-1)).toBe(0.5);
});

test("a fitted table counts the played ends whose hammer is known", () => {
  expect(fitOutcomeTable([GAME, { ...GAME, firstHammer: null }])).toEqual({ "-1": 2, 0: 1, 2: 1 });
  expect(() => fitOutcomeTable([])).toThrow("no scored end");
  expect(() => fitOutcomeTable([GAME, { ...GAME, format: "doubles" }])).toThrow("mix");
});

test.each([
  [{ lead: 0.5 }, "lead is 0.5"],
  [{ endsLeft: -1 }, "endsLeft is -1"],
  [{ hasHammer: 1 }, "hasHammer is 1"],
  [{ table: { 0: 1 } }, "no end with a score"],
  [{ table: { 9: 1 } }, 'the key "9"'],
  [{ table: { 1: -1 } }, "table[1] is -1"],
])("refuses %j", (change, message) => {
  expect(() =>
    winProbability({ format: "team", lead: 0, endsLeft: 1, hasHammer: true, ...change }),
  ).toThrow(message);
});
