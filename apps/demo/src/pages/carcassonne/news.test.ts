import { Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { newsOf } from "./news";
import { resultName } from "./wording";

function played(moves, options) {
  const game = new Game({ names: ["Ann", "Bo"], draws: "manual", ...options });
  for (const [tile, x, y, rotation, spot] of moves) {
    game.draw(tile);
    game.play({ x, y, rotation, spot });
  }
  return game;
}

const CITY = ["E", 0, 1, 2, "C2"];
const ROAD = ["U", 1, 0, 0];

test("a score is shown on the tile that made it, until its player's next move", () => {
  const game = played([CITY, ROAD]);
  expect(newsOf(game, [0]).gains).toEqual([{ player: 0, text: "+4", cell: [0, 1] }]);
  expect(newsOf(game, [1]).gains).toEqual([]);
});

test("goods are announced though no points are scored", () => {
  // Ann's tile has wine in a city to the north and west. It is turned to meet the start tile's.
  const wine = ["traders-24", 0, 1, 3];
  const game = played([wine, ["E", -1, 1, 1]], { sets: ["base", "traders-builders"] });
  expect(newsOf(game)).toMatchObject({
    text: "Goods for Bo: +1 wine.",
    gains: [{ player: 1, text: "+1 wine", cell: [-1, 1] }],
  });
});

test.each([
  [[CITY], {}, "finish", "Ann won 4 to 0"],
  [[CITY], {}, "resign", "Bo won by resignation"],
  [[ROAD], {}, "finish", "Ann and Bo tied at 0"],
  [[ROAD], { rules: { tie: "starter-loses" } }, "finish", "Bo won the tie at 0"],
])("%j with %j, ended by %s, reads %s", (moves, options, end, words) => {
  const game = played(moves, options);
  game[end](0);
  expect(resultName(game)).toBe(words);
});
