import { testSeed } from "@games/internal/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import {
  DEAD_GAP,
  errorOf,
  gameAfter,
  LONG_CITY,
  moveOf,
  randomRecord,
  snapshot,
  withSets,
} from "../../test/helpers";
import { Game, replay, suggestMoves } from "..";
import { Lookahead } from "../expert/lookahead";
import { Search } from "../expert/search";

const middle = () => replay(randomRecord(80 * testSeed(0)).record, { move: 30 });

afterEach(() => vi.restoreAllMocks());

test("it judges as many positions as it is told, reports progress and leaves the game alone", () => {
  const game = middle();
  const [before, progress] = [snapshot(game), []];
  const judge = vi.spyOn(Lookahead.prototype, "after");
  suggestMoves(game, { playouts: 3000, onProgress: (done, total) => progress.push(done / total) });
  // The position at the end of each line is judged once more.
  expect(judge.mock.calls.length).toBeGreaterThanOrEqual(3000);
  expect(judge.mock.calls.length).toBeLessThan(3150);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress.at(-1), progress.length > 1, snapshot(game)]).toEqual([1, true, before]);
});

test("it stops when the clock says so", () => {
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => (now += 1));
  suggestMoves(middle(), { timeMs: 100 });
  expect(now).toBeCloseTo(100, -1);
  const inTime = suggestMoves(middle(), { timeMs: 1000, playouts: 100 });
  expect(inTime).toEqual(suggestMoves(middle(), { playouts: 100 }));
});

test("by default it repeats, however slow the machine", () => {
  const game = gameAfter(LONG_CITY.slice(0, 2));
  const usual = suggestMoves(game);
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => (now += 60_000));
  expect(suggestMoves(game)).toEqual(usual);
});

test("a seed repeats, even if the progress callback asks for other advice", () => {
  const game = middle();
  const options = { playouts: 1500, seed: 3 };
  const onProgress = () => suggestMoves(new Game(), { playouts: 1 });
  const leadsOf = (suggestions) => suggestions.map(({ move, lead }) => [move, lead.toFixed(6)]);
  expect(leadsOf(suggestMoves(game, { ...options, onProgress }))).toEqual(
    leadsOf(suggestMoves(game, options)),
  );
});

test("every move is listed best first, with an estimate that is never certain", () => {
  const game = middle().view({ tile: "V" });
  const suggestions = suggestMoves(game, { playouts: 1 });
  expect(suggestions.map(({ move }) => move)).toEqual(expect.arrayContaining(game.legalMoves()));
  expect(suggestions).toEqual(suggestions.toSorted((a, b) => b.lead - a.lead));
  expect(suggestions.filter(({ winRate, exact }) => exact || winRate <= 0 || winRate >= 1)).toEqual(
    [],
  );
});

describe("moves of the caller's choice", () => {
  const game = gameAfter(["U 1 0 0"]).view({ tile: "B" });

  test("are worth the same in rotations that look alike", () => {
    const moves = ["B 0 -1 0 M", "B 0 -1 3 M", "B 0 -1 2"].map(moveOf);
    const [first, second, third] = suggestMoves(game, { moves, playouts: 2000 });
    expect([first.move, second.move, third.move]).toEqual(moves);
    expect(second.lead).toBe(first.lead);
  });

  test("are searched to the end, however poor", () => {
    const city = gameAfter(LONG_CITY).view({ tile: "E" });
    const moves = city.legalMoves().filter(({ spot, rotation }) => !spot && rotation === 2);
    const unsearched = suggestMoves(city, { moves, playouts: 1 }).map(({ lead }) => lead);
    const play = vi.spyOn(Search.prototype, "playDeal");
    suggestMoves(city, { moves, playouts: 12_000 });
    expect(unsearched[0] - unsearched.at(-1)).toBeGreaterThan(2);
    expect(play.mock.lastCall[0].flatMap(({ codes }) => codes)).toHaveLength(moves.length);
  });

  test("must be legal", () => {
    const moves = ["B 0 -1 0", "B 0 1 0"].map(moveOf);
    expect(errorOf(() => suggestMoves(game, { moves })).message).toMatch(
      /^moves\[1\]: B does not fit/,
    );
    expect(errorOf(() => suggestMoves(game, { moves: [] })).code).toBe("no-moves");
  });
});

const CLAIMED_GAP = ["N 0 1 2 C1", ...DEAD_GAP.slice(1)];

