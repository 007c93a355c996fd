// Faults and disputes seen in other engines. The start tile has a city north and a road east-west.
import { expect, test } from "vitest";
import { replay, tile01 } from "../src";
import { errorOf, gameAfter, recordOf, withSets } from "./helpers";

const INNS = withSets("inns-cathedrals");

test("tied majorities all score", () => {
  const game = gameAfter([
    "W 1 0 0 R3",
    "B 0 -1 0",
    "B -1 -1 0",
    "A -2 -1 2 R0",
    "V -2 0 3",
    "U -1 0 0",
  ]);
  expect(game.scores).toEqual([5, 5]);
  expect(game.events[0].reason).toBe("completed road of 5 tiles, 1 each; shared in a tie");
});

test("an inn affects only its own road, never a city on its tile", () => {
  expect(gameAfter(["inns-08 0 1 2 C2"], INNS).scores).toEqual([4, 0]);
  // The inn of this tile is on its east road.
  expect(gameAfter(["inns-04 1 0 0 R3", "W -1 0 0"], INNS).scores).toEqual([3, 0]);
  expect(gameAfter(["inns-04 -1 0 0 R1", "W 1 0 0"], INNS).scores).toEqual([6, 0]);
});

test("D has no field on its city edge, and only its northern field touches the city", () => {
  expect(tile01.fields).toEqual([
    { halves: [2, 7], cities: [0] },
    { halves: [3, 4, 5, 6], cities: [] },
  ]);
  expect(gameAfter(["U 1 0 0 F0", "U -1 0 0 F3", "E 0 1 2"]).projectedScores).toEqual([3, 0]);
});

test.each([1, -1])("a row of tiles may run any distance from the start (direction %i)", (step) => {
  const tiles = [{ id: "lane", count: 300, description: "road EW" }];
  const moves = Array.from(
    { length: 300 },
    (_, at) => `lane ${(at + 1) * step} 0 0${at ? "" : " R1"}`,
  );
  const game = gameAfter(moves, { tiles }).view({ tile: "U" });
  expect(game.projectedScores).toEqual([301, 0]);
  expect(game.legalPlacements()).toContainEqual({ x: 301 * step, y: 0, rotation: 0 });
  expect(game.legalPlacements()).toContainEqual({ x: -step, y: 0, rotation: 0 });
});

test("a tile holding two parts of one road counts once", () => {
  const game = gameAfter(["W 0 -1 0 R1", "V 1 -1 0", "V 1 -2 1", "V 0 -2 2"]);
  expect(game.scores).toEqual([4, 0]);
});

test("a tile holding two parts of one city counts once", () => {
  const game = gameAfter(["I 0 -1 3 C2", "N -1 -1 2", "N -1 -2 1", "N 0 -2 0"]);
  expect(game.scores).toEqual([8, 0]);
});

test("a road that loops is complete", () => {
  const game = gameAfter(["V 0 -1 3 R1", "V 1 -1 0", "V 1 -2 1", "V 0 -2 2"]);
  expect([game.scores, game.supplies[0].meeple]).toEqual([[4, 0], 7]);
});

test("a city closed on several sides by one tile scores, once", () => {
  const game = gameAfter(["M 0 -1 3 C2", "N -1 -1 2", "N -1 -2 1", "N 0 -2 0"]);
  expect([game.scores, game.events.length]).toEqual([[10, 0], 1]);
});

test("a two-tile city scores 4 by default, and 2 under the older rule", () => {
  expect(gameAfter(["E 0 1 2 C2"]).scores).toEqual([4, 0]);
  expect(gameAfter(["E 0 1 2 C2"], { rules: { twoTileCity: 2 } }).scores).toEqual([2, 0]);
  expect(gameAfter(["G 0 1 1 C0", "E 0 2 2"], { rules: { twoTileCity: 2 } }).scores).toEqual([
    6, 0,
  ]);
});

test("a placement may enclose an empty cell", () => {
  const ring = [
    "U 1 0 0",
    "U -1 0 0",
    "B 1 -1 0",
    "B -1 -1 0",
    "B 1 -2 0",
    "B -1 -2 0",
    "E 0 -2 2",
  ];
  const game = gameAfter(ring).view({ tile: "E" });
  expect(game.toMap().findMapBorder()).toContainEqual([0, -1]);
  expect(game.toMap().getAllCoords()).toHaveLength(8);
});

test("an unplaceable river tile is discarded and the game goes on", () => {
  // The river winds round until its mouth is the cell below the spring.
  const spiral = [
    "river-02 1 0 0",
    "river-07 2 0 0",
    "river-03 2 -1 0",
    "river-07 2 -2 1",
    "river-02 1 -2 0",
    "river-09 0 -2 2",
  ];
  const record = recordOf([...spiral, "river-04"], withSets("river"));
  const game = replay(record);
  expect(game.moves[6]).toEqual({ discard: "river-04" });
  expect(game.player).toBe(0);
  while (!game.isOver) game.play(game.legalPlacements()[0]);
  expect(game.moves).toHaveLength(83);
});

test("an immediate U-turn is refused, and a wider one is not", () => {
  const river = withSets("river");
  const error = errorOf(() => gameAfter(["river-07 1 0 0", "river-07 1 -1 1"], river));
  expect(error.message).toMatch(/^move 2: .*same way twice/);
  expect(gameAfter(["river-07 1 0 0", "river-07 1 -1 2"], river).moves).toHaveLength(2);
  expect(
    gameAfter(["river-07 1 0 0", "river-02 1 -1 1", "river-07 1 -2 1"], river).moves,
  ).toHaveLength(3);
});

test("an inn survives the joining of two roads", () => {
  const game = gameAfter(
    ["W 1 0 0 R3", "B 0 -1 0", "B -1 -1 0", "A -2 -1 2", "inns-01 -2 0 3", "U -1 0 0"],
    INNS,
  );
  expect(game.scores).toEqual([10, 0]);
});

test("with several pigs in one field, each helps only its owner", () => {
  const options = { players: 3, ...withSets("traders-builders") };
  const game = gameAfter(
    [
      "U 1 0 0 F0",
      "E 0 1 2 F0",
      "U -1 0 0 F3",
      "U 2 0 0 F0 pig",
      "B 0 2 0 F0 pig",
      "B 0 -1 0",
      "B 1 1 0",
      "A -2 0 3",
    ],
    options,
  );
  // One field now holds a meeple of each player and two pigs, beside one city.
  expect(game.projectedScores).toEqual([4, 4, 3]);
});

test("the big meeple counts two for a majority, and does not double points", () => {
  const moves = ["W 1 0 0 R3 big", "B 0 -1 0", "B -1 -1 0", "A -2 -1 2 R0", "V -2 0 3", "U -1 0 0"];
  const game = gameAfter(moves, INNS);
  expect(game.scores).toEqual([5, 0]);
  expect(game.supplies).toEqual([
    { meeple: 7, big: 1 },
    { meeple: 7, big: 1 },
  ]);
});
