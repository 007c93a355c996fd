// However a command ends, what it had finished is kept, and nothing of it runs on.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseRecord } from "@games/carcassonne";
import { parseShotLog } from "@games/curling";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { matWith } from "../../../packages/backgammon-render/test/matches";
import { selfPlayMatch } from "../../../packages/backgammon-render/test/self-play";
import { folderWith, GAMES_BIN, games } from "../test/run-games";
import { startStandIn } from "./curling-server";

const CURLING = "curling play --players simple,simple --ends 2 --seed 1";
const ARENA = "carcassonne arena --bots random,random --seed 1";
const PATIENCE = { timeout: 50_000 };

const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const run = (line, cwd) => games(line.split(" "), { cwd });

function start(line, cwd, env = {}) {
  const child = spawn(process.execPath, [GAMES_BIN, ...line.split(" ")], {
    cwd,
    env: { ...process.env, ...env },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const said = { stdout: "", stderr: "" };
  for (const name of Object.keys(said)) child[name].on("data", (text) => (said[name] += text));
  return { child, said, ended: once(child, "close") };
}

/** A folder in which each of these names stands for a full disk. */
function withFullDisk(...names) {
  const cwd = folderWith();
  for (const name of names) symlinkSync("/dev/full", join(cwd, name));
  return cwd;
}

test.each([
  `${CURLING} --games 10000 -o no/x.csv`,
  `${ARENA} --games 1000000 --save no/x.jsonl`,
  "carcassonne play --time-ms 60000 --save no/x.json",
])("%s is refused before any play", (line) => {
  expect(run(line, folderWith())).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(
      /^error: cannot write no\/x\.\w+: there is no such file[^\n]*\n$/,
    ),
  });
});

test("connect tries its path before it connects", async () => {
  const { port, record } = await startStandIn({ seconds: 600 });
  const { ended } = start(`curling connect 127.0.0.1 ${port} -o no/x.jsonl`, folderWith());
  expect([await ended, record.received]).toEqual([[2, null], []]);
});

test("a seed gives one shot log on any number of cores, in place of an old file", () => {
  const cwd = folderWith({ "1.csv": "old" });
  for (const jobs of [1, 4]) run(`${CURLING} --games 24 --jobs ${jobs} -o ${jobs}.csv`, cwd);
  expect(read(cwd, "4.csv")).toBe(read(cwd, "1.csv"));
  expect(parseShotLog(read(cwd, "1.csv")).games).toHaveLength(24);
});

describe.skipIf(!existsSync("/dev/full"))("on a full disk", () => {
  test.each([
    [`${CURLING} --games 4 -o`, "full.csv", "4 games of 2 ends"],
    [`${ARENA} --games 4 --save`, "full.jsonl", "4 games on 2 decks"],
    ["carcassonne play --bots random,random --save", "full.json", "Monasteries"],
    ["carcassonne play --bots random,random -o", "full.png", "Monasteries"],
    ["curling simulate --speed 2.4 --angle 0 --turn cw -o", "full.svg", "red"],
  ])("%s %s still prints its result", (line, file, result) => {
    const { status, stdout, stderr } = run(`${line} ${file}`, withFullDisk(file));
    expect([status, stdout]).toEqual([1, expect.stringContaining(result)]);
    expect(stderr.match(/^error: .*/gm)).toEqual([`error: cannot write ${file}: the disk is full`]);
  });

  test("a checked sheet is printed", () => {
    const args = "score-finder sheet --round wa18 -o full.csv".split(" ");
    const { status, stdout } = games(args, {
      cwd: withFullDisk("full.csv"),
      input: "Name,Score\nAsh,601\n",
    });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^line,.*\n2,Ash,.*impossible/)]);
  });

  test("connect still plays its game out", async () => {
    const { port } = await startStandIn({ seconds: 600 });
    const line = `curling connect 127.0.0.1 ${port} --time-ms 0 -o full.jsonl`;
    const { said, ended } = start(line, withFullDisk("full.jsonl"));
    expect([await ended, said.stdout]).toEqual([[1, null], expect.stringContaining("We played")]);
  });
});

