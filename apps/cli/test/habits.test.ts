import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, GAMES_BIN, games } from "./run-games";

// 415 billion rows: these commands end only because they are stopped.
const ENDLESS = ["score-finder", "825", "0", "150"];

test.each([
  [["curlng"], "Did you mean curling?"],
  [["curling", "scor"], "Did you mean score?"],
  [["curling", "score", "--jsno"], "Did you mean --json?"],
  [["curling", "score", "missing.csv"], "cannot read missing.csv: there is no such file"],
  [["carcassonne", "map", "."], "cannot read .: it is a folder"],
])("games %j exits 2 in a line or two", (args, message) => {
  const { status, stdout, stderr } = games(args, { cwd: folderWith() });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
});

test("a closed pipe ends the command quietly", () => {
  const line = `set -o pipefail; node "${GAMES_BIN}" ${ENDLESS.join(" ")} | head -1`;
  expect(spawnSync("bash", ["-c", line], { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "X,10,9,8,7,6,5,4,3,2,1,M\n",
    stderr: "",
  });
});

test("Ctrl-C in mid-write leaves the old file whole, and nothing else", async () => {
  const cwd = folderWith({ "cards.csv": "old" });
  const watcher = watch(cwd);
  const child = spawn(process.execPath, [GAMES_BIN, ...ENDLESS, "-o", "cards.csv"], { cwd });
  const exit = once(child, "exit");
  await Promise.race([once(watcher, "change"), exit]);
  watcher.close();
  child.kill("SIGINT");
  expect(await exit).toEqual([null, "SIGINT"]);
  expect(readdirSync(cwd)).toEqual(["cards.csv"]);
  expect(readFileSync(join(cwd, "cards.csv"), "utf8")).toBe("old");
});

test("a shell pipe can feed a picture", () => {
  const cwd = folderWith();
  const line = `echo 0,0,R | node "${GAMES_BIN}" curling score -o end.png`;
  expect(spawnSync("bash", ["-c", line], { cwd, encoding: "utf8" })).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, "end.png"), "latin1").slice(1, 4)).toBe("PNG");
});
