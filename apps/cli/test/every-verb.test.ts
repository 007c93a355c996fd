import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, GAMES_BIN, games } from "./run-games";

// 415 billion rows: these commands end only because they are stopped.
const ENDLESS = ["score-finder", "825", "0", "150"];
const POSITIONS = "4HPwATDgc/ABMA\n";

function shell(line, cwd) {
  const script = `set -o pipefail; games() { node "${GAMES_BIN}" "$@"; }; ${line}`;
  return spawnSync("bash", ["-c", script], { cwd, encoding: "utf8" });
}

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
  expect(shell(`games ${ENDLESS.join(" ")} | head -1`)).toMatchObject({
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
  expect(shell("echo 0,0,R | games curling score -o end.png", cwd)).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, "end.png"), "latin1").slice(1, 4)).toBe("PNG");
});

test.each(["2>&1 | true", "2>&-", ...(existsSync("/dev/full") ? ["2>/dev/full"] : [])])(
  "the work is finished when nothing can be said, as with %s",
  (redirection) => {
    const cwd = folderWith({ "list.txt": `${POSITIONS}no position\n${POSITIONS}` });
    expect(shell(`games backgammon draw list.txt -o m/ ${redirection}`, cwd).status).toBe(2);
    expect(readdirSync(join(cwd, "m")).map((name) => name.slice(-4))).toEqual([".svg", ".svg"]);
  },
);

test("SIGTERM ends a folder of pictures, and leaves no temporary file", async () => {
  const cwd = folderWith({ "list.txt": POSITIONS.repeat(5000) });
  const args = [GAMES_BIN, "backgammon", "draw", "list.txt", "--format", "png", "-o", "./"];
  const watcher = watch(cwd);
  const child = spawn(process.execPath, args, { cwd });
  const exit = once(child, "exit");
  // A file's final name appears at the very moment when its own clean-up is called off.
  watcher.on(
    "change",
    (_, name) => name.endsWith(".png") && child.kill("SIGTERM") && watcher.close(),
  );
  expect(await exit).toEqual([null, "SIGTERM"]);
  expect(readdirSync(cwd).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test.each(["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/5 5>>"])(
  "-o %s adds to a log",
  (target) => {
    const cwd = folderWith({ log: "earlier\n" });
    expect(
      shell(`games backgammon draw ${POSITIONS.trim()} --format svg -o ${target} log`, cwd).status,
    ).toBe(0);
    expect(readFileSync(join(cwd, "log"), "utf8")).toMatch(/^earlier\n<svg .*<\/svg>\n$/s);
  },
);
