import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, games } from "./run-games";

const carcassonne = (line, options) => games(["carcassonne", ...line.split(" ")], options);
const jsonOf = (line, options) => JSON.parse(carcassonne(`${line} --json`, options).stdout);

const recordWith = (extra = {}) =>
  JSON.stringify({
    format: "carcassonne-record",
    version: 1,
    players: 2,
    sets: ["base"],
    moves: [
      { tile: "H", x: 0, y: 1, rotation: 0, spot: "C2" },
      { tile: "U", x: 1, y: 0, rotation: 0, spot: "R1" },
    ],
    ...extra,
  });

describe("map", () => {
  const rows = "tile,x,y,rotation\ntile16,0,1,2\ntile10,1,0,0\n";

  test("lists roads and cities, and draws the map", () => {
    const cwd = folderWith();
    const { roads, cities } = jsonOf("map -o map.svg", { input: rows, cwd });
    expect(roads.map(({ size }) => size)).toEqual([2, 1, 1]);
    expect(cities).toMatchObject([{ size: 2, closed: true }]);
    expect(readFileSync(join(cwd, "map.svg"), "utf8")).toContain("A map of 3 tiles.");
  });

  test("names the first tile that does not fit and its side, and draws nothing", () => {
    const cwd = folderWith();
    const run = carcassonne("map -o map.svg", { input: `${rows}C,2,0,0\nC,9,9,0\n`, cwd });
    expect([run.status, readdirSync(cwd)]).toEqual([2, []]);
    expect(run.stderr).toMatch(/^error: line 4: C does not fit at \(2, 0\).* west side is city/);
    expect(run.stdout).toMatch(/city +\(0, 0\) N +2 +closed/);
  });
});

describe("replay", () => {
  test("prints the score sheet, with names made harmless", () => {
    const { stdout } = carcassonne("replay --events", {
      input: recordWith({ names: ["Åsa\x1b[2J", "山田"] }),
    });
    expect(stdout).toMatch(/Player +Roads +Cities +Monasteries +Fields +Total +If it ended now/);
    expect(stdout).toMatch(/山田 +0 +0 +0 +0 +0 +2\n/);
    expect(stdout).toContain("completed city of 2 tiles");
    expect(stdout).not.toContain("\x1b");
  });

  test("stops at a move", () => {
    const result = jsonOf("replay --move 1", { input: recordWith() });
    expect(result).toMatchObject({
      scores: [4, 0],
      projectedScores: [4, 0],
      moves: 1,
      isOver: false,
    });
  });
});

test("play repeats from a seed, and saves a record that replays to the same scores", () => {
  const cwd = folderWith();
  const line = "play --bots mcts:5,greedy,random --sets all --seed 5";
  const { scores } = jsonOf(`${line} --save game.json -o end.svg`, { cwd });
  expect(jsonOf("replay game.json", { cwd })).toMatchObject({ scores, isOver: true, moves: 125 });
  expect(carcassonne(`${line} --save -`).stdout).toBe(readFileSync(join(cwd, "game.json"), "utf8"));
});

test("hint finds the move that completes a city, for the tile that is named", () => {
  const moves = [
    { tile: "F", x: 0, y: 1, rotation: 1, spot: "C0" },
    { tile: "B", x: 0, y: -1, rotation: 0 },
  ];
  const result = jsonOf("hint --tile e --top 2 --playouts 1500 --seed 1", {
    input: recordWith({ moves }),
  });
  expect(result).toMatchObject({ player: 0, tile: "E", playouts: 1500 });
  expect(result.suggestions).toMatchObject([{ move: { x: 0, y: 2, rotation: 2 } }, {}]);
});

describe("arena", () => {
  test("gives the same results on any number of threads, with a user's bot", () => {
    const bot = `export default ({ seed }) => ({
      name: "mine",
      async chooseMove(view) {
        if (view.moves.length === 0) console.log("thinking");
        return view.legalPlacements().at(seed % 2 ? 0 : -1);
      },
    });`;
    const cwd = folderWith({ "bot.mjs": bot });
    const line = "arena --bots bot.mjs,greedy --games 4 --seed 1";
    const result = jsonOf(`${line} --jobs 2`, { cwd });
    expect(result.bots).toMatchObject([
      { name: "mine", meanScore: 0 },
      { name: "greedy", wins: 4 },
    ]);
    expect(jsonOf(`${line} --jobs 1`, { cwd })).toEqual(result);
  });

  test("names the game and the move when a bot cheats", () => {
    const cwd = folderWith({
      "cheat.mjs": "export const chooseMove = () => ({ x: 0, y: 0, rotation: 0 });",
    });
    const run = carcassonne("arena --bots cheat.mjs,random --games 2 --jobs 1 --seed 1", { cwd });
    expect([run.status, run.stdout]).toEqual([2, ""]);
    expect(run.stderr).toMatch(/^error: game 1 \(seed \d+\): move 1: cheat chose an illegal move/);
  });
});

test.each([
  ["replay", recordWith({ moves: [{ discard: "U" }] }), "move 1: U cannot be discarded"],
  ["replay --move 3", recordWith(), "from 0 to 2"],
  ["hint --tile Z", recordWith(), 'tile "Z" cannot be drawn'],
  ["play --bots mcts", "", "2 to 6 bots"],
  ["play --bots mcts,gredy", "", 'bot "gredy" is unknown'],
  ["play --sets dragon", "", "one of base, river"],
])("%s exits 2 on bad input", (line, input, message) => {
  const { status, stdout, stderr } = carcassonne(line, { input });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});
