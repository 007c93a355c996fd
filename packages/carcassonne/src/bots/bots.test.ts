import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, LONG_CITY, randomRecord, snapshot } from "../../test/helpers";
import {
  expertBot,
  Game,
  greedyBot,
  knownSets,
  mctsBot,
  playGame,
  randomBot,
  replay,
  standings,
} from "..";

const BOTS = [
  randomBot({ seed: 1 }),
  greedyBot({ seed: 1 }),
  mctsBot({ seed: 1, playouts: 300 }),
  expertBot({ seed: 1, playouts: 1000 }),
  expertBot({ seed: 1, level: 1 }),
];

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

  test("cannot be had from a view, even by playing it out", () => {
    const playedOut = (view) => {
      while (!view.isOver) view.play(view.legalPlacements()[0]);
      return view.moves;
    };
    expect(snapshot(reordered(game).view())).toBe(snapshot(game.view()));
    expect(playedOut(reordered(game).view())).toEqual(playedOut(game.view()));
    expect(playedOut(game.view())).not.toEqual(playedOut(game.clone()));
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

describe.each([mctsBot, expertBot])("%o", (makeBot) => {
  test("completes its own large city", () => {
    const game = gameAfter(LONG_CITY).view({ tile: "E" });
    const move = makeBot({ playouts: 2000, seed: testSeed(0) }).chooseMove(game);
    expect(move).toMatchObject({ x: 0, y: 4, rotation: 2 });
  });

  test("gives a legal move on the smallest budgets", () => {
    for (const game of [new Game({ seed: 0 }), replay(randomRecord(0).record, { move: 68 })]) {
      for (const budget of [{ playouts: 1 }, { timeMs: 1 }]) {
        expect(game.legalMoves()).toContainEqual(makeBot(budget).chooseMove(game));
      }
    }
  });

  test.each([
    { playouts: 0 },
    { playouts: 1.5 },
    { timeMs: Number.NaN },
    { time: 5 },
    { level: 6 },
  ])("refuses %j", (options) => {
    expect(errorOf(() => makeBot(options)).field).toBe(Object.keys(options)[0]);
  });
});

describe("the expert", () => {
  /** Its mean lead over a deck that is played from both seats. */
  async function leadOver(ours, theirs, seed) {
    const first = await playGame(new Game({ seed }), [ours, theirs]);
    const second = await playGame(new Game({ seed }), [theirs, ours]);
    return (first.scores[0] - first.scores[1] + second.scores[1] - second.scores[0]) / 2;
  }

  // Each margin is more than four standard errors of such a match.
  test.each([
    ["the greedy bot", greedyBot()],
    ["its own lowest level", expertBot({ level: 1 })],
  ])("outplays %s even without its search", async (_, weaker) => {
    const seeds = [0, 1, 2].map((deck) => 3 * testSeed(0) + deck);
    const leads = await Promise.all(
      seeds.map((seed) => leadOver(expertBot({ level: 4 }), weaker, seed)),
    );
    expect(leads[0] + leads[1] + leads[2]).toBeGreaterThan(0);
  });

  test("plays every set with six players, and tiles of a user's own", async () => {
    const tiles = [{ id: "priory", count: 3, description: "city N, monastery, road S" }];
    const game = new Game({ players: 6, sets: knownSets, tiles, seed: testSeed(0) });
    const { scores } = await playGame(game, Array(6).fill(expertBot({ playouts: 1 })));
    expect(Math.min(...scores)).toBeGreaterThan(0);
  });

  test("is named for its level", () => {
    expect([{}, { level: 5 }, { level: 2 }].map((options) => expertBot(options).name)).toEqual([
      "expert",
      "expert",
      "expert-2",
    ]);
  });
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
    const game = await playGame(new Game({ seed: 0 }), [meddler, BOTS[1]]);
    expect(game.toRecord()).toEqual(
      (await playGame(new Game({ seed: 0 }), BOTS.slice(0, 2))).toRecord(),
    );
    expect(game.scores[1]).toBeGreaterThan(game.scores[0]);
  });

  test("names the player and the move when a bot cheats", async () => {
    const cheat = { chooseMove: () => ({ x: 0, y: 0, rotation: 0 }) };
    await expect(playGame(new Game({ seed: 0 }), [BOTS[0], cheat])).rejects.toThrow(
      /^move 2: Player 2 chose an illegal move/,
    );
    await expect(playGame(new Game({ seed: 0 }), [BOTS[0]])).rejects.toThrow(/each of 2 players/);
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
