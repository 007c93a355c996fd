import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, moveOf, randomRecord, withSets } from "../../test/helpers";
import { Game, parseGame, replay, suggestMoves } from "..";

test("a record holds only the rules that differ from the defaults", () => {
  const game = new Game({ rules: { farmers: false, tie: "shared", twoTileCity: undefined } });
  expect(game.rules).toEqual({
    twoTileCity: 4,
    farmers: false,
    riverStartTile: "removed",
    tie: "shared",
    innsAtEnd: "zero",
  });
  expect(game.toRecord().rules).toEqual({ farmers: false });
  expect(new Game().toRecord()).not.toHaveProperty("rules");
});

test("without farmers no figure goes in a field", () => {
  const options = { ...withSets("inns-cathedrals"), rules: { farmers: false } };
  const game = new Game(options).view({ tile: "U" });
  expect(new Set(game.legalMoves().map(({ spot }) => spot))).toEqual(new Set([undefined, "R1"]));
  expect(errorOf(() => game.play(moveOf("U 1 0 0 F0 big"))).message).toContain("without farmers");
});

describe("the River's start tile", () => {
  const removed = { riverStartTile: "removed" };
  const kept = { riverStartTile: "kept" };
  const { record: printed } = randomRecord(1);
  const { rules: _, ...withoutRule } = printed;

  test("leaves a new game unless it is kept, but only with the River", () => {
    const countOfD = (options) =>
      new Game({ ...options, draws: "manual" }).tilesLeft.find(({ id }) => id === "D").count;
    expect(countOfD(withSets("river"))).toBe(3);
    expect(countOfD({ ...withSets("river"), rules: kept })).toBe(4);
    expect(countOfD({ rules: kept })).toBe(3);
    expect([printed.moves.length, replay(printed).isOver]).toEqual([82, true]);
  });

  test("is always in the record, and stays in the deck of a record that does not name it", () => {
    const { rules, ...stored } = randomRecord(1, kept).record;
    expect([printed.rules, rules, stored.moves.length]).toEqual([removed, kept, 83]);
    for (const record of [stored, { ...stored, rules: { tie: "shared" } }]) {
      expect([replay(record).isOver, replay(record).toRecord().rules]).toEqual([true, kept]);
    }
  });

  test("is named when a record ends one D short", () => {
    const { game, warnings } = parseGame(JSON.stringify(withoutRule));
    expect([game.isOver, game.tileInHand.id]).toEqual([false, "D"]);
    expect(warnings).toMatchObject([
      { message: expect.stringContaining('"riverStartTile": "removed"') },
    ]);
    expect(errorOf(() => replay({ ...withoutRule, deck: [] })).message).toContain("riverStartTile");
  });

  test("is not named when the record says that the D is still to come", () => {
    expect(parseGame(JSON.stringify({ ...withoutRule, deck: ["D"] })).warnings).toEqual([]);
  });

  test("is named when a record draws a D too many", () => {
    const record = { ...randomRecord(1, kept).record, rules: removed };
    expect(errorOf(() => replay(record)).message).toContain('rules.riverStartTile is "removed"');
  });
});

describe("winners", () => {
  const winnersOf = (moves, players, tie) =>
    gameAfter(moves, { players, rules: { tie }, finished: true }).winners;

  test("are none until the game is over", () => {
    expect(gameAfter(["E 0 1 2 C2"]).winners).toEqual([]);
  });

  test.each([
    [["E 0 1 2 C2"], 2, [0], [0]],
    [[], 2, [0, 1], [1]],
    [[], 3, [0, 1, 2], [1, 2]],
    [["U 1 0 0", "B 0 -1 0 M", "E 0 1 2", "U -1 0 0", "E 0 2 0", "E 0 3 2 C2"], 3, [1, 2], [1, 2]],
  ])("after %j with %i players", (moves, players, shared, starterLoses) => {
    expect(winnersOf(moves, players, "shared")).toEqual(shared);
    expect(winnersOf(moves, players, "starter-loses")).toEqual(starterLoses);
  });

  test("count in the search as the tie rule says", () => {
    // With no figure on the board, the last move ties unless it places one.
    const { record } = randomRecord(0);
    const moves = record.moves.map(({ spot: _, ...move }) => move);
    const rateOfTie = (tie) => {
      const game = replay({ ...record, moves, rules: { tie } }, { move: 70 });
      return suggestMoves(game, { playouts: 300 }).find(({ move }) => !move.spot).winRate;
    };
    expect([rateOfTie("shared"), rateOfTie("starter-loses")]).toEqual([0.5, 0]);
  });
});

test.each([
  { farmers: "no" },
  { riverStartTile: "gone" },
  { tie: "last" },
  { innsAtEnd: "ignore" },
])("the rules %j are refused", (rules) => {
  expect(errorOf(() => new Game({ rules })).field).toBe(`rules.${Object.keys(rules)}`);
});
