import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { carcassonne, jsonOf } from "./carcassonne-run";
import { folderWith, games } from "./run-games";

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

  test("lists roads and cities, and draws the map", async () => {
    const cwd = folderWith();
    const { roads, cities } = await jsonOf("map -o map.svg", { input: rows, cwd });
    expect(roads.map(({ size }) => size)).toEqual([2, 1, 1]);
    expect(cities).toMatchObject([{ size: 2, closed: true }]);
    expect(readFileSync(join(cwd, "map.svg"), "utf8")).toContain("A map of 3 tiles.");
  });

  test("names the first tile that does not fit and its side, and draws nothing", async () => {
    const cwd = folderWith();
    const run = await carcassonne("map -o map.svg", { input: `${rows}C,2,0,0\nC,9,9,0\n`, cwd });
    expect([run.status, readdirSync(cwd)]).toEqual([2, []]);
    expect(run.stderr).toMatch(/^error: line 4: C does not fit at \(2, 0\).* west side is city/);
    expect(run.stdout).toMatch(/city +\(0, 0\) N +2 +closed/);
  });
});

describe("replay", () => {
  test("prints the score sheet, with names made harmless", async () => {
    const { stdout } = await carcassonne("replay --events", {
      input: recordWith({ names: ["Åsa\x1b[2J", "山田"] }),
    });
    expect(stdout).toMatch(/Player +Roads +Cities +Monasteries +Fields +Total +If it ended now/);
    expect(stdout).toMatch(/山田 +0 +0 +0 +0 +0 +2\n/);
    expect(stdout).toContain("completed city of 2 tiles");
    expect(stdout).not.toContain("\x1b");
  });

  test("stops at a move", async () => {
    const result = await jsonOf("replay --move 1", { input: recordWith() });
    expect(result).toMatchObject({
      scores: [4, 0],
      projectedScores: [4, 0],
      moves: 1,
      isOver: false,
    });
  });
});

describe("a game from elsewhere", () => {
  const table = recordWith({ draws: "manual", names: ["Ann", "Bo"] });

  test("at a table waits for its draw, and lists its features, tiles and gaps", async () => {
    const cwd = folderWith();
    const { stdout } = await carcassonne("replay --features --tiles-left -o board.svg", {
      input: table,
      cwd,
    });
    expect(stdout).toContain("After 2 moves: Ann is to draw.");
    expect(stdout).toMatch(/road +\(1, 0\) R1 +Bo +2 +4 +2 +2 open edges/);
    expect(stdout).toMatch(/69 tiles to be drawn:.*\nH +2 +city N, city S\n/s);
    expect(readFileSync(join(cwd, "board.svg"), "utf8")).toContain(">−1</text>");
    const result = await jsonOf("replay --features --tiles-left", { input: table });
    expect(result.turn).toEqual({ player: 0, tile: null, isExtraTurn: false });
    expect(result.features.filter(({ owners }) => owners.length > 0)).toMatchObject([
      { type: "road", points: 2 },
    ]);
    expect([result.tilesLeft[0], result.gaps.length]).toEqual([{ id: "A", count: 2 }, 7]);
  });

  test("at a table gets a hint for the tile that was drawn, and never for an invented one", async () => {
    expect((await jsonOf("hint --move 1 --playouts 20", { input: table })).tile).toBe("U");
    expect((await carcassonne("hint", { input: table })).stderr).toContain(
      "name the one that was drawn with --tile",
    );
  });

  test("in a log is opened with a warning where the log's scores differ", async () => {
    const tile = (id, x, y, type, ori) => ({
      type: "playTile",
      args: { player_id: id, x, y, type, ori },
    });
    const points = { type: "winPoints", args: { player_id: 1, score: 4 } };
    const data = [tile(1, 0, -1, 11, 3), points, tile(2, 1, 0, 16, 4)];
    const input = JSON.stringify({ status: 1, data: { data: [{ packet_id: 1, data }] } });
    const { status, stderr } = await carcassonne("replay", { input });
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^warning: move 1: .* the log has Player 1 4/),
    ]);
  });
});

test("replay names a builder's extra turn, and a tie that the starter loses", async () => {
  const road = (x, extra) => ({ tile: "U", x, y: 0, rotation: 0, ...extra });
  const moves = [
    road(1, { spot: "R1" }),
    road(2),
    road(3, { spot: "R1", figure: "builder" }),
    road(4),
    road(5),
  ];
  const input = recordWith({ sets: ["base", "traders-builders"], moves });
  expect((await carcassonne("replay", { input })).stdout).toContain("in the builder's extra turn.");
  const tied = recordWith({ moves: [], rules: { tie: "starter-loses" }, finished: true });
  expect((await carcassonne("replay", { input: tied })).stdout).toContain(
    "Player 2 wins, as the starter loses a tie.",
  );
});

test("play takes the abbot and each rule", async () => {
  const flags = "--sets all --no-farmers --river-start-tile kept --tie starter-loses";
  const { sets, rules, moves } = JSON.parse(
    (await carcassonne(`play --bots random,random ${flags} --save -`)).stdout,
  );
  expect([sets.length, moves.length]).toEqual([5, 125]);
  expect(rules).toEqual({ farmers: false, riverStartTile: "kept", tie: "starter-loses" });
});

test("play repeats from a seed, and saves a record that replays to the same scores", async () => {
  const cwd = folderWith();
  const line = "play --bots mcts:5,greedy,random --sets all --seed 5";
  const { scores } = await jsonOf(`${line} --save game.json -o end.svg`, { cwd });
  expect(await jsonOf("replay game.json", { cwd })).toMatchObject({
    scores,
    isOver: true,
    moves: 124,
  });
  expect((await carcassonne(`${line} --save -`)).stdout).toBe(
    readFileSync(join(cwd, "game.json"), "utf8"),
  );
});

