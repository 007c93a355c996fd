import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, moveOf, recordOf, snapshot, withSets } from "../../test/helpers";
import { formatRecord, Game, parseRecord, replay, scoreSheet } from "..";

const NAMES = ["Ann Ash", "Bob Birch", "Cy Cedar"];
const THREE = { players: 3 };
const resigning = (game, ...players) => {
  for (const player of players) game.resign(player);
  return game;
};

test("the tile in hand passes to the next player, and the turns go round without the resigner", () => {
  const game = new Game({ players: 3, seed: 1 });
  const { id } = game.tileInHand;
  expect(game.resign(0)).toEqual([]);
  expect([game.player, game.tileInHand.id, game.isOver]).toEqual([1, id, false]);
  for (let turn = 0; turn < 4; turn++) game.play(game.legalMoves()[0]);
  expect(game.movers).toEqual([1, 2, 1, 2]);
  expect(game.resignations).toEqual([{ player: 0, afterMove: 0 }]);
});

test("a player may resign out of turn", () => {
  const game = resigning(new Game({ players: 3, seed: 1 }), 1);
  expect(game.player).toBe(0);
  game.play(game.legalMoves()[0]);
  expect(game.player).toBe(2);
});

test("a discard is the move of the player who drew it", () => {
  expect(gameAfter(["E 0 1 2", "C", "U 1 0 0"]).movers).toEqual([0, 1, 1]);
});

test("a builder's extra turn is dropped with its player, and outlasts another's resignation", () => {
  const moves = ["U 1 0 0 R1", "B 0 -1 0", "B 0 -2 0", "U 2 0 0 R1 builder"];
  const earned = () =>
    gameAfter([...moves, "B 0 -3 0", "B 0 -4 0", "U 3 0 0"], {
      ...THREE,
      ...withSets("traders-builders"),
    });
  expect(resigning(earned(), 1)).toMatchObject({ player: 0, isExtraTurn: true });
  const game = resigning(earned(), 0);
  expect(game).toMatchObject({ player: 1, isExtraTurn: false });
  game.undo();
  expect(game).toMatchObject({ player: 0, isExtraTurn: true });
});

test("a resigner's figures hold their ground and score, but the best score does not win", () => {
  const game = resigning(gameAfter(["F 0 1 1 C0"], THREE), 0).view({ tile: "E" });
  const closing = { x: 0, y: 2, rotation: 2 };
  expect(game.legalSpots(closing)).toEqual(["F0"]);
  expect(game.play(closing)).toMatchObject([{ move: 2, player: 0, points: 8 }]);
  game.finish();
  expect([game.scores, game.winners]).toEqual([
    [8, 0, 0],
    [1, 2],
  ]);
});

test.each([
  ["shared", 2, [0, 1]],
  ["starter-loses", 2, [1]],
  ["starter-loses", 1, [2]],
  ["starter-loses", 0, [1, 2]],
])("with ties %s, a tie of all but player %i goes to %j", (tie, player, winners) => {
  const game = resigning(new Game({ players: 3, rules: { tie } }), player);
  game.finish();
  expect(game.winners).toEqual(winners);
});

test.each(["shared", "starter-loses"])("with ties %s, the last player left wins", (tie) => {
  expect(resigning(new Game({ rules: { tie } }), 1).winners).toEqual([0]);
  const game = gameAfter(["U 1 0 0 R1"], { rules: { tie } });
  expect(game.resign(0)).toMatchObject([{ move: 1, player: 0, points: 2, final: true }]);
  expect(game).toMatchObject({ isOver: true, winners: [1], scores: [2, 0], tileInHand: undefined });
  expect(scoreSheet(game).map(({ roads }) => roads)).toEqual([2, 0]);
  expect([game.legalMoves(), game.finish(), game.toRecord().finished]).toEqual([[], [], undefined]);
});

test.each([
  [[1], 1, "resigned", "Bob Birch has resigned already"],
  [[1, 2], 0, "game-over", "the game is over, as all but one player resigned"],
  [[], 3, "out-of-range", /player is 3/],
])("after %j, player %i is refused and nothing changes", (gone, player, code, message) => {
  const game = resigning(new Game({ names: NAMES }), ...gone);
  const before = snapshot(game);
  const error = errorOf(() => game.resign(player));
  expect([error.code, snapshot(game)]).toEqual([code, before]);
  expect(error.message).toMatch(message);
});

