import { sweepJunk, trusted } from "@games/internal/testing";
import { expect, test } from "vitest";
import * as library from "../src";
import { gameAfter, mapWith, moveOf, recordOf, withSets } from "./helpers";

const { Game, greedyBot, replay, tile01, tile03 } = library;

const rules = {
  twoTileCity: 2,
  farmers: false,
  riverStartTile: "removed",
  tie: "starter-loses",
  innsAtEnd: "plain",
};
const tiles = [{ id: "ford", count: 1, description: "road NS" }];
const options = { players: 2, ...withSets("abbot"), rules, seed: 1, names: ["A", "B"], tiles };
const record = recordOf(["B 0 -1 0 M abbot", "E 0 1 2", "C", "U 1 0 0 recall"], options);
const started = gameAfter(["B 0 -1 0 M abbot", "U 1 0 0"], withSets("abbot")).view({ tile: "Eg" });
const game = () => started.clone();
const lastTurn = replay(library.playRandomGame({ seed: 0, record: true }).record, { move: 70 });
const map = () => mapWith([1, 0, tile03]);
const placement = { x: 0, y: 1, rotation: 2 };
const budget = { playouts: 2, timeMs: 100, seed: 1 };
const opening = recordOf(["E 0 1 2"]);
const review = library.reviewGame(opening, budget);
const switches = [
  "legalCells",
  "lastMove",
  "deadCells",
  "fitCounts",
  "fieldOwners",
  "coordinates",
  "scores",
];
const tileMethods = ["getEdge", "edgeHasRoad", "edgeHasCity", "roadGetConnection"];
const roadMethods = ["traceRoadOneDirection", "traceRoad", "isRoadClosed"];
const each = (names, entry) => Object.fromEntries(names.map(entry));

const calls = {
  CarcassonneTile: () => ["city N, garden"],
  ...each(tileMethods, (name) => [`CarcassonneTile.${name}`, () => [tile01, 1]]),
  "CarcassonneTile.cityConnects": () => [tile01, 0, 1],
  tileSet: () => ["abbot"],

  CarcassonneMap: () => [],
  "CarcassonneMap.get": () => [map(), 0, 0],
  "CarcassonneMap.add": () => [map(), -1, 0, tile01, { confirm: true, tryOnly: false }],
  ...each(roadMethods, (name) => [`CarcassonneMap.${name}`, () => [map(), 0, 0, 1]]),
  "CarcassonneMap.traceCity": () => [map(), 0, 0, 0],
  parsePlacements: () => ["U,1,0,0"],
  checkMap: () => [
    [
      { tile: "U", x: 1, y: 0, rotation: 0, line: 1 },
      { tile: "C", x: 2, y: 0, rotation: 0, line: 2 },
    ],
  ],

  Game: () => [{ ...options, draws: "manual" }],
  "Game.draw": () => [new Game({ draws: "manual" }), "U"],
  "Game.legalSpots": () => [game(), placement, { figure: "abbot" }],
  "Game.play": () => [game(), moveOf("Eg 0 1 2 C2 meeple"), { player: 0, number: 3 }],
  "Game.play with a recall": () => [game(), moveOf("Eg 0 1 2 recall")],
  "Game.resign": () => [game(), 1],
  "Game.tilesFitting": () => [game(), 0, 1],
  "Game.view": () => [game(), { seed: 1, tile: "U" }],
  scoreSheet: () => [game()],
  observe: () => [game(), { size: 3, planes: undefined, vector: undefined, moves: undefined }],

  replay: () => [{ ...record, draws: "manual", tileInHand: "V", finished: true }, { move: 4 }],
  "replay with a deck": () => [{ ...lastTurn.toRecord() }],
  "replay with a resignation": () => [
    recordOf([], { resignations: [{ player: 1, afterMove: 0 }] }),
  ],
  "replay with a typed resignation": () => [{ ...recordOf([]), moves: [{ resign: 1 }] }],
  formatRecord: () => [record],
  parseRecord: () => [JSON.stringify(record)],
  parseGame: () => [JSON.stringify(record), { tie: "shared" }],
  describeResult: () => [lastTurn],
  replayKnown: () => [{ ...record, deck: undefined }, { move: 4 }],
  readText: () => ["text"],

  randomBot: () => [{ seed: 1 }],
  greedyBot: () => [{ seed: 1 }],
  mctsBot: () => [budget],
  expertBot: () => [{ ...budget, level: 2 }],
  suggestMoves: () => [
    lastTurn,
    { ...budget, moves: lastTurn.legalMoves().slice(0, 1), onProgress() {} },
  ],
  reviewGame: () => [opening, { ...budget, onProgress() {} }],
  renderReview: () => [trusted(review), { width: 100 }],
  renderReviewedMove: () => [opening, trusted(review.moves[0]), { width: 100 }],
  describeRepeats: () => [trusted(review.moves[0])],
  describeReview: () => [trusted(review)],
  describeVerdict: () => [trusted(review.moves[0])],
  playGame: () => [lastTurn.clone(), [greedyBot(), greedyBot()], { onMove() {} }],
  playRandomGame: () => [{ seed: 1, from: lastTurn, record: true }],
  standings: () => [[[3, 1], { scores: [2, 2], winners: [1] }]],

  renderGame: () => [
    started,
    {
      ...each(switches, (name) => [name, true]),
      feature: { cells: [[0, 0]] },
      preview: moveOf("Eg 0 1 2 C2"),
      width: 100,
      background: "navy",
    },
  ],
  renderTile: () => ["D", { width: 100, rotation: 1, spots: true }],
  renderFigure: () => [0, { width: 100, figure: "abbot" }],
  cellAt: () => [{ x: 0, y: 0 }],
  formatCell: () => [0, 0],
  cellBox: () => [0, 0],
  spotPoints: () => [tile01, placement],
};

test("junk in any argument gives an InputError or a clean result", async () => {
  expect(await sweepJunk(library, calls)).toEqual([]);
});
