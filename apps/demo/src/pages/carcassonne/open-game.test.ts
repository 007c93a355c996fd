import { formatRecord, Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { openGame } from "./open-game";

test("a game that comes with only its tile in hand is dealt the other 70", () => {
  const view = new Game().view({ tile: "X" });
  const { deck } = openGame(formatRecord(view.toRecord())).game.toRecord();
  expect([deck[0], deck.length]).toEqual(["X", 71]);
});