test("at a table, undo takes back a draw and a resignation in the order in which they came", () => {
  const game = new Game({ players: 4, draws: "manual" });
  const steps = [
    () => game.resign(0),
    () => game.draw("U"),
    () => game.resign(1),
    () => game.play(moveOf("U 1 0 0 R1")),
    () => game.draw("V"),
    () => game.resign(3),
  ];
  const before = steps.map((step) => [snapshot(game), step()][0]);
  expect([game.movers, game.winners]).toEqual([[2], [2]]);
  expect(snapshot(replay(game.toRecord()))).toBe(snapshot(game));
  for (const expected of before.toReversed()) {
    game.undo();
    expect(snapshot(game)).toBe(expected);
  }
});

test.each([
  [{ player: 0 }, "out-of-turn", "Cy Cedar is to move, not Ann Ash"],
  [{ player: 1 }, "resigned", "Bob Birch has resigned already"],
  [{ player: 0, number: 1 }, "wrong-number", "move 1 has been made already; the next is move 2"],
  [{ number: 3 }, "wrong-number", "move 3 is not due yet; the next is move 2"],
])("a legal move with %j is refused, and nothing changes", (options, code, message) => {
  const game = resigning(gameAfter(["U 1 0 0"], { ...THREE, names: NAMES }), 1);
  const [before, [move]] = [snapshot(game), game.legalMoves()];
  expect(errorOf(() => game.play(move, options))).toMatchObject({ code, message });
  expect(snapshot(game)).toBe(before);
  game.play(move, { player: 2, number: 2 });
  expect(game.movers).toEqual([0, 2]);
});

describe("a record", () => {
  const moves = ["E 0 1 2 C2", "U 1 0 0 R1"];
  const resignations = [{ player: 1, afterMove: 1 }];
  const record = recordOf(moves, { ...THREE, resignations });

  test("has no such key if nobody resigned", () => {
    expect(new Game().toRecord()).not.toHaveProperty("resignations");
  });

  test("stops before a move with those out who had resigned by then", () => {
    const players = [0, 1, 2].map((move) => replay(record, { move }).player);
    expect(players).toEqual([0, 2, 0]);
    expect(replay(record, { move: 0 }).resignations).toEqual([]);
    expect(replay(record).scores).toEqual([4, 0, 0]);
  });

  test("may be typed with a resignation among the moves", () => {
    const typed = { ...recordOf([], THREE), moves: record.moves.toSpliced(1, 0, { resign: 1 }) };
    expect(parseRecord(formatRecord(typed))).toEqual(record);
    expect(snapshot(replay(typed))).toBe(snapshot(replay(record)));
    expect(errorOf(() => replay({ ...typed, resignations })).code).toBe("bad-resignation");
  });

  test("of a view tells no deck after the game was given up, nor invents one", () => {
    const sent = resigning(new Game(), 0).view().toRecord();
    expect(Object.keys(sent).slice(4)).toEqual(["moves", "resignations"]);
    expect(replay(sent).toRecord()).toEqual(sent);
  });

  test.each([
    ["1@1 1@2", /^resignations\[1\]: Player 2 has resigned already/],
    ["3@1", /^resignations\[0\]: player is 3/],
    ["1@3", /^resignations\[0\].afterMove is 3/],
    ["1@2 2@1", /^resignations\[1\].afterMove is 1/],
    ["1@1 2@1", /^move 2: the game is over, as all but one player resigned/],
    ["0@2 1@2 2@2", /^resignations\[2\]: the game is over/],
  ])("is refused with the resignations %s, wherever it is to stop", (text, message) => {
    const pairs = text.split(" ").map((pair) => pair.split("@").map(Number));
    const bad = {
      ...record,
      resignations: pairs.map(([player, afterMove]) => ({ player, afterMove })),
    };
    expect(errorOf(() => replay(bad, { move: 0 })).message).toMatch(message);
  });
});
