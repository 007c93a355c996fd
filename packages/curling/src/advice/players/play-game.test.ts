import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { formatShotLog, measureEnd, parseShotLog, playGame, scoreGame } from "../../index";

const simple = (skill) => ({ strategy: "simple", skill });

function resultOf({ format, scheduledEnds, ends }) {
  const points = ends.map((end) => end.points);
  return scoreGame({ format, scheduledEnds, firstHammer: ends[0].hammer, ends: points });
}

test.each([
  ["team", 16],
  ["doubles", 10],
])("a %s game follows the rules to a result, and its log reads back", (format, throws) => {
  for (let round = 0; round < 10; round++) {
    const options = { format, scheduledEnds: 3, firstHammer: "yellow", seed: testSeed(round) };
    const game = playGame({ red: simple("club"), yellow: simple("club") }, options);
    const { winner, hammer } = resultOf(game);
    expect(winner).not.toBeNull();
    expect(game.ends.map((end) => end.hammer)).toEqual(hammer.slice(0, game.ends.length));
    for (const { shots, points, hammer } of game.ends) {
      const { red, yellow } = measureEnd(shots.at(-1).stones);
      expect([shots.length, shots.at(-1).team, points]).toEqual([throws, hammer, [red, yellow]]);
    }
    expect(parseShotLog(formatShotLog([game])).games).toMatchObject([
      { format, skill: "club", ends: game.ends.map(({ points }) => ({ points })) },
    ]);
  }
});

test("a seed repeats a game", () => {
  const play = (seed) => playGame({ red: simple("elite"), yellow: simple("club") }, { seed });
  expect(play(1)).toEqual(play(1));
  expect(play(1)).not.toEqual(play(2));
});

test("by default the players are elite, and each game is another", () => {
  const play = () => playGame({ red: simple(), yellow: simple() }, { scheduledEnds: 1 });
  expect(play().skill).toBe("elite");
  expect(play()).not.toEqual(play());
});

test("the better thrower wins most games", () => {
  const winners = Array.from({ length: 20 }, (_, round) => {
    const players = { red: simple("club"), yellow: simple("machine") };
    return resultOf(playGame(players, { seed: testSeed(round) })).winner;
  });
  expect(winners.filter((winner) => winner === "yellow").length).toBeGreaterThan(14);
});

test.each([
  [{ red: {} }, {}, "players.yellow is missing"],
  [{ red: { strategy: "random" }, yellow: {} }, {}, "expected one of search, simple"],
  [{ red: {}, yellow: {} }, { scheduledEnds: 0 }, "scheduledEnds is 0"],
])("refuses %j with %j", (players, options, message) => {
  expect(() => playGame(players, options)).toThrow(message);
});
