// The WebAssembly kernel against its plain twins.
import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  countOf,
  cubefulChance,
  exactRoll,
  matchChance,
  moneyEquity,
  plainNetwork,
  ROLLS,
} from "../../test/plain-engine";
import { plainPlays } from "../../test/plain-rules";
import { rolledPositions } from "../../test/positions";
import { selfPlayMatch } from "../../test/self-play";
import { analyzePosition } from "../engine";
import { applyPlay } from "../index";
import { findObstacle } from "./obstacles";

const MONEY = { matchLength: 0, score: { top: 0, bottom: 0 }, cube: { value: 1, owner: null } };
const rearmost = (checkers) => Math.max(...Object.keys(checkers).map(Number));
const isRace = ({ top, bottom }) => rearmost(top) + rearmost(bottom) < 25;

/** From real-looking games, with bottom on roll and no dice. */
const GAMES = selfPlayMatch(2, 7)
  .positions.filter(({ turn }) => turn === "bottom")
  .map(({ checkers }) => ({ checkers }));
const CONTACT = GAMES.filter(({ checkers }) => !isRace(checkers));

describe("the kernel's moves", () => {
  const resultsOf = (position) =>
    analyzePosition(position, { plies: 0 }).plays.map(({ play }) =>
      JSON.stringify(Object.entries(applyPlay(position, play).checkers).sort()),
    );

  test("are the plain rules' plays, each once", () => {
    const positions = rolledPositions
      .map((position) => ({ ...position, ...MONEY }))
      .filter((position) => !findObstacle(position));
    fc.assert(
      fc.property(positions, (position) => {
        const plays = plainPlays(position);
        const results = (plays.length > 0 ? plays : [position]).map(({ checkers }) =>
          JSON.stringify(Object.entries(checkers).sort()),
        );
        expect(resultsOf(position).sort()).toEqual([...new Set(results)].sort());
      }),
      { seed: testSeed(1), numRuns: 300 },
    );
  });

  test("have room for double aces with fifteen blots", () => {
    const points = [24, 23, 21, 20, 18, 17, 15, 14, 12, 11, 9, 8, 6, 5, 3];
    const bottom = Object.fromEntries(points.map((point) => [point, 1]));
    const results = resultsOf({ checkers: { bottom, top: { 3: 2 } }, dice: [1, 1] });
    expect(results.length).toBeGreaterThan(1500);
    expect(new Set(results).size).toBe(results.length);
  });
});

describe("the kernel's network", () => {
  const tall = { checkers: { bottom: { 25: 6, 13: 9 }, top: { 20: 8, 6: 7 } } };

  test("gives the plain network's chances after each play", () => {
    const random = new Random(1);
    const sample = [tall, ...random.shuffle([...CONTACT]).slice(0, 25)];
    for (const start of sample) {
      const position = { ...start, dice: [1 + random.below(6), 1 + random.below(6)] };
      for (const { play, chances } of analyzePosition(position, { plies: 0 }).plays.slice(0, 3)) {
        const { checkers } = applyPlay(position, play);
        const [win, gammon, , lostGammon] = plainNetwork(checkers.bottom, checkers.top);
        const unlessSaved = (side, chance) => (countOf(side) < 15 ? 0 : chance);
        expect(chances.win).toBeCloseTo(win, 5);
        expect(chances.winGammon).toBeCloseTo(unlessSaved(checkers.top, Math.min(gammon, win)), 5);
        const lost = Math.min(lostGammon, 1 - win);
        expect(chances.loseGammon).toBeCloseTo(unlessSaved(checkers.bottom, lost), 5);
      }
    }
  });
});

