import { Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { PAGE } from "./fields";

const { title, identity } = PAGE.kinds.game;
const valuesOf = (game) => ({ ...PAGE.defaults, record: JSON.stringify(game.toRecord()) });

function after(moves, options) {
  const game = new Game(options);
  while (!game.isOver && game.moves.length < moves) game.play(game.legalMoves()[0]);
  return identity(valuesOf(game));
}

function atTable(...kinds) {
  const game = new Game({ draws: "manual" });
  for (const kind of kinds) {
    game.draw(kind);
    game.play(game.legalMoves()[0]);
  }
  return identity(valuesOf(game));
}

test("a game keeps its identity from start to end, and another deal has another", () => {
  expect(new Set([0, 5, 71].map((moves) => after(moves, { seed: 1 }))).size).toBe(1);
  const others = [{}, { seed: 2 }, { names: ["Ann", "Bo"] }, { rules: { farmers: false } }];
  expect(new Set(others.map((other) => after(0, { seed: 1, ...other }))).size).toBe(4);
});

test("two table games of the same players are told apart by their first moves", () => {
  expect(atTable("U", "V")).toBe(atTable("U"));
  expect(atTable("V")).not.toBe(atTable("U"));
});

test("the list tells a setup, a game that was given up and a broken record", () => {
  const game = new Game({ names: ["Ann", "Bo"] }).view({ tile: "E" });
  game.play({ x: 0, y: 1, rotation: 2, spot: "C2" });
  expect(title(valuesOf(game))).toBe("Ann 4, Bo 0; 69 tiles left");
  game.resign(0);
  expect(title(valuesOf(game))).toBe("Ann (resigned) 4, Bo 0; finished");
  expect(title({ ...PAGE.defaults, names: "Åsa" })).toBe("Not begun: Åsa, Level 3 bot");
  expect(title({ ...PAGE.defaults, record: "{" })).toBe("A game that cannot be opened");
});
