import { describe, expect, test } from "vitest";
import { drawShotChallenge, lastStoneDraw, scoreGame } from "../index";

/** Ends as red's points, negative for yellow's. */
function game(points, others = {}) {
  const ends = points.map((net) =>
    net === "X" ? ["X", "X"] : [Math.max(net, 0), Math.max(-net, 0)],
  );
  return { format: "team", scheduledEnds: 8, firstHammer: "red", ends, ...others };
}
const initials = (teams) => teams.map((team) => team?.[0] ?? "?").join("");
const ASH = [0, 2, -1, -1, 1, -1, 3, "X"];

test("follows a conceded game", () => {
  const result = scoreGame(game(ASH, { names: { red: "Ash", yellow: "Birch" } }));
  expect(result).toMatchObject({
    totals: { red: 6, yellow: 3 },
    winner: "red",
    nextHammer: null,
    blanks: 1,
    steals: { red: 0, yellow: 1 },
    forces: { red: 2, yellow: 1 },
    summary: "Ash beat Birch 6–3 after 7 ends.",
    warnings: [],
  });
  expect(initials(result.hammer)).toBe("rryrryry");
  expect(result.efficiencies.red).toEqual({
    hammer: { count: 2, of: 4, rate: 0.5 },
    force: { count: 2, of: 2, rate: 1 },
    steal: { count: 0, of: 2, rate: 0 },
    stealDefense: { count: 1, of: 5, rate: 0.2 },
  });
});

test("a blank keeps the hammer in the team game and passes it in doubles", () => {
  expect(initials(scoreGame(game([0, 0, 1])).hammer)).toBe("rrr");
  expect(initials(scoreGame(game([0, 0, 1], { format: "doubles" })).hammer)).toBe("ryr");
});

test("without the first hammer, what depends on it is null", () => {
  const result = scoreGame(game(ASH, { firstHammer: undefined }));
  expect(result).toMatchObject({
    winner: "red",
    blanks: 1,
    steals: null,
    forces: null,
    efficiencies: null,
  });
  expect(initials(result.hammer)).toBe("??yrryry");
});

test.each([
  ["an unfinished game", game([3, 2]), null],
  ["a tie after the last end", game([1, -1], { scheduledEnds: 2 }), null],
  ["a blank and then a scored extra end", game([1, -1, 0, -1], { scheduledEnds: 2 }), "yellow"],
  ["a lead that can just be caught", game([8], { scheduledEnds: 2 }), null],
  ["a lead that cannot", game([6, 1], { scheduledEnds: 3, format: "doubles" }), "red"],
  ["a tied concession", game([1, -1, "X"]), null],
  ["a forfeit", game([2], { forfeitedBy: "red" }), "yellow"],
])("the winner of %s", (_, lineScore, winner) => {
  expect(scoreGame(lineScore).winner).toBe(winner);
});

test.each([
  [[1, 2], []],
  [[1, 3], ["end 3 has a power play, a second for Red; a team has one a game"]],
  [[5], ["end 5 has a power play, but an extra end cannot have one"]],
])("power plays in ends %j", (powerPlayEnds, messages) => {
  const { warnings } = scoreGame(
    game([1, -1, 1, -1, 1], { format: "doubles", scheduledEnds: 4, powerPlayEnds }),
  );
  expect(warnings.map(({ message }) => message)).toEqual(messages);
});

test.each([
  [game([], { ends: [[1, 2]] }), "end 1 has both teams scoring"],
  [game([9]), "end 1 has 9 points"],
  [game([7], { format: "doubles" }), "the most in doubles is 6"],
  [game([1.5]), "expected a whole number"],
  [game([], { ends: [["X", 0]] }), "X for one team only"],
  [game(["X", 1]), "only X can follow X"],
  [game([1, 1], { scheduledEnds: 1 }), "the game was not tied"],
  [game([], { format: "mixed" }), 'format is "mixed"'],
  [game([], { firstHammer: "blue" }), 'firstHammer is "blue"'],
  [game([], { firsthammer: "red", firstHammer: undefined }), "expected firstHammer"],
])("refuses an impossible game %#", (lineScore, message) => {
  expect(() => scoreGame(lineScore)).toThrow(message);
});

describe("last-stone draw", () => {
  test("a stone's figure is to its centre, or 1.996 outside the house", () => {
    const draws = {
      red: [
        { x: 0.3, y: 0.4 },
        { x: 0, y: 1.971 },
      ],
      yellow: [{ x: 0, y: -1.975 }, null],
    };
    expect(lastStoneDraw(draws)).toMatchObject({
      distances: { red: [0.5, 1.971], yellow: [1.996, 1.996] },
      winner: "red",
    });
  });

  test("a tie goes to the best single stone, and then to a coin", () => {
    expect(lastStoneDraw({ red: [0.2, 0.1], yellow: [0.25, 0.05] }).winner).toBe("yellow");
    expect(lastStoneDraw({ red: [0.2, 0.1], yellow: [0.1, 0.2] }).winner).toBeNull();
  });

  test("centimetres are refused", () => {
    expect(() => lastStoneDraw({ red: [81.3], yellow: [8] })).toThrow("divide centimetres by 100");
  });

  test("the Draw Shot Challenge drops the worst, or the worst two of more than eleven", () => {
    const draws = (count) => [1.9, 1.1, ...new Array(count - 2).fill(0.1)];
    expect(drawShotChallenge(draws(11))).toBeCloseTo(0.2, 12);
    expect(drawShotChallenge(draws(12))).toBeCloseTo(0.1, 12);
    expect(() => drawShotChallenge([0.1])).toThrow("at least two");
  });
});

test("a tie whose ends are not level is pointed out, and is not told as one", () => {
  const tied = (ends) => scoreGame({ format: "team", scheduledEnds: 2, ends, result: "tie" });
  const uneven = tied([
    [3, 0],
    [0, 1],
  ]);
  expect(uneven.summary).toBe(
    "The result is given as a tie, but Red leads Yellow 3–1 after 2 ends.",
  );
  expect(uneven.warnings).toMatchObject([{ code: "uneven-tie", field: "result" }]);
  const level = tied([
    [1, 0],
    [0, 1],
  ]);
  expect(level.warnings).toEqual([]);
});
