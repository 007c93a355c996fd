import { expect, test } from "vitest";
import * as library from "../src";
import { randomRecord, snapshot } from "./helpers";

const {
  checkMap,
  knownSets,
  renderGame,
  replay,
  scoreSheet,
  spotPoints,
  suggestMoves,
  tile01,
  tileSet,
} = library;

/** Overwrites everything in a value that will let itself be overwritten. */
function vandalise(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    vandalise(value[key]);
    Reflect.set(value, key, 99);
  }
}

const answersOf = (game) => {
  const getters = Object.entries(Object.getOwnPropertyDescriptors(library.Game.prototype));
  return [
    getters.flatMap(([name, { get }]) => (get ? [game[name]] : [])),
    game.legalMoves(),
    game.legalPlacements(),
    game.toRecord(),
    game.toMap().getAllCoords(),
    game.tilesFitting(...game.toMap().findMapBorder()[0]),
    game.clone().play(game.legalMoves().at(-1)),
    game.clone().finish(),
    game.clone().undo(),
    scoreSheet(game),
    suggestMoves(game, { playouts: 3 }),
  ];
};

test("writing to what a game or its view hands out changes neither", () => {
  const game = replay(randomRecord(15).record, { move: 100 });
  const seen = () => JSON.stringify(answersOf(game)) + snapshot(game) + renderGame(game);
  const before = seen();
  expect(game.events[0].cells.length).toBeGreaterThan(0);
  game.view().events[0].cells[0][0] = 99;
  vandalise([answersOf(game), answersOf(game.view())]);
  expect(seen()).toBe(before);
});

test("a game keeps nothing of the record or the options that it came from", () => {
  const record = { ...randomRecord(3).record, names: [..."ABCDE"], rules: { twoTileCity: 4 } };
  const game = replay(record, { move: 30 });
  const before = snapshot(game);
  vandalise(record);
  expect(snapshot(game)).toBe(before);
});

test("writing to the exports, to a tile's parts or to its spots changes no later answer", () => {
  const answers = () => [
    Object.values(library).filter((value) => typeof value === "object"),
    knownSets.map(tileSet),
    tile01.rotate(),
    spotPoints(tile01, { x: 0, y: 0, rotation: 1 }),
    checkMap([{ tile: "U", x: 1, y: 0, rotation: 0 }]),
  ];
  const before = JSON.stringify(answers());
  vandalise(answers());
  expect(JSON.stringify(answers())).toBe(before);
});
