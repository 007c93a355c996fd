import { Random } from "@games/internal";
import { mean } from "@games/internal/match";
import { testSeed } from "@games/internal/testing";
import { describe, expect, test, vi } from "vitest";
import { EIGHT_STONES, red, yellow } from "../../test/positions";
import { aim, bestShots, measureEnd, simulate, startEnd, throwStone } from "../index";
import { outcomeTables } from "../odds/outcome-table";
import { evenSlips, slipped } from "../play/release-error";
import { throwerOf } from "../play/skill";
import { bestShotsWithin, rateShot } from "./best-shots";
import { nameShot } from "./call/name-shot";
import { workBudget } from "./search/budget";

/** About a quarter of the usual work, by a player who makes the textbook's shots. */
const search = (stones, options) =>
  bestShotsWithin(stones, { team: "red", skill: "machine", ...options }, workBudget(60_000));
const best = (stones, options = {}) => search(stones, options)[0];

describe("textbook positions", () => {
  test.each([
    ["an open draw", [yellow(1.3, 0.9), yellow(-1.3, 0.6)], "draw", 1, 0.99],
    ["a hit for two", [yellow(0.1, 0), red(-1, 0.5)], "hit and stick", 2, 1.97],
    [
      "a double",
      [yellow(-0.1, -0.15), yellow(0.2, 0.1), red(1.2, 0.3), red(-1.2, -0.3)],
      "double",
      3,
      1.87,
    ],
    [
      "a raise past a guard",
      [red(0, -1.3), yellow(0, 0.55), yellow(0.75, -2.6), yellow(-0.75, -2.6)],
      "raise",
      1,
      0.67,
    ],
  ])("%s", (_, stones, name, points, least) => {
    const advice = best(stones, { seed: testSeed(1) });
    expect(advice.name).toBe(name);
    expect(measureEnd(advice.stones).red).toBe(points);
    expect(advice.expectedPoints).toBeGreaterThan(least);
  });

  test("removing one's own stone is not offered as a second choice", () => {
    const shots = search([yellow(0, 0), red(0.9, 0.3)]);
    expect(shots[0]).toMatchObject({ name: "hit and stick", target: 0 });
    expect(shots.filter(({ target }) => target === 1)).toEqual([]);
  });

  test("tied with two ends left it blanks, and in the last end it takes its point", () => {
    const counts = (endsLeft) =>
      measureEnd(best([yellow(1, 0.5)], { game: { lead: 0, endsLeft } }).stones);
    expect(counts(2)).toMatchObject({ red: 0, yellow: 0 });
    expect(counts(1)).toMatchObject({ red: 1 });
  });
});

test("the shots are distinct and in order, and their figures hold on fresh throws", () => {
  const progress = [];
  const shots = bestShots(EIGHT_STONES, {
    team: "red",
    skill: "machine",
    top: 4,
    onProgress: (done, total) => progress.push(done / total),
  });
  expect(shots.length).toBeGreaterThan(1);
  expect(new Set(shots.map(({ name, target }) => name + target)).size).toBe(shots.length);
  expect(shots[0].expectedPoints - shots.at(-1).expectedPoints).toBeLessThanOrEqual(0.5);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
  const random = new Random(testSeed(6));
  for (const [at, { shot, expectedPoints, outcomes }] of shots.entries()) {
    expect(expectedPoints).toBeLessThan((shots[at - 1]?.expectedPoints ?? 8) + 0.001);
    expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    let total = 0;
    for (let attempt = 0; attempt < 1500; attempt++) {
      const thrown = {
        ...shot,
        speed: shot.speed + 0.0076 * random.normal(),
        angle: shot.angle + 0.0018 * random.normal(),
      };
      const result = measureEnd(simulate(EIGHT_STONES, thrown).stones);
      total += result.red - result.yellow;
    }
    expect(Math.abs(total / 1500 - expectedPoints)).toBeLessThan(0.08);
  }
});

test("a budget in time ends the search when the clock says so", () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++ / 10);
  bestShots(EIGHT_STONES, { team: "red", stonesLeft: 5, timeMs: 100 });
  clock.mockRestore();
  expect(now / 10).toBeGreaterThan(90);
  expect(now / 10).toBeLessThan(110);
});

// Of 2,036 draws to the pin at world championships, 82% touched the four-foot; of the standard
// player's of Digital Curling, 99.6%.
test.each([
  ["machine", 0.99, 1],
  ["elite", 0.79, 0.85],
  ["club", 0.45, 0.65],
])("at %s skill a draw beats a stone that bites the four-foot", (skill, least, most) => {
  const draw = aim({ x: 0, y: 0 }, { turn: "cw" });
  const { outcomes } = rateShot([yellow(0.755, 0)], draw, { team: "red", skill });
  expect(outcomes[0].points).toBe(1);
  expect(outcomes[0].chance).toBeGreaterThan(least);
  expect(outcomes[0].chance).toBeLessThanOrEqual(most);
});

test("down two with the last stone of the game, it does not settle for one", () => {
  const stones = [yellow(0.3, -0.3), yellow(-0.2, 0.3), red(1.4, -0.5), red(-1.4, -0.6)];
  expect(measureEnd(best(stones).stones).red).toBe(1);
  const advice = best(stones, { game: { lead: -2, endsLeft: 1 } });
  expect(measureEnd(advice.stones).red).toBeGreaterThan(1);
});

test("a stone behind the thrower is no target", () => {
  expect(best([yellow(0, -50)], { stonesLeft: 3 }).target).toBeNull();
});

