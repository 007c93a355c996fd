import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf, OPENING, OPENING_CHECKERS, rolled, rolledPositions } from "../../test/positions";
import { selfPlayMatch } from "../../test/self-play";
import { cubeVerdict } from "../analysis/cube";
import { analyzePosition } from "../engine";
import { parsePosition, toXgid } from "../index";

const START = { checkers: { top: OPENING_CHECKERS, bottom: OPENING_CHECKERS } };
const atScore = (position, own, other, more = {}) => ({
  ...position,
  matchLength: 7,
  score: { bottom: 7 - own, top: 7 - other },
  ...more,
});
const verdictOf = (position) =>
  cubeVerdict(parsePosition(toXgid(position)), analyzePosition(position).cube);

describe("plays", () => {
  test.each([
    [[3, 1], "8/5 6/5"],
    [[4, 2], "8/4 6/4"],
    [[6, 1], "13/7 8/7"],
    [[5, 3], "8/3 6/3"],
    [[6, 5], "24/13"],
    [[6, 6], "24/18(2) 13/7(2)"],
  ])("the opening %j is %s, as in every book, at every depth", (dice, play) => {
    for (const plies of [0, 1, 2, 3]) {
      const [best] = analyzePosition({ ...START, dice }, { plies }).plays;
      expect(best).toMatchObject({ play, loss: 0, level: `${plies}-ply` });
    }
  });

  test("two plies is the default, and the same question gets the same answer", () => {
    const first = analyzePosition(OPENING);
    analyzePosition(atScore({ ...START, dice: [5, 5] }, 2, 4), { plies: 3 });
    expect(analyzePosition(OPENING, { plies: 2 })).toEqual(first);
    expect(first).toMatchObject({ error: null, cubeError: 0, level: "2-ply" });
  });

  test("the play that was made is judged as deeply as the best, however it is written", () => {
    const { plays, error } = analyzePosition(OPENING, { play: "6/3, 3/2" });
    const rank = plays.findIndex(({ played }) => played);
    expect(plays[rank]).toMatchObject({ play: "6/2", level: "2-ply", loss: error });
    expect(error).toBeCloseTo(plays[0].equity - plays[rank].equity, 5);
    expect(error).toBeGreaterThan(0.2);
    expect(plays.slice(rank).filter(({ loss }) => loss < error)).toEqual([]);
  });

  test("no play is listed with more equity than the best", () => {
    for (const position of selfPlayMatch(testSeed(2), 1).positions) {
      const { plays } = analyzePosition(position);
      expect(Math.max(...plays.map(({ equity }) => equity)) - plays[0].equity).toBeLessThan(0.0011);
    }
  });

  test("a roll with one play, or none, is forced", () => {
    const closed = { 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2 };
    const { plays, forced, error } = analyzePosition(rolled("31", { 25: 1, 6: 14 }, closed), {
      play: "",
    });
    expect([plays.map(({ play }) => play), forced, error]).toEqual([[""], true, 0]);
    expect(analyzePosition(OPENING).forced).toBeUndefined();
  });

  test.each([
    [{ 6: 14 }, {}, 1],
    [{ 6: 15 }, {}, 2],
    [{ 6: 14, 19: 1 }, {}, 3],
    [{ 6: 15 }, { jacoby: true }, 1],
    [{ 6: 15 }, { jacoby: true, cube: { value: 2, owner: "top" } }, 2],
    [{ 6: 15 }, { matchLength: 1 }, 1],
  ])("the last checker off against %j with %j wins %i", (top, more, equity) => {
    expect(analyzePosition({ ...rolled("21", { 1: 1 }, top), ...more }).plays[0].equity).toBe(
      equity,
    );
  });

  test("a gammon in the Crawford game is worth what the match equity table says", () => {
    // Needing 4 against 1: a win leaves 32.264%, and a gammon 48.803%.
    const position = atScore(rolled("21", { 1: 1 }, { 6: 15 }), 4, 1, { crawford: true });
    const { plays, cube } = analyzePosition(position);
    expect(plays[0].equity).toBeCloseTo((2 * 0.48803) / 0.32264 - 1, 4);
    expect(cube).toBeNull();
  });
});

