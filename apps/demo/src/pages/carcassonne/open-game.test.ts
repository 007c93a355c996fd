import { formatRecord, Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { openGame } from "./open-game";

test("a game that comes with only its tile in hand is dealt the other 70", () => {
  const view = new Game().view({ tile: "X" });
  const { deck } = openGame(formatRecord(view.toRecord())).game.toRecord();
  expect([deck[0], deck.length]).toEqual(["X", 71]);
});

test("a link is dealt tiles to play on with, which its record does not hold", () => {
  const { record, game, isDealt } = openGame("carcassonnelab.com/#/0/0/FQ/12b0?players=Ann,Bob");
  expect([isDealt, game.toRecord().deck.length]).toEqual([true, 70]);
  expect([record.deck, record.tileInHand, record.draws]).toEqual([undefined, undefined, undefined]);
});
