import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { carcassonne, jsonOf } from "./carcassonne-run";
import { folderWith, games } from "./run-games";

const LINK =
  "https://www.carcassonnelab.com/#/0/0.1/wyH/12b12143?players=Ann%20Ash,Bob%20Birch&colors=red,blue";
const HEADER = { format: "carcassonne-record", version: 1, players: 2, sets: ["base"] };
const MOVES = [
  { tile: "E", x: 0, y: 1, rotation: 2, spot: "C2" },
  { discard: "C" },
  { tile: "U", x: 1, y: 0, rotation: 0, spot: "F3" },
];
const RECORD = { ...HEADER, names: ["Ann Ash", "Bob Birch"], moves: MOVES };

test("a link is read as the argument, from a file or from a pipe", async () => {
  const cwd = folderWith({ "carcassonnelab.com.url": `[InternetShortcut]\r\nURL=${LINK}\r\n` });
  const run = await carcassonne(`replay ${LINK}`);
  expect(run.stdout).toMatch(/^After 3 moves: Ann Ash is to draw\./);
  expect(await carcassonne("replay carcassonnelab.com.url", { cwd })).toEqual(run);
  expect(games(["carcassonne", "replay"], { input: LINK })).toEqual(run);
});

test("a game with no deck shows only the tiles that it holds", async () => {
  const input = JSON.stringify(RECORD);
  const { turn, tilesLeft } = await jsonOf("replay --tiles-left", { input });
  expect([turn.tile, tilesLeft.reduce((sum, { count }) => sum + count, 0)]).toEqual([null, 68]);
  expect((await jsonOf("replay --move 2", { input })).turn.tile).toBe("U");
  expect(await carcassonne("hint", { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("name the one that was drawn with --tile"),
  });
});

test("--save writes the game with its rule for a tie and no deck, and it reviews the same", async () => {
  const cwd = folderWith();
  const first = await carcassonne(`replay ${LINK} --tie starter-loses --save game.json`, { cwd });
  const saved = JSON.parse(readFileSync(join(cwd, "game.json")));
  expect(saved).toEqual({ ...RECORD, rules: { tie: "starter-loses" } });
  expect((await carcassonne("replay game.json", { cwd })).stdout).toBe(first.stdout);
  for (const verb of ["review --playouts 300", "hint --playouts 100 --tile X"]) {
    expect(await jsonOf(`${verb} game.json`, { cwd })).toEqual(
      await jsonOf(`${verb} ${LINK} --tie starter-loses`),
    );
  }
});

test("--save with --move writes the game so far, and - prints it alone", async () => {
  const { stdout } = await carcassonne(`replay ${LINK} --move 2 --save -`);
  expect(JSON.parse(stdout)).toEqual({ ...RECORD, moves: MOVES.slice(0, 2), tileInHand: "U" });
});

test.each(["--save link.txt", "--save a.svg -o a.svg", "--save board.PNG"])(
  "%s is refused, and writes nothing",
  async (flags) => {
    const cwd = folderWith({ "link.txt": LINK });
    expect((await carcassonne(`replay link.txt ${flags}`, { cwd })).status).toBe(2);
    expect([readdirSync(cwd), readFileSync(join(cwd, "link.txt"), "utf8")]).toEqual([
      ["link.txt"],
      LINK,
    ]);
  },
);

test("--tie replaces a record's own rule, and says so", async () => {
  const rules = { tie: "starter-loses" };
  const input = JSON.stringify({ ...RECORD, moves: [], finished: true, rules });
  const { stdout, stderr } = await carcassonne("replay --tie shared", { input });
  expect(stdout).toContain("Ann Ash and Bob Birch tie and share the win.");
  expect(stderr).toContain('"starter-loses", is replaced by "shared"');
  expect(await jsonOf("replay", { input })).toMatchObject({ winners: [1], tie: "starter-loses" });
});