test.each([
  [LONG_CITY, "E 0 4 2", "completes your city for 14 and returns a meeple"],
  [LONG_CITY.slice(0, 5), "E 0 4 2", "completes their city for 14"],
  [[], "E 0 1 2 C2", "scores 4 at once with a city"],
  [[], "B 0 -1 0 M", "claims a monastery beside 1 tile"],
  [[], "U 1 0 0 R1", "claims a road of 2 tiles"],
  [CLAIMED_GAP.slice(0, 5), "B 1 2 0", "traps their meeple in a city (no tile fits)"],
  [
    ["U 1 0 0 R1", "V 0 -1 0", "B 1 -1 0", "E 0 1 2"],
    "U 2 0 0",
    "takes your road from 2 to 3 points",
  ],
  [
    ["U 1 0 0 R1", "E 0 1 2", "B 1 1 0", "B 2 1 0", "B 3 1 0", "U 3 0 0 R1"],
    "U 2 0 0",
    "lets them share your road (worth 4)",
  ],
  [["B 0 -1 0 M abbot", "U 1 0 0"], "U -1 0 0 recall", "recalls the abbot for 4"],
])("after %j, the reason for %s has: %s", (moves, text, words) => {
  const move = moveOf(text);
  const game = gameAfter(moves, move.recall && withSets("abbot")).view({ tile: move.tile });
  expect(suggestMoves(game, { moves: [move], playouts: 1 })[0].reason).toContain(words);
});

describe("near the end of a two-player game", () => {
  /** By trying everything: the mover's chance of winning and lead, when each plays for those in turn. */
  function plainResult(game, mover) {
    if (game.isOver) {
      const { winners, scores } = game;
      return [winners.includes(mover) / winners.length, scores[mover] - scores[1 - mover]];
    }
    if (game.tileInHand) {
      const results = game
        .legalMoves()
        .map((move) => plainResult(after(game, "play", move), mover));
      return results.sort((a, b) => b[0] - a[0] || b[1] - a[1]).at(game.player === mover ? 0 : -1);
    }
    const tiles = game.tilesLeft.flatMap(({ id, count }) => Array(count).fill(id));
    const results = tiles.map((id) => plainResult(after(game, "draw", id), mover));
    return [0, 1].map((at) => results.reduce((sum, result) => sum + result[at] / tiles.length, 0));
  }

  function after(game, action, what) {
    const next = game.clone();
    next[action](what);
    return next;
  }

  /** A game without farmers, whose random players have spent their meeples, so that moves are few. */
  function withTilesToPlay(count, seed) {
    const { deck: _, moves, ...record } = randomRecord(seed, { farmers: false }).record;
    const { tile, discard } = moves.at(-count);
    if (discard) return withTilesToPlay(count, seed + 80);
    return replay({ ...record, draws: "manual", moves: moves.slice(0, -count), tileInHand: tile });
  }

  // The second mix has builders, whose extra turns break the order of the players.
  test.each([
    [1, 0, 40],
    [2, 0, 12],
    [2, 20, 4],
    [3, 0, 1],
  ])("with %i tiles in mix %i, every figure is exact on any budget", (tiles, mix, checked) => {
    const game = withTilesToPlay(tiles, 80 * testSeed(0) + mix);
    const suggestions = suggestMoves(game, { playouts: 1 });
    expect(suggestions.every(({ exact }) => exact)).toBe(true);
    expect(suggestions).toEqual(
      suggestions.toSorted((a, b) => b.winRate - a.winRate || b.lead - a.lead),
    );
    for (const { move, winRate, lead } of suggestions.slice(0, checked)) {
      expect([winRate, lead]).toEqual(plainResult(after(game, "play", move), game.player));
    }
  });

  test("with four tiles, the best five are exact, and no other move is better", () => {
    const game = withTilesToPlay(4, 80 * testSeed(0));
    const suggestions = suggestMoves(game, { playouts: 1e9 });
    const moves = suggestions.filter((_, at) => at < 7 || at % 10 === 0).map(({ move }) => move);
    const figures = (list) => list.map(({ winRate, lead, exact }) => [winRate, lead, exact]);
    const solved = suggestMoves(game, { moves, playouts: 1e9 });
    expect(figures(suggestions.filter(({ exact }) => exact))).toEqual(figures(solved.slice(0, 5)));
    expect(suggestions).toEqual(suggestions.toSorted((a, b) => b.winRate - a.winRate));
  });

  test("four tiles are solved only where the budget allows", () => {
    const game = withTilesToPlay(4, 80 * testSeed(0));
    const moves = game.legalMoves().slice(0, 2);
    const isExact = (playouts) => suggestMoves(game, { moves, playouts })[0].exact;
    expect([isExact(10), isExact(1e9)]).toEqual([false, true]);
  });
});