test("by default the expert plays, and The River has the box's 83 tiles", async () => {
  const record = JSON.parse(
    (await carcassonne("play --sets river --playouts 1 --seed 1 --save -")).stdout,
  );
  expect(record).toMatchObject({
    names: ["expert", "greedy"],
    rules: { riverStartTile: "removed" },
  });
  expect(record.moves).toHaveLength(82);
});

describe("a list whose commas PowerShell has turned into spaces", () => {
  const play = (...flags) => carcassonne(["play", "--seed", "1", "--save", "-", ...flags]);

  test("is read if it names sets or built-in bots", async () => {
    expect(
      JSON.parse((await play("--bots", "mcts:1 Random", "--sets", "river abbot")).stdout),
    ).toMatchObject({
      names: ["mcts:1", "random"],
      sets: ["base", "river", "abbot"],
    });
  });

  test.each(["bot.mjs greedy", "greedy exec:python3 bot.py"])(
    "needs quotes for %s",
    async (bots) => {
      expect(await play("--bots", bots)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("PowerShell needs quotes around the list"),
      });
    },
  );
});

test.each(["hint --tile E", "review"])("%s repeats", (verb) => {
  const run = () =>
    games(["carcassonne", ...verb.split(" "), "--json"], { input: recordWith({ draws: "manual" }) })
      .stdout;
  const first = run();
  expect([JSON.parse(first).seed, first]).toEqual([0, run()]);
});

test("hint finds the move that completes a city, for the tile that is named", async () => {
  const moves = [
    { tile: "F", x: 0, y: 1, rotation: 1, spot: "C0" },
    { tile: "B", x: 0, y: -1, rotation: 0 },
  ];
  const result = await jsonOf("hint --tile e --top 2 --playouts 1500 --seed 1", {
    input: recordWith({ moves }),
  });
  expect(result).toMatchObject({ player: 0, tile: "E", seed: 1 });
  expect(result.suggestions).toMatchObject([{ move: { x: 0, y: 2, rotation: 2 } }, {}]);
});

describe("review", () => {
  // Ann passes up a city that she could complete for 14.
  const moves = [
    { tile: "F", x: 0, y: 1, rotation: 1, spot: "C0" },
    { tile: "B", x: 0, y: -1, rotation: 0, spot: "M" },
    { tile: "F", x: 0, y: 2, rotation: 1 },
    { tile: "B", x: 0, y: -2, rotation: 0, spot: "M" },
    { tile: "E", x: 0, y: -3, rotation: 2 },
  ];
  const input = recordWith({ moves, names: ["Ann", "Bo"] });

  test("prints a player's costliest moves, and gives each a page after the chart", async () => {
    const cwd = folderWith({});
    const { stdout } = await carcassonne("review --player ann --top 1 --seed 1 -o review.pdf", {
      input,
      cwd,
    });
    expect(stdout.match(/^Move .*/gm)).toEqual([
      expect.stringMatching(/^Move 5, Ann with E: (mistake|blunder)/),
    ]);
    expect(stdout).toMatch(/Better \(0, 3\) rotation 2.*\n +It completes your city for 12/);
    expect(readFileSync(join(cwd, "review.pdf"), "latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      2,
    );
  });

  test("gives every move as JSON", async () => {
    const review = await jsonOf("review --playouts 500 --seed 1", { input });
    expect(review.moves.map(({ move }) => move)).toEqual(moves);
    expect(review).toMatchObject({ seed: 1, players: [{ name: "Ann" }, { name: "Bo" }] });
  });
});

test("the expert plays at any level, under that name", async () => {
  const { sheet } = await jsonOf("play --bots expert,EXPERT-1 --playouts 1 --seed 1");
  expect(sheet.map(({ name }) => name)).toEqual(["expert", "expert-1"]);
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
    const arena = (jobs) =>
      JSON.parse(
        games(["carcassonne", ...`${line} --json --jobs ${jobs}`.split(" ")], { cwd }).stdout,
      );
    const result = arena(2);
    expect(result.bots).toMatchObject([
      { name: "mine", meanScore: 0 },
      { name: "greedy", wins: 4 },
    ]);
    expect(arena(1)).toEqual(result);
  });

  test("names the game and the move when a bot cheats", async () => {
    const cwd = folderWith({
      "cheat.mjs": "export const chooseMove = () => ({ x: 0, y: 0, rotation: 0 });",
    });
    const run = await carcassonne("arena --bots cheat.mjs,random --games 2 --jobs 1 --seed 1", {
      cwd,
    });
    expect([run.status, run.stdout]).toEqual([2, ""]);
    expect(run.stderr).toMatch(/^error: game 1 \(seed \d+\): move 1: cheat chose an illegal move/);
  });
});

test.each([
  ["replay", recordWith({ moves: [{ discard: "U" }] }), "move 1: U cannot be discarded"],
  ["replay --move 3", recordWith(), "from 0 to 2"],
  ["hint --tile Z", recordWith(), 'tile "Z" cannot be drawn'],
  ["play --bots expert", "", "2 to 6 bots"],
  ["play --bots expert,gredy", "", 'bot "gredy" is unknown'],
  ["play --bots expert-6,greedy", "", "expert-1 to expert-5"],
  ["review --player Cy", recordWith(), "expected Player 1, Player 2"],
  ["play --sets dragon", "", "one of base, river"],
])("%s exits 2 on bad input", async (line, input, message) => {
  const { status, stdout, stderr } = await carcassonne(line, { input });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});