describe("the cube", () => {
  const lastRoll = rolled(null, { 5: 1, 2: 1 }, { 1: 1 });

  test("19 rolls of 36 are a double on the last roll", () => {
    const { cube, chances } = analyzePosition(lastRoll);
    expect(chances.win).toBeCloseTo(19 / 36, 5);
    expect(cube.noDouble).toBeCloseTo(2 / 36, 5);
    expect(cube.doubleTake).toBeCloseTo(4 / 36, 5);
  });

  test("Jacoby's paradox is a double, but no redouble", () => {
    const position = rolled(null, { 5: 1, 2: 1 }, { 6: 1 });
    expect(verdictOf(position)).toBe("double, take");
    expect(verdictOf({ ...position, cube: { value: 2, owner: "bottom" } })).toBe(
      "no redouble, take",
    );
  });

  test("a double from the start is a beaver", () => {
    expect(verdictOf({ ...START, beavers: true })).toBe("no double, beaver");
  });

  test("a sure gammon is too good, unless the Jacoby rule holds", () => {
    const position = rolled(null, { 2: 4 }, { 13: 8, 6: 7 });
    expect(verdictOf(position)).toBe("too good to double, pass");
    expect(analyzePosition({ ...position, jacoby: true }).cube.noDouble).toBeCloseTo(1, 3);
  });

  test("needing two each, the take point is the table's 32%", () => {
    // One checker on the six point is off 27 times in 36.
    const { cube } = analyzePosition(atScore(rolled(null, { 6: 1 }, { 1: 1 }), 2, 2));
    expect(cube.doubleTake).toBeCloseTo((27 / 36 - 0.5) / (0.67736 - 0.5), 4);
  });

  test.each([
    ["in the Crawford game", atScore(START, 3, 1, { crawford: true })],
    ["for the leader after it", atScore(START, 1, 3)],
    ["that is enough for the match", atScore(START, 2, 5, { cube: { value: 2, owner: "bottom" } })],
    ["that the opponent owns", { ...START, cube: { value: 2, owner: "top" } }],
    ["at its limit", { ...START, cubeLimit: 1 }],
  ])("there is no decision with a cube %s", (_, position) => {
    const { cube, chances } = analyzePosition(position);
    expect(cube).toBeNull();
    expect(chances.win).toBeCloseTo(0.525, 1);
  });

  test("a double that waits is judged for the doubler", () => {
    expect(analyzePosition({ ...lastRoll, offer: "double" })).toEqual(analyzePosition(lastRoll));
  });

  test("a roll shows what not doubling before it lost", () => {
    expect(analyzePosition({ ...lastRoll, dice: [2, 1] }).cubeError).toBeCloseTo(2 / 36, 5);
  });

  test("an offer to resign is set against playing on", () => {
    const resignation = { player: "top", level: 2 };
    expect(analyzePosition({ ...lastRoll, resignation }).resignation).toEqual({
      ...resignation,
      playOn: expect.closeTo(-4 / 36, 5),
      resign: -2,
    });
  });
});

describe("unusual positions", () => {
  const closed = { 25: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2 };

  test.each([
    ["game-over", rolled("21", { 6: 2 }, {})],
    ["game-over", { ...START, state: "resigned" }],
    ["impossible-position", rolled("21", closed, closed)],
    ["impossible-position", atScore(START, 5, 5, { offer: "beaver" })],
    ["match-over", atScore(START, 0, 3)],
    ["no-match-equity", { ...START, matchLength: 27 }],
    ["not-crawford", atScore(START, 7, 7, { crawford: true })],
    ["crawford-cube", atScore(START, 3, 1, { crawford: true, offer: "double" })],
    ["not-owner", { ...START, cube: { value: 2, owner: "top" }, offer: "double" }],
  ])("%s is refused", (code, position) => {
    expect(errorOf(() => analyzePosition(position)).code).toBe(code);
  });

  test("a play needs dice, and must be legal", () => {
    expect(errorOf(() => analyzePosition(START, { play: "8/5" })).code).toBe("no-dice");
    expect(errorOf(() => analyzePosition(OPENING, { play: "13/7" })).field).toBe("play");
  });

  test("any other position is refused or gets chances that obey the rules", () => {
    fc.assert(
      fc.property(rolledPositions, (position) => {
        let plays;
        try {
          plays = analyzePosition(position, { plies: 1 }).plays;
        } catch (error) {
          expect(["game-over", "match-over", "impossible-position"]).toContain(error.code);
          return;
        }
        for (const { equity, chances } of plays) {
          const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = chances;
          const rising = [0, winBackgammon, winGammon, win, 1 - loseGammon, 1 - loseBackgammon, 1];
          expect(rising.filter((chance, at) => !(chance + 1e-5 >= (rising[at - 1] ?? 0)))).toEqual(
            [],
          );
          expect(equity).not.toBeNaN();
        }
      }),
      { seed: testSeed(1) },
    );
  });
});