describe("the kernel's cube", () => {
  const open = GAMES.map(({ checkers }) => ({
    checkers,
    efficiency: isRace(checkers) ? 0.6 : 0.68,
    chances: analyzePosition({ checkers }, { plies: 0 }).chances,
  })).filter(({ chances }) => chances.win > 0.02 && chances.win < 0.98);

  test.each([
    [null, false],
    [null, true],
    ["own", true],
  ])("follows Janowski's formulas for money: owner %s, Jacoby %s", (owner, jacoby) => {
    expect(open.length).toBeGreaterThan(100);
    for (const { checkers, chances, efficiency } of open) {
      const cube = { value: owner ? 2 : 1, owner: owner && "bottom" };
      const found = analyzePosition({ checkers, cube, jacoby }, { plies: 0 }).cube;
      expect(found.noDouble).toBeCloseTo(moneyEquity(chances, owner, efficiency, jacoby), 3);
      expect(found.doubleTake).toBeCloseTo(2 * moneyEquity(chances, "other", efficiency), 2);
    }
  });

  test("follows the plain recursion at every score", () => {
    const need = fc.integer({ min: 1, max: 25 });
    const cases = fc.tuple(fc.constantFrom(...open), need, need, fc.constantFrom(1, 2, 4));
    fc.assert(
      fc.property(cases, ([{ checkers, chances, efficiency }, own, other, value]) => {
        fc.pre(value < own);
        const needs = [own, other];
        const [won, lost] = [matchChance(needs, value), matchChance(needs, -value)];
        const equity = (cube, owner) =>
          (2 * cubefulChance(chances, needs, cube, owner, efficiency) - won - lost) / (won - lost);
        const position = {
          checkers,
          matchLength: 25,
          score: { bottom: 25 - own, top: 25 - other },
          cube: { value, owner: value > 1 ? "bottom" : null },
        };
        const found = analyzePosition(position, { plies: 0 }).cube;
        expect(found.noDouble).toBeCloseTo(equity(value, value > 1 ? "own" : null), 2);
        expect(found.doubleTake).toBeCloseTo(equity(2 * value, "other"), 2);
      }),
      { seed: testSeed(2), numRuns: 300 },
    );
  });

  test("is dead at its limit", () => {
    for (const { checkers, chances } of open.slice(0, 20)) {
      const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = chances;
      const cubeless = 2 * win - 1 + winGammon + winBackgammon - loseGammon - loseBackgammon;
      const found = analyzePosition({ checkers, cubeLimit: 2 }, { plies: 0 }).cube;
      expect(found.doubleTake).toBeCloseTo(2 * cubeless, 4);
    }
  });
});

describe("the kernel's search", () => {
  test.each([1, 2])(
    "at %i plies is the mean of each roll's seeming best, a ply less deep",
    (plies) => {
      const sample = new Random(plies).shuffle([...CONTACT]).slice(0, 12);
      const gaps = sample.map(({ checkers }) => {
        const best = (dice) => {
          const { play } = analyzePosition({ checkers, dice }, { plies: 0 }).plays[0];
          const { plays } = analyzePosition({ checkers, dice }, { plies: plies - 1, play });
          return plays.find(({ played }) => played);
        };
        const mean = ROLLS.reduce((sum, { dice, chance }) => sum + chance * best(dice).equity, 0);
        return Math.abs(mean - analyzePosition({ checkers }, { plies }).cube.noDouble);
      });
      // The search does not look at every play, so it may miss a best one.
      expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(0.005);
    },
  );
});

describe("the kernel's bear-off", () => {
  const side = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 3 });
  const toCheckers = (points) =>
    Object.fromEntries(points.map((point) => [point, points.filter((p) => p === point).length]));

  test("gives the exact equities of three checkers a side, to eight times the cube", () => {
    fc.assert(
      fc.property(side, side, fc.boolean(), (own, other, isOwned) => {
        const [bottom, top] = [toCheckers(own), toCheckers(other)];
        const cube = isOwned ? { value: 2, owner: "bottom" } : undefined;
        const found = analyzePosition({ checkers: { bottom, top }, cube });
        const owner = isOwned ? "own" : "centered";
        expect(2 * found.chances.win - 1).toBeCloseTo(exactRoll(bottom, top, owner, 0), 5);
        expect(found.cube.noDouble).toBeCloseTo(exactRoll(bottom, top, owner, 3), 5);
        expect(found.cube.doubleTake).toBeCloseTo(2 * exactRoll(bottom, top, "other", 2), 5);
      }),
      { seed: testSeed(3), numRuns: 40 },
    );
  });

  // GNU Backgammon's two-sided table gives the first two, and its search from that table the third.
  test.each([
    [2, 0.722, 1.444],
    [3, 0.769, 1.151],
    [4, 0.761, 0.917],
  ])("knows the %i-roll position", (rolls, noDouble, doubleTake) => {
    const stack = { 1: 2 * rolls };
    const { cube } = analyzePosition({ checkers: { top: stack, bottom: stack } });
    expect(cube.noDouble).toBeCloseTo(noDouble, 3);
    expect(cube.doubleTake).toBeCloseTo(doubleTake, 3);
  });
});
