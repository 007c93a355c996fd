import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { errorOf, LONG_CITY, randomRecord, recordOf } from "../../test/helpers";
import { Game, renderReview, renderReviewedMove, replay, reviewGame, suggestMoves } from "..";
import { Budget } from "../expert/budget";
import { expertFor } from "../expert/expert";
import { positionOf } from "../game/position-of";
import { luckOfDraw } from "./luck";

const sum = (values) => values.reduce((total, value) => total + value, 0);

afterEach(() => vi.restoreAllMocks());

describe.each([0, 1])("the review of a whole game (mix %i)", (mix) => {
  const { record, scores } = randomRecord(80 * testSeed(0) + mix);
  const progress = [];
  const options = { playouts: 12_000, seed: 1 };
  const review = reviewGame(record, {
    ...options,
    onProgress: (done, total) => progress.push(done / total),
  });

  test("has each move but the discards, with a legal best move and no negative loss", () => {
    expect(review.moves.map(({ move }) => move)).toEqual(record.moves.filter(({ tile }) => tile));
    for (const { number, player, move, best, loss } of review.moves) {
      const game = replay(record, { move: number - 1 });
      expect([record.moves[number - 1], game.player, loss >= 0]).toEqual([move, player, true]);
      expect(game.legalMoves()).toContainEqual(best);
    }
    expect(progress).toEqual(review.moves.map((_, at) => (at + 1) / review.moves.length));
  });

  test("ends with the real result", () => {
    const { player, lead, exact } = review.moves.at(-1);
    const real = scores[player] - Math.max(...scores.toSpliced(player, 1));
    expect([lead, exact]).toEqual([real, true]);
    expect(review.players.map(({ score }) => score)).toEqual(scores);
  });

  test("sums up each player", () => {
    const own = review.moves.filter(({ player }) => player === 1);
    expect(review.players[1]).toMatchObject({
      meanLoss: expect.closeTo(sum(own.map(({ loss }) => loss)) / own.length),
      mistakes: own.filter(
        ({ number, grade }) =>
          review.costliest.includes(number) && ["mistake", "blunder"].includes(grade),
      ).length,
      luck: expect.closeTo(sum(own.map(({ luck }) => luck))),
    });
  });

  test("gives each player's chance after every move", () => {
    const { length } = review.players;
    for (const { chances } of review.players) {
      expect([chances[0], chances.length]).toEqual([1 / length, record.moves.length + 1]);
    }
    for (const { number, player, winRate } of review.moves) {
      const { chances } = review.players[(player + 1) % length];
      expect(review.players[player].chances[number]).toBe(winRate);
      expect(chances[number]).toBe(length === 2 ? 1 - winRate : chances[number - 1]);
    }
  });

  test("is plain data that can be drawn", () => {
    const svg = renderReview(JSON.parse(JSON.stringify(review)));
    expect(svg).toContain(`Move ${review.costliest[0]}, Player`);
  });
});

test("a move that passes up a large city is shown beside the one that completes it", () => {
  const record = recordOf([...LONG_CITY, "E 0 -4 2 F0"], { names: ["<Ann>", "Bo"] });
  const { moves, costliest } = reviewGame(record, { playouts: 5000 });
  const last = moves.at(-1);
  expect(last).toMatchObject({
    best: { x: 0, y: 4 },
    bestReason: expect.stringContaining("completes your city"),
  });
  expect(costliest).toContain(7);
  const svg = renderReviewedMove(record, last);
  expect(svg).toContain("Move 7, &lt;Ann&gt;");
  expect(svg).toContain("Better at (0, 4)");
});

test("the best move loses nothing in a rotation that only looks different", () => {
  const [{ move }] = suggestMoves(new Game().view({ tile: "B" }), { playouts: 1 });
  const made = { ...move, rotation: 3 };
  const [reviewed] = reviewGame({ ...recordOf([]), moves: [made] }).moves;
  expect(reviewed).toMatchObject({ best: made, loss: 0, grade: "best" });
});

test("luck is nothing on average, and good for a tile that scores at once", () => {
  const start = new Game({ draws: "manual" });
  const luckOf = (tile) => {
    const position = positionOf(start.view({ tile }));
    const budget = new Budget({ playouts: Infinity, timeMs: Infinity });
    return luckOfDraw(position, expertFor(position.setup).lookahead, budget, new Random(0));
  };
  expect(sum(start.tilesLeft.map(({ id, count }) => count * luckOf(id)))).toBeCloseTo(0, 5);
  const [city, road] = ["E 0 1 2", "U 1 0 0"].map(
    (move) => reviewGame(recordOf([move]), { playouts: 5000 }).moves[0].luck,
  );
  expect([city, road]).toEqual(["E", "U"].map((tile) => expect.closeTo(luckOf(tile), 9)));
  expect([city > 0, road < 0]).toEqual([true, true]);
});

test("a draw's luck does not depend on the tiles that came later", () => {
  const luckOfFirst = (later) => reviewGame(recordOf(["E 0 1 2 C2", later])).moves[0].luck;
  expect(luckOfFirst("U 1 0 0")).toBeCloseTo(luckOfFirst("B 0 -1 0"), 9);
});

test("by default a review repeats on the slowest machine, and only timeMs cuts it short", () => {
  const record = recordOf(LONG_CITY.slice(0, 2));
  const usual = reviewGame(record);
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => (now += 60_000));
  expect(reviewGame(record)).toEqual(usual);
  expect(reviewGame(record, { playouts: 7000 })).toEqual(usual);
  expect(reviewGame(record, { timeMs: 1000, playouts: 7000 })).not.toEqual(usual);
});

test("a game with no moves has an empty review", () => {
  const review = reviewGame(recordOf([]));
  expect(review).toMatchObject({ moves: [], players: [{ meanLoss: 0 }, { luck: 0 }] });
  expect(renderReview(review)).toContain("along 0 moves");
});

test("a bad record is refused at its move", () => {
  expect(errorOf(() => reviewGame(recordOf(["E 0 1 2", "U 5 5 0"]))).move).toBe(2);
});
