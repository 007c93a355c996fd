import { describe, expect, test } from "vitest";
import { ALL_BUT_ABBOT, errorOf, gameAfter, withSets } from "../../test/helpers";
import { Game, replay, suggestMoves, tileSet } from "..";

test("the sets hold 72, 12, 18 and 24 tiles", () => {
  const sizes = ALL_BUT_ABBOT.map((set) => tileSet(set).reduce((sum, { count }) => sum + count, 0));
  expect(sizes).toEqual([72, 12, 18, 24]);
});

describe("the river", () => {
  const RIVER = withSets("river");

  test("comes first, ends with the lake, and leaves three Ds for later", () => {
    const game = new Game({ ...RIVER, seed: 9 });
    const { deck } = game.toRecord();
    expect(game.toMap().get(0, 0).getEdge(1)).toBe("grass+river");
    expect(deck.findLastIndex((id) => id.startsWith("river"))).toBe(10);
    expect(deck[10]).toBe("river-10");
    expect(deck.filter((id) => id === "D")).toHaveLength(3);
  });

  test.each([
    ["river-02 0 1 0", "must continue the river"],
    ["river-10 1 0 0", "must be drawn first"],
    ["B 0 1 0", "must be drawn first"],
    ["river-01 1 0 2", "none is left"],
  ])("refuses %s", (move, reason) => {
    expect(errorOf(() => gameAfter([move], RIVER)).message).toContain(reason);
  });

  test("parts fields and takes no figure", () => {
    const game = new Game(RIVER).view({ tile: "river-02" });
    expect(game.legalSpots({ x: 1, y: 0, rotation: 0 })).toEqual(["F0", "F3"]);
  });
});

describe("inns and cathedrals", () => {
  const INNS = withSets("inns-cathedrals");

  test("pay nothing while unfinished", () => {
    expect(gameAfter(["inns-03 1 0 0 R1", "inns-16 0 1 0 C0"], INNS).projectedScores).toEqual([
      0, 0,
    ]);
  });

  test("pay as plain ones while unfinished, by the rule of 2025", () => {
    const options = { ...INNS, rules: { innsAtEnd: "plain" } };
    const game = gameAfter(["inns-03 1 0 0 R1", "inns-16 0 1 0 C0", "F 0 2 1"], options);
    const held = game.features.filter(({ owners }) => owners.length > 0);
    expect(held).toMatchObject([
      { type: "city", points: 4, pointsIfCompleted: 21, payouts: [0, 4] },
      { type: "road", points: 2, pointsIfCompleted: 8, payouts: [2, 0] },
    ]);
    expect(replay(game.toRecord()).projectedScores).toEqual([2, 4]);
    expect(game.finish().map(({ reason }) => reason)).toEqual([
      "unfinished road of 2 tiles, 1 each",
      "unfinished city of 3 tiles and 1 pennant, 1 each",
    ]);
  });

  test("are worth more to the expert by the rule of 2025", () => {
    const leadUnder = (innsAtEnd) => {
      const game = gameAfter(["inns-16 0 1 0 C0", "U 1 0 0", "F 0 2 1", "U 2 0 0"], {
        ...INNS,
        rules: { innsAtEnd },
      });
      return suggestMoves(game, { playouts: 1 })[0].lead;
    };
    expect(leadUnder("plain")).toBeGreaterThan(leadUnder("zero") + 1);
  });

  test.each(["zero", "plain"])(
    "a cathedral pays 3 a tile and 3 a pennant, with innsAtEnd %s",
    (innsAtEnd) => {
      const game = gameAfter(["inns-16 0 1 0 C0", "E 1 1 3", "E -1 1 1", "F 0 2 1", "E 0 3 2"], {
        ...INNS,
        rules: { innsAtEnd },
      });
      expect(game.scores).toEqual([21, 0]);
      expect(game.events[0].reason).toBe(
        "completed city of 6 tiles and 1 pennant, 3 each with a cathedral",
      );
    },
  );
});

describe("traders and builders", () => {
  const TRADERS = withSets("traders-builders");
  const WITH_BUILDER = ["U 1 0 0 R1", "B 0 -1 0", "U 2 0 0 R1 builder", "B 1 -1 0"];
  const playerAfter = (moves) => gameAfter(moves, TRADERS).player;

  test("extending the builder's road gives one more turn, and never a third", () => {
    expect(playerAfter(WITH_BUILDER.slice(0, 3))).toBe(1);
    expect(playerAfter([...WITH_BUILDER, "U 3 0 0"])).toBe(0);
    expect(playerAfter([...WITH_BUILDER, "U 3 0 0", "U 4 0 0"])).toBe(1);
    expect(playerAfter([...WITH_BUILDER, "B 2 -1 0"])).toBe(1);
  });

  test("completing it gives the turn too, and sends the builder home", () => {
    const game = gameAfter([...WITH_BUILDER, "B 2 -1 0", "W 3 0 0", "W -1 0 0"], TRADERS);
    expect([game.player, game.scores[0]]).toEqual([0, 5]);
    expect(game.supplies[0]).toMatchObject({ meeple: 7, builder: 1 });
  });

  test.each([
    [["U 1 0 0 R1 builder"], "no meeple of the same player"],
    [["U 1 0 0 R1", "U 2 0 0 R1 builder"], "no meeple of the same player"],
    [["U 1 0 0 F0", "B 0 -1 0", "U 2 0 0 F0 builder"], "not a road or a city"],
    [["U 1 0 0 R1", "B 0 -1 0", "U 2 0 0 R1 pig"], "not a field"],
    [["W 1 0 0 R3", "B 0 -1 0", "W -1 0 0 R1 builder"], "it is complete"],
    [["U 1 0 0 R1 big"], "have no big meeple"],
  ])("refuses %j", (moves, reason) => {
    expect(errorOf(() => gameAfter(moves, TRADERS)).message).toContain(reason);
  });

  test("a big meeple wins a city, and a third player who completes it takes its goods", () => {
    const moves = ["traders-07 0 1 1 C0 big", "B -1 1 0", "E -1 2 1 C1", "U 1 0 0", "N 0 2 3"];
    const game = gameAfter(moves, {
      ...withSets("inns-cathedrals", "traders-builders"),
      players: 3,
    });
    expect([game.scores, game.supplies.map(({ wine }) => wine)]).toEqual([
      [8, 0, 0],
      [0, 1, 0],
    ]);
  });

  test("a pig is named in its field's reason", () => {
    const game = gameAfter(["E 0 1 2 F0", "U -1 0 0", "B 0 2 0 F0 pig"], TRADERS);
    expect(game.finish()).toMatchObject([
      { points: 4, reason: "field beside 1 completed city, 4 each with a pig" },
    ]);
  });

  test("goods go to whoever completes the city, and the most of a kind earn 10", () => {
    const game = gameAfter(["traders-07 0 1 1 C0", "E 0 2 2"], TRADERS);
    expect(game.supplies.map(({ wine }) => wine)).toEqual([0, 1]);
    expect([game.scores, game.projectedScores]).toEqual([
      [6, 0],
      [6, 10],
    ]);
  });
});
