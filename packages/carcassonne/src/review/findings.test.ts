import { expect, test } from "vitest";
import { gameAfter, LONG_CITY, moveOf, recordOf } from "../../test/helpers";
import { reviewGame } from "..";
import { checkMove } from "../game/check-move";
import { positionOf } from "../game/position-of";
import { findingsIn } from "./findings";

/** Moves along the start tile's road, which leave the cities north of it alone. */
const ROAD = [
  ...[..."UUUUUUUUWWWWDDDX"].map((tile, at) => `${tile} ${at + 1} 0 0`),
  "A 17 0 1",
  "B 18 0 0",
];

/** The move `better` was there to be made after `moves`. */
function miss(moves, made, better, cost) {
  const position = positionOf(gameAfter(moves).view({ tile: moveOf(made).tile }));
  const [code, best] = [made, better].map((move) => checkMove(position, moveOf(move)));
  return { position, code, best, cost };
}

const costsOf = (misses) => findingsIn(misses).map((each) => each.map(({ cost }) => cost));

test("a city that is left open twice is one finding and one mistake, told at its costlier turn", () => {
  const record = recordOf([...LONG_CITY, "E 0 -4 2 F0", "U 1 0 0", "E 1 -3 1"]);
  const { moves, costliest, players } = reviewGame(record, { playouts: 20_000 });
  const misses = [moves[6], moves[8]];
  expect(misses.map(({ best, missedAt }) => [best.y, missedAt])).toEqual([
    [4, [7, 9]],
    [4, [7, 9]],
  ]);
  const [worse] = misses.toSorted((a, b) => b.loss - a.loss);
  expect(costliest.filter((number) => number >= 7 && number !== 8)).toEqual([worse.number]);
  expect(players[0].mistakes).toBe(1);
});

/** Nobody holds the city of three tiles, which is open at (0, 3). */
const FREE_CITY = ["F 0 1 1", "F 0 2 1"];
const leaveCity = (moves, cost) => miss(moves, "N 0 -1 2", "N 0 3 2 C1", cost);

test.each([
  ["a round later", 2, [[3, 2]]],
  ["by the other player", 1, [[3], [2]]],
  ["eight rounds later", 16, [[3, 2]]],
  ["nine rounds later", 18, [[3], [2]]],
])("a claim that is missed again %s", (_, moves, costs) => {
  const later = [...FREE_CITY, ...ROAD.slice(0, moves)];
  expect(costsOf([leaveCity(FREE_CITY, 2), leaveCity(later, 3)])).toEqual(costs);
});

test("chances at different features are told apart, the costliest first", () => {
  const road = miss([...FREE_CITY, ...ROAD.slice(0, 2)], "V -1 0 2", "V 3 0 0 R2", 3);
  expect(costsOf([leaveCity(FREE_CITY, 2), road])).toEqual([[3], [2]]);
});
