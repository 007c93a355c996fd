import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, recordOf, withSets } from "../../test/helpers";
import {
  expertBot,
  formatRecord,
  Game,
  knownSets,
  otherEditions,
  parseGame,
  playRandomGame,
  replay,
  tileSet,
} from "..";

/** Every tile between the spring and the lake, which then goes at (9, -2). */
const COURSE = [
  ...["river-02 1 0 0", "river-02 2 0 0", "river-03 3 0 1", "river-04 4 0 0", "river-05 5 0 0"],
  ...["river-06 6 0 0", "river-07 7 0 0", "river-07 7 -1 2", "river-08 8 -1 1", "river-09 8 -2 2"],
];
const deckOf = (options) => new Game({ seed: testSeed(0), ...options }).toRecord().deck;
const startOf = (game) => `${game.toMap().get(0, 0)}`;

describe("the river of 2021", () => {
  const RIVER = withSets("river-2021");

  test("takes the place of river, which alone is in knownSets", () => {
    expect(knownSets).toEqual(["base", "river", "inns-cathedrals", "traders-builders", "abbot"]);
    expect(otherEditions).toEqual({ "river-2021": "river" });
    expect(new Game(withSets("abbot", "river-2021")).sets).toEqual(["base", "river-2021", "abbot"]);
    expect(tileSet("river-2021").slice(1, -1)).toEqual(tileSet("river").slice(1, -1));
  });

  test("starts with a road, which parts three fields with the spring", () => {
    const spots = new Game(RIVER).features.map(({ spots: [{ spot }] }) => spot);
    expect(spots.sort()).toEqual(["F0", "F1", "F3", "R0"]);
    const game = gameAfter([...COURSE, "river-10m 9 -2 0", "A -1 0 3 R1", "A 0 1 0"], RIVER);
    expect(game.scores).toEqual([0, 3]);
  });

  test("ends with a monastery, which takes a monk or an abbot", () => {
    expect(gameAfter([...COURSE, "river-10m 9 -2 0 M"], RIVER).projectedScores).toEqual([3, 0]);
    const moves = [...COURSE.with(6, "river-07g 7 0 0 G abbot"), "river-10m 9 -2 0"];
    const game = gameAfter(moves, withSets("river-2021", "abbot"));
    expect(game.projectedScores).toEqual([4, 0]);
    const abbot = [...COURSE.with(6, "river-07g 7 0 0"), "river-10m 9 -2 0 M abbot"];
    expect(gameAfter(abbot, withSets("river-2021", "abbot")).projectedScores).toEqual([3, 0]);
  });

  test("is dealt as the older river is, with every other set", () => {
    const sets = knownSets.with(1, "river-2021");
    expect(deckOf({ sets })).toEqual(deckOf({ sets: knownSets }).with(10, "river-10m"));
  });

  test("leaves out the usual start tile, even in a record that is silent on it", () => {
    const left = (rules) =>
      gameAfter([], { ...RIVER, rules }).tilesLeft.find(({ id }) => id === "D");
    expect([left().count, left({ riverStartTile: "kept" }).count]).toEqual([3, 4]);
    expect(new Game(RIVER).toRecord().rules).toEqual({ riverStartTile: "removed" });
  });

  test("is read in any letter case", () => {
    const record = recordOf([...COURSE, "RIVER-10M 9 -2 0 m"], withSets("River-2021"));
    expect(parseGame(JSON.stringify(record)).game.figures).toMatchObject([{ spot: "M" }]);
  });

  test.each([
    ["river", "river-10 9 -2 0 M", "river-10m, of the set river-2021"],
    ["river-2021", "river-10 9 -2 0 M", "its lake is river-10m"],
    ["river", "river-10m 9 -2 0", "its lake is river-10"],
  ])("is not taken for the other: %s with %s", (set, move, advice) => {
    expect(errorOf(() => gameAfter([...COURSE, move], withSets(set))).message).toContain(advice);
  });

  test("has its monastery taken by the expert", () => {
    const game = gameAfter(COURSE, RIVER);
    expect(expertBot({ seed: 1, playouts: 200 }).chooseMove(game).spot).toBe("M");
  });
});

describe("a river's ends of one's own", () => {
  const spring = { id: "source", count: 1, description: "city N, river S spring" };
  const lake = { id: "harbour", count: 1, description: "city E, river W" };
  const reach = { id: "reach", count: 3, description: "river NS" };

  test.each(["river", "river-2021"])("take the places of those of %s", (set) => {
    const [usual, options] = [deckOf(withSets(set)), (...tiles) => ({ ...withSets(set), tiles })];
    expect(deckOf(options(spring))).toEqual(usual);
    expect(deckOf(options(lake))).toEqual(usual.with(10, "harbour"));
    expect(startOf(new Game(options(lake, spring)))).toBe(spring.description);
    expect(startOf(new Game(options(lake)))).toBe(startOf(new Game(withSets(set))));
  });

  test("make a whole river with no set, which flows as the spring does", () => {
    const options = { tiles: [lake, reach, spring] };
    const deck = deckOf(options);
    expect([deck.slice(0, 4), deck.length]).toEqual([["reach", "reach", "reach", "harbour"], 75]);
    expect(deckOf({ ...options, rules: { riverStartTile: "kept" } })).toHaveLength(76);
    expect(new Game(options).legalPlacements()).toEqual(
      [0, 2].map((rotation) => ({ x: 0, y: -1, rotation })),
    );
  });

  test.each([["base"], ["base", "river"], ["base", "river-2021", "abbot"]])(
    "are kept in the record of a game of %s %s",
    (...sets) => {
      const from = new Game({ sets, tiles: [spring, lake], seed: testSeed(1) });
      const { record, scores } = playRandomGame({ from, seed: testSeed(2), record: true });
      const { game, warnings } = parseGame(formatRecord(record));
      expect([game.isOver, game.scores, warnings]).toEqual([true, scores, []]);
      expect(startOf(replay(record))).toBe(spring.description);
    },
  );

  test.each([
    [["river"], [spring, { ...spring, id: "other" }], "tiles[1]: it makes a second spring"],
    [["river"], [{ ...lake, count: 2 }], "tiles[0]: it makes a second lake"],
    [[], [lake, { ...lake, id: "other" }], 'write "spring" after'],
    [[], [spring, reach], "add river to the sets, or a lake to your tiles"],
    [[], [lake], "or a spring to your tiles"],
    [[], [reach], "or a spring and a lake to your tiles"],
  ])("are refused where no river can be made (%#)", (sets, tiles, reason) => {
    expect(errorOf(() => new Game({ ...withSets(...sets), tiles })).message).toContain(reason);
  });
});
