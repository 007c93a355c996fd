import { Game, replay } from "@games/carcassonne";
import { expect, test } from "vitest";
import { moveMessages, readAnswer, startMessage } from "./program-protocol";

const PLAIN = { tile: "E", x: 0, y: 1, rotation: 2 };
const KNIGHT = { ...PLAIN, spot: "C2" };

test.each([
  ["1", KNIGHT],
  ['{"move":0,"value":0.5}', PLAIN],
  [JSON.stringify(KNIGHT), KNIGHT],
  [JSON.stringify({ move: KNIGHT }), KNIGHT],
  [JSON.stringify({ ...PLAIN, spot: null, figure: null }), PLAIN],
])("%s is an answer", (line, move) => {
  expect(readAnswer(line, [PLAIN, KNIGHT])).toEqual(move);
});

test.each(["2", "-1", "0.5", "null", "true", '"length"', "[0]", '{"move":null}'])(
  "%s is no answer",
  (line) => expect(() => readAnswer(line, [PLAIN, KNIGHT])).toThrow("its index from 0 to 1"),
);

test("the setup is the same whatever the deck", () => {
  const setups = [1, 2, 3].map((seed) => startMessage(new Game({ seed }), 0));
  expect(setups).toEqual([setups[0], setups[0], setups[0]]);
});

test("The River starts with its spring", () => {
  const { startTile, tiles } = startMessage(new Game({ sets: ["base", "river"] }), 0);
  expect(tiles.find(({ id }) => id === startTile)).toMatchObject({
    count: 0,
    description: expect.stringContaining("spring"),
  });
});

test("a discard is told after the move that came before it", () => {
  const moves = [KNIGHT, { discard: "C" }];
  const record = { format: "carcassonne-record", version: 1, players: 2, sets: ["base"], moves };
  expect(moveMessages(replay(record), 0, 0)).toEqual([
    { type: "move", player: 0, move: KNIGHT, scores: [4, 0] },
    { type: "discard", tile: "C" },
  ]);
});
