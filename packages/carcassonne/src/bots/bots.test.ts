import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, randomRecord, snapshot } from "../../test/helpers";
import { Game, greedyBot, mctsBot, playGame, randomBot, replay, standings, suggestMoves } from "..";

const BOTS = [randomBot({ seed: 1 }), greedyBot({ seed: 1 }), mctsBot({ seed: 1, playouts: 300 })];

/** The same position, with the tiles after the one in hand in the opposite order. */
function reordered(game) {
  const {
    deck: [inHand, ...rest],
    ...record
  } = game.toRecord();
  return replay({ ...record, deck: [inHand, ...rest.reverse()] });
}

describe.each([0, 7])("the order of the undrawn tiles (game %i)", (seed) => {
  const game = replay(randomRecord(seed).record, { move: 40 });

  test("cannot be had from a view", () => {
    expect(snapshot(reordered(game).view())).toBe(snapshot(game.view()));
    expect(game.view().toRecord().deck).not.toEqual(game.toRecord().deck);
  });

  test.each(BOTS)("never changes the move of $name", (bot) => {
    expect(bot.chooseMove(reordered(game))).toEqual(bot.chooseMove(game));
  });
});

test("greedy takes the best lead, and breaks ties at random", () => {
  const game = replay(randomRecord(1).record, { move: 14 });
  const leadAfter = (move) => {
    const next = game.clone();
    next.play(move);
    const scores = next.projectedScores;
    return scores[game.player] - Math.max(...scores.toSpliced(game.player, 1));
  };
  expect(leadAfter(greedyBot().chooseMove(game))).toBe(
    Math.max(...game.legalMoves().map(leadAfter)),
  );
  const withMonastery = new Game().view({ tile: "B" });
  const rotations = Array.from(
    { length: 30 },
    (_, seed) => greedyBot({ seed }).chooseMove(withMonastery).rotation,
  );
  expect(new Set(rotations).size).toBe(4);
});

describe("the search", () => {
  test("completes its own large city", () => {
    const game = gameAfter([
      "F 0 1 1 C0",
      "B 0 -1 0",
      "F 0 2 1",
      "B 0 -2 0",
      "G 0 3 1",
      "B 0 -3 0",
    ]).view({ tile: "E" });
    expect(suggestMoves(game, { playouts: 2000 })[0].move).toMatchObject({
      x: 0,
      y: 4,
      rotation: 2,
    });
  });

  test("knows the exact result of the last move", () => {
    const game = replay(randomRecord(0).record, { move: 70 });
    const [best] = suggestMoves(game, { playouts: 1000 });
    const { player } = game;
    const greedy = game.clone();
    greedy.play(greedyBot().chooseMove(game));
    game.play(best.move);
    expect(best.lead).toBe(game.scores[player] - game.scores[1 - player]);
    expect(best.lead).toBe(greedy.scores[player] - greedy.scores[1 - player]);
  });

  test("spends exactly its playouts, reports progress and leaves the game alone", () => {
    const game = new Game();
    const [before, progress] = [snapshot(game), []];
    const suggestions = suggestMoves(game, {
      playouts: 150,
      onProgress: (done, total) => progress.push(done / total),
    });
    expect(suggestions.reduce((sum, { playouts }) => sum + playouts, 0)).toBe(150);
    expect([progress.at(-1), progress.length > 1, snapshot(game)]).toEqual([1, true, before]);
  });

  test("gives a legal move on the smallest budgets", () => {
    const game = new Game();
    for (const budget of [{ playouts: 1 }, { timeMs: 1 }]) {
      expect(game.legalMoves()).toContainEqual(mctsBot(budget).chooseMove(game));
    }
  });

  test.each([{ playouts: 0 }, { playouts: 1.5 }, { timeMs: Number.NaN }, { time: 5 }])(
    "refuses %j",
    (options) => {
      expect(errorOf(() => mctsBot(options)).field).toBe(Object.keys(options)[0]);
    },
  );
});

describe("playGame", () => {
  test("waits for a bot's promise, and keeps the game from a bot that meddles with its view", async () => {
    const meddler = {
      async chooseMove(view) {
        const move = BOTS[0].chooseMove(view);
        view.undo();
        return move;
      },
    };
    const game = await playGame(new Game(), [meddler, BOTS[1]]);
    expect(game.toRecord()).toEqual((await playGame(new Game(), BOTS.slice(0, 2))).toRecord());
    expect(game.scores[1]).toBeGreaterThan(game.scores[0]);
  });

  test("names the player and the move when a bot cheats", async () => {
    const cheat = { chooseMove: () => ({ x: 0, y: 0, rotation: 0 }) };
    await expect(playGame(new Game(), [BOTS[0], cheat])).rejects.toThrow(
      /^move 2: Player 2 chose an illegal move/,
    );
    await expect(playGame(new Game(), [BOTS[0]])).rejects.toThrow(/each of 2 players/);
  });
});

describe("standings", () => {
  test("gives Wilson's interval for wins", () => {
    const [first] = standings(
      Array.from({ length: 100 }, (_, game) => (game < 80 ? [1, 0] : [0, 1])),
    );
    expect(first.winRateInterval.map((bound) => bound.toFixed(4))).toEqual(["0.7112", "0.8666"]);
  });

  test("gives Student's interval for the lead", () => {
    // The leads 1 to 10 have a standard error of 0.9574, and t is 2.262 for 9 degrees of freedom.
    const [first] = standings(Array.from({ length: 10 }, (_, game) => [game + 1, 0]));
    expect(first.leadInterval.map((bound) => bound.toFixed(2))).toEqual(["3.33", "7.67"]);
  });

  test("splits a tie", () => {
    expect(standings([[5, 5, 2]])).toMatchObject([
      { ties: 1, winRate: 0.5, leadInterval: null },
      { ties: 1, winRate: 0.5 },
      { losses: 1, winRate: 0, meanLead: -3 },
    ]);
  });
});