test("by default the advice is for elite players, and is the same whatever the clock says", () => {
  const question = { team: "red", stonesLeft: 2, top: 1 };
  const elite = bestShots(EIGHT_STONES, { ...question, skill: "elite" });
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * now++);
  const usual = bestShots(EIGHT_STONES, question);
  clock.mockRestore();
  expect(usual).toEqual(elite);
});

test.each([
  [{ speed: 0.0076, angle: 0.0018 }, "machine"],
  [{ speed: 0.0076 }, "machine"],
  [{ angle: 0.003 }, "elite"],
  [{ speed: 0.03 }, "club"],
  [{}, "elite"],
])("a release error of %j brings the rest of the skill %s", (releaseError, skill) => {
  const rate = (more) =>
    rateShot([yellow(0, 0)], aim({ x: 1, y: 0 }), {
      team: "red",
      stonesLeft: 3,
      releaseError,
      ...more,
    });
  expect(rate({})).toEqual(rate({ skill }));
});

test("a seed repeats its result, and a perfect player is certain", () => {
  const stones = [yellow(0, 0), red(1, 1), red(0, -2.5)];
  expect(search(stones, { seed: 7 })).toEqual(search(stones, { seed: 7 }));
  expect(best(stones, { releaseError: { speed: 0, angle: 0 } }).outcomes).toEqual([
    { points: 2, chance: 1 },
  ]);
});

test("before the last stone it hides from the reply, and its figure is what replies then give", () => {
  const stones = [red(0, -3)];
  const game = { lead: 0, endsLeft: 1, table: outcomeTables.team };
  const { description, shot, winProbability } = bestShots(stones, {
    team: "red",
    stonesLeft: 2,
    skill: "machine",
    game,
  })[0];
  expect(description).toMatch(/^draw around stone 1/);
  const machine = throwerOf("machine", "team");
  const nextSlip = evenSlips(machine, new Random(testSeed(8)));
  const afterReplies = Array.from({ length: 40 }, () => {
    const left = simulate(stones, slipped(shot, machine, nextSlip())).stones;
    const [reply] = bestShotsWithin(
      left,
      { team: "yellow", skill: "machine", game, top: 1 },
      workBudget(8000),
    );
    return 1 - reply.winProbability;
  });
  expect(Math.abs(mean(afterReplies) - winProbability)).toBeLessThan(0.06);
});

test("early in an end it advises nothing that breaks a guard rule", () => {
  const state = startEnd({ hammer: "red", stones: [yellow(0, -2.3)], thrown: 1 });
  const shots = search(state.stones, {
    team: state.next,
    stonesLeft: state.stonesLeft,
    top: 5,
  });
  expect(shots.length).toBeGreaterThan(1);
  for (const { shot } of shots) expect(throwStone(state, shot).violation).toBeNull();
});

test.each([
  ["guard", [], { x: 0, y: -3 }, undefined],
  ["freeze", [yellow(0, 0)], { x: 0, y: -0.33 }, undefined],
  ["throw-through", [], { x: 0, y: 0 }, 3],
  ["tap back", [yellow(0, -0.5)], { x: 0, y: -0.79 }, 2.41],
  ["tick", [yellow(0, -3)], { x: 0.2, y: -3 }, 2.38],
  ["hit and roll", [yellow(0, 0)], { x: 0.09, y: -0.27 }, 3],
  ["take-out", [yellow(0, 0)], { x: 0.2, y: 0 }, 3.5],
  ["peel", [yellow(0, -3)], { x: 0.2, y: -3 }, 3.5],
  ["raise take-out", [red(0, -0.6), yellow(0, 0)], { x: 0, y: -0.89 }, 3.5],
])("names a %s", (name, stones, target, speed) => {
  expect(
    nameShot(stones, "red", simulate(stones, aim(target, { speed }), { contacts: true })).name,
  ).toBe(name);
});

test.each([
  [{ team: undefined }, "team is missing"],
  [{ stonesLeft: 11, format: "doubles" }, "stonesLeft is 11"],
  [{ game: { lead: 1, endsLeft: 0 } }, "the game is over"],
  [{ releaseError: { angle: -1 } }, "releaseError.angle is -1"],
  [{ skill: "pro" }, "expected one of machine, elite, club"],
  [{ timeMs: 0 }, "timeMs is 0"],
  [{ seed: 0.5 }, "seed is 0.5"],
])("refuses %j", (options, message) => {
  expect(() => bestShots([], { team: "red", ...options })).toThrow(message);
});

test("a stone that grazes a guard and runs on is no freeze", () => {
  const stones = [yellow(0, -3)];
  const contacts = [{ x: 0.14, y: -3, time: 20, speed: 0.02, between: [1, 0] }];
  const after = [yellow(-0.03, -2.99), red(0.1, -0.9)];
  expect(nameShot(stones, "red", { stones: after, contacts }).description).toBe(
    "draw around stone 1 (yellow) to the top eight-foot, brushing stone 1 (yellow)",
  );
});

test("a shooter that glances off one stone and removes another makes an in-off, not a raise", () => {
  const stones = [yellow(0.1016, 0), red(-1.016, 0.508), yellow(0.4572, 0.3556)];
  const shot = { team: "red", speed: 2.7, angle: 0.045367, turn: "ccw" };
  expect(nameShot(stones, "red", simulate(stones, shot, { contacts: true })).description).toBe(
    "in-off from stone 1 (yellow) onto stone 3 (yellow)",
  );
});

test("a raise take-out names the stone that does the removing", () => {
  const stones = [red(0, -1.2), red(0, -0.6), yellow(0, 0)];
  const shot = aim({ x: 0, y: -1.49 }, { speed: 3.5 });
  expect(nameShot(stones, "red", simulate(stones, shot, { contacts: true })).description).toBe(
    "raise take-out of stone 3 (yellow) with stone 2 (red), hitting 1 first",
  );
});
