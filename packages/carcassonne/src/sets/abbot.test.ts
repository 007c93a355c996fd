import { expect, test } from "vitest";
import { ALL_BUT_ABBOT, errorOf, gameAfter, moveOf, withSets } from "../../test/helpers";
import { Game, greedyBot, knownSets, scoreSheet, suggestMoves, tileSet } from "..";

const abbot = withSets("abbot");
const holding = (tile, moves, options = abbot) => gameAfter(moves, options).view({ tile });
const countsOf = (sets) =>
  Object.fromEntries(
    new Game({ sets, draws: "manual" }).tilesLeft.map(({ id, count }) => [id, count]),
  );

/** Player 0's abbot at (0, -1), and then all its neighbours but (-1, -2). Player 1 is to move. */
const RING = [
  "B 0 -1 0 M abbot",
  "U 1 0 0",
  "U -1 0 0",
  "B 1 -1 0",
  "B -1 -1 0",
  "B 0 -2 0",
  "E 1 -2 2",
];

test("each garden tile is a plain kind with a garden, and replaces a copy of it", () => {
  const plain = new Map(ALL_BUT_ABBOT.flatMap(tileSet).map(({ id, tile }) => [id, tile]));
  for (const { id, tile } of tileSet("abbot")) {
    expect({ ...tile }).toEqual({ ...plain.get(id.slice(0, -1)), garden: true });
  }
  expect(countsOf(["base", "abbot"])).toMatchObject({
    E: 4,
    Eg: 1,
    H: 2,
    I: 1,
    M: 1,
    N: 2,
    R: 2,
    U: 7,
    V: 8,
  });
  expect(Object.keys(countsOf(["base", "abbot"])).filter((id) => id.endsWith("g"))).toHaveLength(8);
  expect(countsOf(knownSets)).toMatchObject({ "river-07": 1, "river-07g": 1, "inns-03g": 1 });
  expect(countsOf(knownSets)).not.toHaveProperty("inns-03");
});

test("a seed deals the same layouts with the gardens as without", () => {
  const deckOf = (sets) => new Game({ sets, seed: 9 }).toRecord().deck;
  expect(deckOf(knownSets).map((id) => id.replace(/g$/, ""))).toEqual(deckOf(ALL_BUT_ABBOT));
});

test("only the abbot stands on a garden, and it stands only there and on a monastery", () => {
  const game = holding("Ug", []);
  const placement = { x: 1, y: 0, rotation: 0 };
  expect(game.legalSpots(placement)).toEqual(["F0", "F3", "R1"]);
  expect(game.legalSpots(placement, { figure: "abbot" })).toEqual(["G"]);
  expect(errorOf(() => game.play(moveOf("Ug 1 0 0 G"))).message).toBe(
    "a meeple cannot go on the garden at G: only an abbot can",
  );
  expect(errorOf(() => game.play(moveOf("Ug 1 0 0 R1 abbot"))).message).toBe(
    "an abbot cannot go on the road at R1: it is not a monastery or a garden",
  );
});

test("a recall scores the tile and its neighbours, the new one included, and frees the abbot", () => {
  const game = holding("U", ["Ug 1 0 0 G abbot", "B 0 -1 0"]);
  expect(game.play(moveOf("U 2 0 0 recall"))).toMatchObject([
    { player: 0, points: 4, type: "garden", final: false },
  ]);
  expect(game.events[0].reason).toBe(
    "unfinished garden and 3 neighbours, 1 each; the abbot is recalled",
  );
  expect([game.figures, game.supplies[0], game.projectedScores]).toEqual([
    [],
    { meeple: 7, abbot: 1 },
    [4, 0],
  ]);
  expect(scoreSheet(game)[0]).toMatchObject({ gardens: 4, monasteries: 0, total: 4 });
  expect(game.undo()).toEqual(moveOf("U 2 0 0 recall"));
  expect(game.figures).toEqual([{ x: 1, y: 0, spot: "G", figure: "abbot", player: 0 }]);
});

test("with eight neighbours the abbot scores 9 and returns, whoever laid the last", () => {
  const game = gameAfter([...RING, "E -1 -2 2"], abbot);
  expect([game.scores, game.supplies[0].abbot]).toEqual([[9, 0], 1]);
});

test("the tile that completes the abbot's ring allows a meeple, but no recall", () => {
  const game = holding("E", [...RING, "U 2 0 0"]);
  expect(errorOf(() => game.play(moveOf("E -1 -2 2 recall"))).message).toContain(
    "eighth neighbour",
  );
  const recalls = game.legalMoves().filter(({ recall }) => recall);
  expect(recalls.length).toBeGreaterThan(0);
  expect(recalls.filter(({ x, y }) => x === -1 && y === -2)).toEqual([]);
  game.play(moveOf("E -1 -2 2 C2"));
  expect([game.scores, game.supplies[0]]).toEqual([[9, 0], { meeple: 6, abbot: 1 }]);
});

test("a builder's two turns can place the abbot and recall it", () => {
  const options = withSets("traders-builders", "abbot");
  const moves = ["U 1 0 0 R1", "B 0 -1 0", "U 2 0 0 R1 builder", "B 1 -1 0", "Ug 3 0 0 G abbot"];
  const game = holding("U", moves, options);
  expect([game.player, game.isExtraTurn]).toEqual([0, true]);
  game.play(moveOf("U 4 0 0 recall"));
  expect([game.scores, game.player, game.isExtraTurn]).toEqual([[3, 0], 1, false]);
});

test.each([
  [[], {}, {}, "the sets of this game have none"],
  [[], abbot, {}, "abbot is not on the board"],
  [["B 0 -1 0 M abbot"], abbot, {}, "abbot is not on the board"],
  [["B 0 -1 0 M abbot", "U -1 0 0"], abbot, { spot: "R1" }, "leave out spot"],
])("after %j a recall is refused", (moves, options, extra, reason) => {
  const play = () => holding("U", moves, options).play({ ...moveOf("U 1 0 0 recall"), ...extra });
  expect(errorOf(play)).toMatchObject({
    code: "illegal-recall",
    message: expect.stringContaining(reason),
  });
});

test("the bots place the abbot, and weigh a recall", () => {
  expect(
    greedyBot().chooseMove(holding("Vg", ["B 0 -1 0", "B 1 -1 0", "B -1 -1 0"])),
  ).toMatchObject({ spot: "G", figure: "abbot" });
  const suggestions = suggestMoves(holding("U", RING.slice(0, 2)), { playouts: 200 });
  expect(suggestions.some(({ move }) => move.recall)).toBe(true);
});

test("naming a plain kind that has run out points to its garden tile", () => {
  expect(errorOf(() => holding("I", ["I 0 1 2"])).message).toContain(
    "Ig, which has the same layout",
  );
});
