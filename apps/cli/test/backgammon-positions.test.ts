import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { XG_CUBE, XG_PLAY } from "../../../packages/backgammon-render/test/analyzed";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

// Bottom has checkers on the 6 and the 1, and top wins next turn. Only 6/off 1/off wins with a 6-1.
const BOARD = "XGID=-A----A-----------------a-";
const ROLLED = `${BOARD}:0:0:1:61:0:0:0:0:10`;
const BEFORE_ROLL = `${BOARD}:0:0:1:00:0:0:0:0:10`;
const THEIR_CUBE = `${BOARD}:1:-1:1:00:0:0:0:0:10`;
const FILES = { "paste.txt": XG_PLAY, "pastes.txt": `${XG_PLAY}\n${XG_CUBE}` };

async function backgammon(args, files = {}) {
  const cwd = folderWith({ ...FILES, ...files });
  const run = await gamesHere(["backgammon", ...args], { cwd });
  const drawn = () =>
    readdirSync(join(cwd, "out")).map((name) => readFileSync(join(cwd, "out", name), "utf8"));
  return { ...run, drawn };
}

test("each paste of a file keeps its table", async () => {
  const [first, second] = (await backgammon(["draw", "pastes.txt", "-o", "out/"])).drawn();
  expect(first).toMatch(/Ann Lee.*8\/5 6\/5, wins 55\.2%, gammons 17\.3% won/);
  expect(second).toContain("Best: double, take");
});

test("a lone paste whose analysis does not fit is drawn bare, with one warning", async () => {
  const run = await backgammon(["draw", "bad.txt", "-o", "out/"], {
    "bad.txt": XG_PLAY.replace("8/5 6/5", "8/2 6/2"),
  });
  expect([run.status, run.drawn().length]).toEqual([0, 1]);
  expect(run.stderr).toMatch(/^warning: .*the analysis is left out\nwrote/);
});

test("a play that loses is drawn beside the best, unless one board is asked for", async () => {
  const args = ["draw", ROLLED, "--analyze", "--play", "6/5 5/off"];
  expect((await backgammon(args)).stdout).toMatch(/>Blunder: loses 2\.000<.*>Best: 6\/off 1\/off</);
  expect((await backgammon([...args, "--one-board"])).stdout).toMatch(/^(?!.*Blunder).*\(played\)/);
});

test("a pasted analysis is kept, unless it is left out", async () => {
  expect((await backgammon(["draw", "paste.txt", "--analyze"])).stdout).toContain("XG Roller++");
  expect((await backgammon(["draw", "paste.txt", "--plies", "0", "--no-analysis"])).stdout).toMatch(
    /^(?!.*XG Roller).*>0-ply</,
  );
});

test("a paste without an analysis gets one, also among others", async () => {
  const bare = XG_PLAY.replace(/^ +(\d\.|Player|Opponent).*\n/gm, "");
  const run = await backgammon(["draw", "two.txt", "--plies", "0", "-o", "out/"], {
    "two.txt": `${bare}\n${XG_PLAY}`,
  });
  expect(run.drawn().map((svg) => svg.includes(">0-ply<"))).toEqual([true, false]);
});

test("info judges a play, and every line of a list", async () => {
  const { analysis } = JSON.parse(
    (await backgammon(["info", ROLLED, "--play", "6/5 5/off", "--json"])).stdout,
  );
  expect(analysis.error).toBeCloseTo(2);
  const run = await backgammon(["info", "ids.txt", "--analyze", "--json"], {
    "ids.txt": `${ROLLED}\nXGID=bad\n${THEIR_CUBE}\n`,
  });
  expect(JSON.parse(run.stdout).map(({ line, analysis }) => [line, analysis.plays.length])).toEqual(
    [
      [1, 2],
      [3, 0],
    ],
  );
  expect(run.stderr).toMatch(/^error: line 2: /);
  expect(run.status).toBe(2);
});

test("the cube at every score comes as a picture, as text and as JSON", async () => {
  const run = async (verb, ...flags) =>
    (await backgammon([verb, BEFORE_ROLL, "--match-length", "3", ...flags])).stdout;
  // Only 15 of 36 rolls win.
  expect(await run("draw")).toContain(">Money: no double, take<");
  expect(await run("draw", "--format", "text")).toMatch(/^ 1 {2}dead {6}dead {6}dead$/m);
  expect(JSON.parse(await run("info", "--json")).scores.chances.win).toBeCloseTo(15 / 36, 2);
});

test("a list's position without a cube to turn is reported, and the others get their scores", async () => {
  const run = await backgammon(["draw", "ids.txt", "--scores", "-o", "out/"], {
    "ids.txt": `${THEIR_CUBE}\n${BEFORE_ROLL}\n`,
  });
  expect([run.status, run.drawn().length]).toEqual([2, 1]);
  expect(run.stderr).toMatch(/^error: line 1: .*owns the cube/);
});
