import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import {
  errorOf,
  gameAfter,
  moveOf,
  randomRecord,
  recordOf,
  snapshot,
  withSets,
} from "../../test/helpers";
import {
  formatRecord,
  Game,
  greedyBot,
  parseRecord,
  playGame,
  playRandomGame,
  replay,
  suggestMoves,
} from "..";

const atTable = (options) => new Game({ ...options, draws: "manual" });
const reopened = (game) => replay(parseRecord(formatRecord(game.toRecord())));
const tilesLeft = (game) => game.tilesLeft.reduce((sum, { count }) => sum + count, 0);

describe("a game with manual draws", () => {
  test("has no tile in hand until one is drawn", () => {
    const game = atTable();
    expect([game.tileInHand, game.legalMoves(), game.isOver, tilesLeft(game)]).toEqual([
      undefined,
      [],
      false,
      71,
    ]);
    expect(game.draw("E")).toEqual({ tile: "E", discarded: false });
    expect([game.tileInHand.id, tilesLeft(game)]).toEqual(["E", 70]);
    game.play(moveOf("E 0 1 2 C2"));
    expect([game.tileInHand, game.scores, game.player]).toEqual([undefined, [4, 0], 1]);
  });

  test("discards a tile that fits nowhere when it is drawn, and never before", () => {
    // The seed's deck has C next, which would fit nowhere.
    const seed = Array.from({ length: 999 }).findIndex((_, at) =>
      new Game({ seed: at }).toRecord().deck.join("").startsWith("EC"),
    );
    const game = atTable({ seed });
    game.draw("E");
    game.play(moveOf("E 0 1 2"));
    expect([seed > 0, game.moves.length]).toEqual([true, 1]);
    expect(game.draw("C")).toEqual({ tile: "C", discarded: true });
    expect([game.moves[1], game.player, game.tileInHand]).toEqual([{ discard: "C" }, 1, undefined]);
  });

  test("saves and undoes each draw, discard, move and finish, one at a time", () => {
    const game = atTable();
    const steps = [
      () => game.draw("E"),
      () => game.play(moveOf("E 0 1 2 F0")),
      () => game.draw("C"),
      () => game.draw("U"),
      () => game.finish(),
    ];
    const states = steps.map((step) => {
      const before = snapshot(game);
      step();
      expect(snapshot(reopened(game))).toBe(snapshot(game));
      return before;
    });
    expect(game.toRecord()).toEqual(
      recordOf(["E 0 1 2 F0", "C"], { draws: "manual", tileInHand: "U", finished: true }),
    );
    const undone = states.toReversed().map((state) => {
      const move = game.undo();
      expect(snapshot(game)).toBe(state);
      return move?.tile;
    });
    expect([undone, game.canUndo]).toEqual([
      [undefined, undefined, undefined, "E", undefined],
      false,
    ]);
  });

  test.each([0, 15].map((mix) => testSeed(0) * 16 + mix))(
    "ends as the dealt game %i does",
    (seed) => {
      const { record, scores } = randomRecord(seed);
      const game = atTable({ players: record.players, sets: record.sets });
      for (const move of record.moves) {
        if (!game.draw(move.tile ?? move.discard).discarded) game.play(move);
      }
      expect([game.scores, game.toRecord()]).toEqual([scores, { ...record, draws: "manual" }]);
      expect(replay(game.toRecord(), { move: 20 }).tileInHand).toBeUndefined();
    },
  );

  test("takes advice once a tile is in hand, and can be played out at random", () => {
    const game = atTable();
    expect(errorOf(() => suggestMoves(game)).code).toBe("no-tile");
    expect(greedyBot().chooseMove(game.view({ tile: "E" })).tile).toBe("E");
    const firstTiles = [1, 2, 3, 4].map(
      (seed) => playRandomGame({ from: game, seed, record: true }).record.moves[0].tile,
    );
    expect(new Set(firstTiles).size).toBeGreaterThan(1);
  });

  test("is refused by playGame", async () => {
    await expect(playGame(atTable(), [greedyBot(), greedyBot()])).rejects.toThrow("manual draws");
  });

  test.each([
    [atTable(), (game) => game.play(moveOf("U 1 0 0")), "no-tile"],
    [atTable(), (game) => game.draw("Eg"), "tile-unavailable"],
    [atTable(withSets("river")), (game) => game.draw("U"), "tile-unavailable"],
    [gameAfter([], { draws: "manual", tileInHand: "U" }), (game) => game.draw("V"), "tile-in-hand"],
    [gameAfter([], { draws: "manual", finished: true }), (game) => game.draw("V"), "game-over"],
    [new Game(), (game) => game.draw("U"), "not-manual"],
  ])("refuses what cannot be done, and stays as it was (%#)", (game, act, code) => {
    const before = snapshot(game);
    expect([errorOf(() => act(game)).code, snapshot(game)]).toEqual([code, before]);
  });
});

test("finish scores a dealt game where it stands, once, and undo resumes it with the same tiles", () => {
  const game = gameAfter(["U 1 0 0 R1", "B 0 -1 0 M"], { seed: 3 });
  const before = snapshot(game);
  expect(game.finish()).toMatchObject([
    { player: 1, points: 3, type: "monastery", final: true, move: 2 },
    { player: 0, points: 2, type: "road", final: true, move: 2 },
  ]);
  expect([game.isOver, game.winners, game.tileInHand, game.finish()]).toEqual([
    true,
    [1],
    undefined,
    [],
  ]);
  expect([game.projectedScores, playRandomGame({ from: game }).scores, tilesLeft(game)]).toEqual([
    [2, 3],
    [2, 3],
    69,
  ]);
  expect(errorOf(() => game.play(moveOf("U 2 0 0"))).message).toContain("finished early");
  expect(replay(game.toRecord(), { move: 1 }).isOver).toBe(false);
  const copy = reopened(game);
  copy.undo();
  expect(snapshot(copy)).toBe(before);
});

test("a record can name its tile in hand and leave the rest to the seed", () => {
  expect(gameAfter(["U 1 0 0"], { tileInHand: "X" }).tileInHand.id).toBe("X");
});

test.each([
  [{ draws: "manual", deck: [] }, "bad-deck"],
  [{ tileInHand: "U", deck: [] }, "bad-deck"],
  [{ tileInHand: "C" }, "tile-fits-nowhere"],
  [{ draws: "by hand" }, "unknown-value"],
  [{ finished: "yes" }, "wrong-type"],
])("a record with %j is refused", (change, code) => {
  expect(errorOf(() => gameAfter(["E 0 1 2"], change)).code).toBe(code);
});
