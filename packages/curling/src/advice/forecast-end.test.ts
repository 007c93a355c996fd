import { Random } from "@games/internal";
import { mean } from "@games/internal/match";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { EIGHT_STONES, red, yellow } from "../../test/positions";
import { PUBLISHED_WIN_RATES } from "../../test/win-rates";
import { forecastEnd, startEnd, winProbability } from "../index";
import { outcomeTables } from "../odds/outcome-table";

const forecast = (stones, options) => forecastEnd(stones, { hammer: "red", ...options });

test("any position gets chances that sum to one, the same in a mirror, a shuffle or other colours", () => {
  const random = new Random(testSeed(1));
  for (let round = 0; round < 200; round++) {
    const stones = Array.from({ length: random.below(17) }, (_, at) =>
      (at % 2 ? red : yellow)(random.normal(), 2 * random.normal() - 1),
    );
    const options = {
      stonesLeft: random.below(11),
      format: ["team", "doubles"][random.below(2)],
      skill: ["machine", "elite", "club"][random.below(3)],
      game: { lead: random.below(9) - 4, endsLeft: 1 + random.below(10) },
    };
    const { outcomes, expectedPoints, winProbability } = forecast(stones, options);
    expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    expect(Math.abs(winProbability - 0.5)).toBeLessThanOrEqual(0.5);
    const other = stones.map(({ x, y, team }) => (team === "red" ? yellow : red)(-x, y));
    expect(forecast(random.shuffle(other), { ...options, hammer: "yellow" })).toMatchObject({
      expectedPoints: expect.closeTo(expectedPoints, 9),
      winProbability: expect.closeTo(winProbability, 9),
    });
  }
});

test("with no stone left it is the count, and the game's odds follow from it", () => {
  const stones = [yellow(0, 0), yellow(0.5, 0), red(1, 0)];
  const game = { lead: 3, endsLeft: 4 };
  const next = { format: "team", lead: 1, endsLeft: 3, hasHammer: true };
  expect(forecast(stones, { stonesLeft: 0, skill: "elite", game })).toEqual({
    outcomes: [{ points: -2, chance: 1 }],
    expectedPoints: -2,
    winProbability: winProbability(next),
  });
  const table = outcomeTables.team;
  expect(forecast(stones, { stonesLeft: 0, game: { ...game, table } }).winProbability).toBe(
    winProbability({ ...next, table }),
  );
  expect(forecast([red(0.5, 0), yellow(0, 0.5)], { stonesLeft: 0 })).toMatchObject({
    expectedPoints: 0,
    winProbability: null,
  });
});

test("by default a tied last end with the hammer is won about as often as real teams win it", () => {
  const { winProbability } = forecast([], { stonesLeft: 16, game: { lead: 0, endsLeft: 1 } });
  const real = PUBLISHED_WIN_RATES.filter(([lead, endsLeft]) => lead === 0 && endsLeft === 1);
  expect(Math.abs(winProbability - mean(real.map(([, , won]) => won)))).toBeLessThan(0.05);
});

test.each(["team", "doubles"])("a %s end starts at the odds between ends", (format) => {
  const { stones, stonesLeft } = startEnd({ hammer: "red", format });
  for (const table of [undefined, outcomeTables[format]]) {
    for (let lead = -6; lead <= 6; lead++) {
      for (const endsLeft of [1, 2, 3, 6, 10]) {
        const game = { lead, endsLeft, table };
        const shown = forecast(stones, { stonesLeft, format, game }).winProbability;
        const between = winProbability({ ...game, format, hasHammer: true });
        expect(Math.abs(shown - between), `${lead}, ${endsLeft}`).toBeLessThan(0.01);
      }
    }
  }
});

// Of 37,624 real ends, 13.1% were blank and 8.6% gave the hammer team three or more.
test("an ordinary end is blanked as real ones are, but never the last by a team behind", () => {
  const shareOf = (game, counts) =>
    forecast([], { stonesLeft: 16, game })
      .outcomes.filter(({ points }) => counts(points))
      .reduce((sum, { chance }) => sum + chance, 0);
  const ordinary = { lead: -1, endsLeft: 7 };
  expect(Math.abs(shareOf(ordinary, (points) => points === 0) - 0.131)).toBeLessThan(0.03);
  expect(Math.abs(shareOf(ordinary, (points) => points >= 3) - 0.086)).toBeLessThan(0.03);
  expect(shareOf({ lead: -1, endsLeft: 1 }, (points) => points === 0)).toBeLessThan(0.03);
});

test("no team scores more stones than it has", () => {
  const { outcomes } = forecast([red(1, 0)], { stonesLeft: 2 });
  expect(outcomes.map(({ points }) => points)).toEqual([2, 1, 0, -1]);
  const game = { lead: -3, endsLeft: 1 };
  expect(forecast([red(1, 0)], { stonesLeft: 2, game }).winProbability).toBe(0);
});

test("a lead that cannot be caught is a win at any skill", () => {
  const game = { lead: 900, endsLeft: 100 };
  expect(forecast([], { stonesLeft: 16, game }).winProbability).toBeCloseTo(1, 12);
});

test("an open draw for two is all but made, and less often by worse players", () => {
  const points = ["machine", "elite", "club"].map(
    (skill) => forecast([red(1.2, 0)], { stonesLeft: 1, skill }).expectedPoints,
  );
  expect(points[0]).toBeCloseTo(2, 1);
  expect(points).toEqual(points.toSorted((a, b) => b - a));
});

// The means of the real ends in `outcomeTables`.
test.each([
  ["team", 0.77],
  ["doubles", 0.77],
])("a fresh elite end of the %s game is worth about what real ones are", (format, real) => {
  const { stones, stonesLeft } = startEnd({ hammer: "red", format });
  const game = { lead: 0, endsLeft: 6 };
  const { expectedPoints } = forecast(stones, { stonesLeft, format, skill: "elite", game });
  expect(Math.abs(expectedPoints - real)).toBeLessThan(0.3);
});

test("stones out of play change nothing", () => {
  expect(forecast([null, ...EIGHT_STONES, red(3, 0), red(0, 2.5)], { stonesLeft: 4 })).toEqual(
    forecast(EIGHT_STONES, { stonesLeft: 4 }),
  );
});

test.each([
  [{ hammer: undefined, stonesLeft: 1 }, "hammer is missing"],
  [{}, "stonesLeft is missing"],
  [{ stonesLeft: 11, format: "doubles" }, "stonesLeft is 11"],
  [{ stonesLeft: 1, skill: "pro" }, "expected one of machine, elite, club"],
  [{ stonesLeft: 1, game: { lead: 1, endsLeft: 0 } }, "the game is over"],
])("refuses %j", (options, message) => {
  expect(() => forecast([], options)).toThrow(message);
});