describe.skipIf(process.platform === "win32")("when it is cut short", () => {
  test("a file that can grow no more ends with its last whole record", () => {
    const cwd = folderWith();
    const line = `ulimit -f 20; node "${GAMES_BIN}" ${ARENA} --games 20 --save a.jsonl`;
    expect(spawnSync("bash", ["-c", line], { cwd }).status).toBe(1);
    const lines = read(cwd, "a.jsonl").split("\n");
    expect(lines.pop()).toBe("");
    expect(lines.length).toBeGreaterThan(1);
    for (const record of lines) expect(parseRecord(record).moves.length).toBeGreaterThan(60);
  });

  test.each(["SIGINT", "SIGTERM"])(
    "%s leaves curling's finished games and their standings",
    async (signal) => {
      const cwd = folderWith();
      const { child, said, ended } = start(`${CURLING} --games 10000 --json -o p.csv`, cwd);
      await vi.waitFor(() => expect(read(cwd, "p.csv")).toMatch(/^3,/m), PATIENCE);
      child.kill(signal);
      expect(await ended).toEqual([null, signal]);
      const count = JSON.parse(said.stdout).games.length;
      expect(parseShotLog(read(cwd, "p.csv"))).toMatchObject({
        games: { length: count },
        warnings: [],
      });
      expect(said.stderr).toMatch(/^warning: review reads a log of at most 100,000 shots/);
      expect(said.stderr).toContain(`stopped after ${count.toLocaleString("en")} of 10,000 games`);
    },
  );

  test.each([
    ["in workers", 20_000],
    ["by the command itself", 1000],
  ])("SIGINT prints the lines that were checked %s, and leaves the old file", async (_, lines) => {
    // The lines are all different, and slow enough that progress is shown.
    const rows = Array.from({ length: lines }, (_, index) => {
      const [score, tens] = [650 + (index % 250), 7 + (Math.floor(index / 250) % 10)];
      return `Ash,${score},${tens},${Math.floor(index / 2500)}\n`;
    });
    const cwd = folderWith({
      "in.csv": `Name,Total,10+X,X\n${rows.join("")}`,
      "out.csv": "old",
    });
    const { child, said, ended } = start(
      "score-finder sheet in.csv --round wa1440-90 -o out.csv",
      cwd,
    );
    await vi.waitFor(() => expect(said.stderr).toContain("checking"), PATIENCE);
    child.kill("SIGINT");
    expect([await ended, read(cwd, "out.csv")]).toEqual([[null, "SIGINT"], "old"]);
    const numbers = said.stdout
      .match(/^\d+(?=,Ash,.*(ordinary|surprising|impossible))/gm)
      .map(Number);
    expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
    const [done, all] = [numbers.length, lines].map((count) => count.toLocaleString("en"));
    expect(said.stderr).toContain(`stopped after ${done} of ${all} lines`);
  });

  test("standings that are larger than a pipe come through it whole", async () => {
    const cwd = folderWith();
    const command = `node "${GAMES_BIN}" ${CURLING} --games 10000 --json -o p.csv`;
    const shell = spawn("bash", ["-c", `(echo $BASHPID > pid; exec ${command}) | cat > out`], {
      cwd,
    });
    const ended = once(shell, "close");
    await vi.waitFor(() => expect(read(cwd, "p.csv")).toMatch(/^2000,/m), PATIENCE);
    process.kill(Number(read(cwd, "pid")), "SIGTERM");
    await ended;
    expect(JSON.parse(read(cwd, "out")).games.length).toBeGreaterThanOrEqual(2000);
  });

  test("a bot that fails leaves the standings of the games before", () => {
    const bot =
      "export default { chooseMove: (view) => view.player === 0 ? view.legalMoves()[0] : process.exit(3) }";
    const line = "carcassonne arena --bots mine.mjs,random --games 4 --jobs 1 --json";
    const { status, stdout } = run(line, folderWith({ "mine.mjs": bot }));
    expect([status, JSON.parse(stdout).games]).toEqual([1, 1]);
  });

  test.each(["SIGINT", "SIGKILL"])(
    "%s leaves connect's log of the stones so far",
    async (signal) => {
      const cwd = folderWith();
      const { port } = await startStandIn({ seconds: 600, silentAfter: 6 });
      const { child, said, ended } = start(
        `curling connect 127.0.0.1 ${port} --time-ms 0 -o g.jsonl`,
        cwd,
      );
      await vi.waitFor(() => expect(said.stderr).toContain("shot 6:"), PATIENCE);
      child.kill(signal);
      await ended;
      expect(said.stderr).toContain("waiting for the game");
      expect(parseShotLog(read(cwd, "g.jsonl")).games[0].ends[0].shots).toHaveLength(5);
    },
  );

  test("connect gives the result and ends, though the server never says goodbye", async () => {
    const { port } = await startStandIn({ seconds: 600, silentAfter: 16 });
    const { said, ended } = start(`curling connect 127.0.0.1 ${port} --time-ms 0`);
    expect([await ended, said.stdout]).toEqual([[0, null], expect.stringContaining("We played")]);
  });

  test("SIGINT prints the report of the matches that were analysed, and leaves the old file", async () => {
    const matches = Array.from({ length: 60 }, (_, seed) => [
      `${seed}.mat`,
      selfPlayMatch(seed, 5).text,
    ]);
    const cwd = folderWith({ ...Object.fromEntries(matches), "old.pdf": "old" });
    // A match's warnings are given when it is finished.
    writeFileSync(
      join(cwd, "+.mat"),
      matWith([["31: 8/5 6/5", "62: 24/18 13/10"]], { players: "North : 0   South : 0" }),
    );
    const { child, said, ended } = start(
      "backgammon report . --player North --json -o old.pdf",
      cwd,
    );
    await vi.waitFor(() => expect(said.stderr).toContain("+.mat: line"), PATIENCE);
    child.kill("SIGINT");
    expect([await ended, read(cwd, "old.pdf")]).toEqual([[null, "SIGINT"], "old"]);
    expect(said.stderr).toMatch(/stopped after \d+ of 61 files/);
    expect(JSON.parse(said.stdout).names).toEqual(["North"]);
  });
});
