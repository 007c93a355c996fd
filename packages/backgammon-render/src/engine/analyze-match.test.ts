import { describe, expect, test } from "vitest";
import { ROLLS } from "../../test/plain-engine";
import { errorOf } from "../../test/positions";
import { selfPlayMatch } from "../../test/self-play";
import { analyzeMatch, analyzePosition } from "../engine";
import { findErrors, parseMatch, ratePlayers } from "../index";

const mat = (heading, score, ...rows) =>
  parseMatch(
    [heading, "", " Game 1", ` Ann : ${score[0]}                        Bob : ${score[1]}`]
      .concat(rows.map(([left, right = ""], at) => `  ${at + 1}) ${left.padEnd(28)}${right}`))
      .join("\n"),
  );
const actionsOf = (match) => match.games.flatMap(({ actions }) => actions);

/** Bottom has two checkers on the five and two points, and top one on the ace: 19 rolls of 36 win. */
const lastRoll = (moves, result = "") =>
  parseMatch(`(;GM[6]PW[Ann]PB[Bob]${result};AE[a:y]AW[a]AB[t][w]PL[B]${moves})`);

describe("a whole match", () => {
  const bare = parseMatch(selfPlayMatch(4, 3).text);
  const progress = [];
  const before = structuredClone(bare);
  const match = analyzeMatch(bare, {
    plies: 1,
    onProgress: (done, total) => progress.push(done / total),
  });

  test("has every action analysed and every roll's luck, and is otherwise the same", () => {
    expect(bare).toEqual(before);
    expect(actionsOf(match).filter(({ analysis }) => typeof analysis?.error !== "number")).toEqual(
      [],
    );
    expect(
      actionsOf(match).filter(({ type, luck }) => type === "move" && luck === undefined),
    ).toEqual([]);
    expect(match).toMatchObject(bare);
    expect(match.unjudged).toBeUndefined();
    expect(ratePlayers(match).top.performanceRating).toBeGreaterThan(20);
  });

  test("reports progress to the end", () => {
    expect(progress).toEqual(actionsOf(bare).map((_, at, all) => (at + 1) / all.length));
  });

  test("has the errors that each position has alone", () => {
    const errors = findErrors(match).filter(({ decision }) => decision === "play");
    expect(errors.length).toBeGreaterThan(20);
    for (const { position, play, loss } of errors) {
      expect(analyzePosition(position, { play, plies: 1 }).error).toBeCloseTo(loss, 1);
    }
  });

  test("has its old analysis replaced", () => {
    expect(analyzeMatch(match, { plies: 0 })).toEqual(analyzeMatch(bare, { plies: 0 }));
  });
});

describe("luck", () => {
  test("is what a roll gives above the average roll", () => {
    const lucks = (move) => actionsOf(analyzeMatch(lastRoll(move)))[0].luck;
    expect(lucks(";B[52tzwz]")).toBeCloseTo(1 - 2 / 36, 5);
    expect(lucks(";B[21wztu]")).toBeCloseTo(-1 - 2 / 36, 5);
  });

  test("of the opening roll includes winning it, and no double comes before it", () => {
    const [first] = actionsOf(analyzeMatch(mat(" 7 point match", [0, 0], ["31: 8/5 6/5"])));
    const { equity } = analyzePosition(first.position, { plies: 0 }).plays[0];
    expect(first.luck).toBeCloseTo(equity, 5);
    expect(first.analysis.cube).toBeNull();
  });

  test("of all the rolls adds up to nothing", () => {
    const bare = mat(" 7 point match", [2, 4], ["31: 8/5 6/5", "21: 13/11 6/5"]);
    const [game] = bare.games;
    const [first, second] = game.actions;
    const luckOf = (dice) => {
      const roll = { ...second, position: { ...second.position, dice }, status: "unplayed" };
      const games = [{ ...game, actions: [first, roll] }];
      return analyzeMatch({ ...bare, games }, { plies: 0 }).games[0].actions[1].luck;
    };
    expect(ROLLS.reduce((sum, { dice, chance }) => sum + chance * luckOf(dice), 0)).toBeCloseTo(
      0,
      4,
    );
    expect(luckOf([4, 4])).toBeGreaterThan(0.1);
  });
});

describe("the cube", () => {
  const errorsOf = (moves) =>
    actionsOf(analyzeMatch(lastRoll(moves))).map(({ analysis }) => analysis.error);

  test("a double and each answer to it lose what the 36 rolls say", () => {
    expect(errorsOf(";B[double];W[take]")).toEqual([0, 0]);
    expect(errorsOf(";B[double];W[drop]")[1]).toBeCloseTo(1 - 4 / 36, 5);
    expect(errorsOf(";B[double];W[double];B[take]")[1]).toBeCloseTo(4 / 36, 5);
  });

  test("a wrong raccoon loses what it adds to the stake", () => {
    const match = mat(
      " 0 point match",
      [0, 0],
      ["31: 8/5 6/5", " Doubles => 2"],
      [" Beavers => 4", " Raccoons => 8"],
    );
    const [, double, beaver, raccoon] = actionsOf(analyzeMatch(match)).map(
      ({ analysis }) => analysis,
    );
    expect(double.error).toBeCloseTo(double.cube.noDouble - 2 * double.cube.doubleTake, 5);
    expect(beaver.error).toBe(0);
    expect(raccoon.error).toBeCloseTo(-2 * double.cube.doubleTake, 5);
  });

  const doubled = [
    ["31: 8/5 6/5", " Doubles => 2"],
    [" Takes", "42: 8/4 6/4"],
    ["61: 24/18 24/23"],
  ];

  test("a match without the Crawford rule is judged to the end", () => {
    for (const heading of ['; [Crawford "Off"]\n 3 point match', " 3 point match"]) {
      const match = analyzeMatch(mat(heading, [2, 0], ...doubled));
      expect(match.unjudged).toBeUndefined();
      expect(findErrors(match).map(({ play }) => play)).toEqual(["24/23 24/18"]);
    }
  });

  test("nobody misses a double where the cube may not be turned", () => {
    const match = mat(
      '; [CubeLimit "1"]\n 5 point match',
      [0, 0],
      ["31: 8/5 6/5", "21: 6/4 6/5"],
      ["42: 24/20* 13/11", "66:"],
      ["61: 13/7 8/7"],
    );
    expect(actionsOf(analyzeMatch(match)).filter(({ analysis }) => analysis.cube)).toEqual([]);
  });
});

test("a resignation is set against playing on", () => {
  const [game] = analyzeMatch(lastRoll(";B[double];W[take]", "RE[B+4R]")).games;
  expect(game.resignation).toEqual({
    player: "top",
    level: 2,
    playOn: expect.closeTo(-2 / 36, 5),
    resign: -2,
  });
});

describe("a score past the table", () => {
  const at = (score) => mat(" 27 point match", score, ["31: 8/5 6/5", "21: 13/11 6/5"]);

  test("is told once, and leaves no rating", () => {
    const games = [...at([0, 0]).games, ...at([2, 2]).games];
    const match = analyzeMatch({ ...at([0, 0]), games });
    expect(match.warnings).toMatchObject([{ code: "not-analyzed", line: 5 }]);
    expect(match.games[1].actions[0].analysis.error).toBe(0);
    expect(ratePlayers(match).top.performanceRating).toBeNull();
  });

  test("is refused if nothing else is left", () => {
    expect(errorOf(() => analyzeMatch(at([0, 0]))).message).toMatch(/needs 27 points/);
  });
});

test("the text of a match is refused as no match", () => {
  expect(errorOf(() => analyzeMatch("7 point match")).field).toBe("match");
});
