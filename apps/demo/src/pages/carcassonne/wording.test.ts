import { Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { scoresName, standingName } from "./wording";

function afterFourPoints(names) {
  const game = new Game({ names, draws: "manual" });
  game.draw("E");
  game.play({ x: 0, y: 1, rotation: 2, spot: "C2" });
  return game;
}

test("a name that ends in a number does not run into its score", () => {
  expect(scoresName(afterFourPoints(["Player 1", "Bo"]))).toBe("Player 1: 4, Bo: 0");
  expect(scoresName(afterFourPoints(["Ann", "Bo"]))).toBe("Ann 4, Bo 0");
});

test("of three players the headline names who is ahead, and never one who resigned", () => {
  const game = afterFourPoints(["Ann", "Bo", "Cy"]);
  expect(standingName(game)).toBe("So far: Ann ahead on 4");
  game.resign(0);
  expect(standingName(game)).toBe("So far: 2 level on 0");
});
