import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, moveOf, snapshot } from "../../test/helpers";
import { Game, knownSets, replay, scoreSheet } from "..";

test("a new game has the start tile down, 7 meeples each and 71 tiles to come", () => {
  const game = new Game({ players: 3, seed: 0 });
  expect([game.player, game.scores, game.isOver]).toEqual([0, [0, 0, 0], false]);
  expect(game.supplies).toEqual([{ meeple: 7 }, { meeple: 7 }, { meeple: 7 }]);
  expect(game.tilesLeft.reduce((sum, { count }) => sum + count, 1)).toBe(71);
  expect(game.names).toEqual(["Player 1", "Player 2", "Player 3"]);
});

test("rotations that look alike count as separate placements", () => {
  const placements = new Game().view({ tile: "B" }).legalPlacements();
  expect(placements).toEqual([0, 1, 2, 3].map((rotation) => ({ x: 0, y: -1, rotation })));
});

test("a move returns who scored what, and why", () => {
  const events = new Game().view({ tile: "E" }).play(moveOf("E 0 1 2 C2"));
  const reason = "completed city of 2 tiles, 2 each";
  expect(events).toEqual([
    {
      move: 1,
      player: 0,
      points: 4,
      type: "city",
      final: false,
      cells: [
        [0, 0],
        [0, 1],
      ],
      reason,
    },
  ]);
});

test("a monastery pays 9 when its eighth neighbour is down, and 1 a tile before", () => {
  const moves = [
    "B 0 -1 0 M",
    "U 1 0 0",
    "U -1 0 0",
    "B 1 -1 0",
    "B -1 -1 0",
    "B 0 -2 0",
    "E 1 -2 2",
    "E -1 -2 2",
  ];
  const before = gameAfter(moves.slice(0, -1));
  expect([before.scores, before.projectedScores]).toEqual([
    [0, 0],
    [8, 0],
  ]);
  const after = gameAfter(moves);
  expect(scoreSheet(after)[0]).toMatchObject({ monasteries: 9, total: 9 });
  expect([after.figures, after.events[0].cells.length]).toEqual([[], 9]);
});

test("one city can pay through several fields", () => {
  expect(gameAfter(["E 0 1 2 F0", "B 0 -1 0", "U 1 0 0 F0"]).projectedScores).toEqual([6, 0]);
});

test("a tile that fits nowhere is discarded, and the same player draws again", () => {
  const rest = gameAfter(["E 0 1 2", "C"]).toRecord();
  const game = replay({ ...rest, moves: [], deck: ["E", "C", ...rest.deck] });
  game.play(moveOf("E 0 1 2"));
  expect([game.moves[1], game.player, game.tileInHand.id]).toEqual([
    { discard: "C" },
    1,
    rest.deck[0],
  ]);
  game.undo();
  expect([game.moves, game.tileInHand.id]).toEqual([[], "E"]);
});

describe("an illegal move throws with the reason, and changes nothing", () => {
  const game = gameAfter(["U 1 0 0 R1"]).view({ tile: "U" });
  const before = snapshot(game);
  const place = { x: 2, y: 0, rotation: 0 };

  test.each([
    [{ ...place, x: 1 }, "occupied", "already holds a tile"],
    [{ ...place, x: 3 }, "not-adjacent", "touches no tile"],
    [{ ...place, x: 2 + 2 ** 14 }, "not-adjacent", "touches no tile"],
    [
      { ...place, rotation: 1 },
      "edge-mismatch",
      "west side is grass, but the tile at (1, 0) has grass+road",
    ],
    [{ ...place, rotation: 4 }, "out-of-range", "rotation is 4"],
    [{ ...place, y: "0" }, "wrong-type", 'y is "0"'],
    [{ ...place, tile: "V" }, "wrong-tile", "in hand is U"],
    [{ ...place, spot: "R1" }, "illegal-spot", "already holds a meeple"],
    [{ ...place, spot: "R3" }, "unknown-spot", "it has F0, F3, R1"],
    [{ ...place, spot: "F0", figure: "pig" }, "no-figure", "no pig"],
    [{ ...place, figure: "big" }, "no-spot", "needs a spot"],
    [{ ...place, meeple: "F0" }, "unknown-option", "meeple"],
    [undefined, "wrong-type", "move is missing"],
  ])("%j", (move, code, reason) => {
    expect(errorOf(() => game.play(move))).toMatchObject({
      code,
      message: expect.stringContaining(reason),
    });
    expect(snapshot(game)).toBe(before);
  });
});

test("a clone goes its own way", () => {
  const game = new Game({ seed: 4, sets: knownSets });
  const before = snapshot(game);
  const copy = game.clone();
  expect(snapshot(copy)).toBe(before);
  while (!copy.isOver) copy.play(copy.legalMoves().at(-1));
  expect(snapshot(game)).toBe(before);
  expect([copy.tileInHand, copy.legalMoves(), copy.projectedScores]).toEqual([
    undefined,
    [],
    copy.scores,
  ]);
  expect(errorOf(() => copy.play({ x: 0, y: 0, rotation: 0 })).code).toBe("game-over");
});

test("a user's own tile is played, saved and resumed", () => {
  const tiles = [{ id: "abbey", count: 2, description: "city N pennant, monastery" }];
  const game = gameAfter(["abbey 0 1 2 C2"], { tiles });
  expect(game.scores).toEqual([6, 0]);
  expect(snapshot(replay(game.toRecord()))).toBe(snapshot(game));
});

const own = (kind) => ({ tiles: [{ id: "new", count: 1, description: "road NS", ...kind }] });

test.each([
  [{ players: 1 }, "players is 1"],
  [{ players: 7 }, "players is 7"],
  [{ sets: ["river"] }, "lacks base"],
  [{ sets: ["base", "dragon"] }, '"dragon"'],
  [{ rules: { twoTileCity: 3 } }, "one of 2, 4"],
  [{ seed: 0.5 }, "seed is 0.5"],
  [{ player: 2 }, "unknown key"],
  [{ players: 3, names: ["a", "b"] }, "each of 3"],
  [own({ id: "D" }), "is taken"],
  [own({ count: 301 }), "up to 300"],
  [own({ description: "road NS inn" }), "add inns-cathedrals"],
  [{ sets: ["base", "base"] }, "names base twice"],
  [{ sets: ["base", "abbot", "river", "abbot"] }, "names abbot twice"],
  [{ sets: [...knownSets, "river-2021"] }, "river and river-2021, which are two editions"],
  [null, "options is null"],
])("the options %j are refused", (options, reason) => {
  expect(errorOf(() => new Game(options)).message).toContain(reason);
});
