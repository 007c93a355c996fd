import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, games } from "./run-games";

test("a game is not saved over a bot's module", () => {
  const bot = "export default { chooseMove: (view) => view.legalMoves()[0] };";
  const cwd = folderWith({ "bot.mjs": bot });
  const run = games("carcassonne play --bots bot.mjs,random --save bot.mjs".split(" "), { cwd });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("is the input") });
  expect(readFileSync(join(cwd, "bot.mjs"), "utf8")).toBe(bot);
});

test("JSON has nothing raw that a terminal acts on", () => {
  const names = ["Åsa\u001b\u009b\u202e", "山田"];
  const record = {
    format: "carcassonne-record",
    version: 1,
    players: 2,
    sets: ["base"],
    moves: [],
  };
  const { stdout } = games(["carcassonne", "replay", "--json"], {
    input: JSON.stringify({ ...record, names }),
  });
  expect(stdout).toContain(String.raw`\u202e`);
  expect(stdout.trim()).not.toMatch(/[\p{Cc}\u202e]/u);
});

test.runIf(existsSync("/dev/full"))("a full disk behind standard output is named", () => {
  const full = openSync("/dev/full", "w");
  const run = games(["score-finder", "28", "1", "3"], { stdio: ["pipe", full, "pipe"] });
  closeSync(full);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("the disk is full") });
});
