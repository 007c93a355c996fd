// A bot that is a program of its own, and the games that a match saves.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRecord, replay } from "@games/carcassonne";
import { describe, expect, test } from "vitest";
import { folderWith, GAMES_BIN, games } from "../test/run-games";

const NODE = `exec:"${process.execPath}"`;
const BOTS = `${NODE} bot.cjs,random`;
const NAME = String.raw`bot "node(\.exe)? bot.cjs"`;

/** A program that runs `code` at each turn, and keeps what it was told in `heard`. */
const program = (code) => `const fs = require("node:fs");
  const heard = [];
  let turn = 0;
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const message = JSON.parse(line);
    heard.push(message);
    if (message.type === "turn") { turn++; ${code} }
  });`;
const ANSWER = "console.log(0);";
const atSecondTurn = (fault) => program(`if (turn < 2) ${ANSWER} else { ${fault} }`);

const argsOf = (line, bots) => ["carcassonne", ...line.split(" "), "--bots", bots, "--seed", "1"];
const run = (line, cwd, bots = BOTS) => games(argsOf(line, bots), { cwd });
const withBot = (source) => folderWith({ "bot.cjs": source });
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const recordsIn = (text) => text.trimEnd().split("\n").map(parseRecord);

describe("a program", () => {
  test("is told the whole game as its players see it, and no more", () => {
    const cwd = withBot(`${program("console.log(message.legalMoves.length - 1);")}
      process.on("exit", () => fs.writeFileSync("heard.json", JSON.stringify(heard)));`);
    run("play --sets traders-builders --save game.json", cwd, `random,${NODE} bot.cjs`);
    const record = parseRecord(read(cwd, "game.json"));
    const [{ tiles, ...start }, ...rest] = JSON.parse(read(cwd, "heard.json"));
    expect(start).toEqual({
      type: "start",
      protocol: 1,
      player: 1,
      players: 2,
      names: record.names,
      sets: ["base", "traders-builders"],
      rules: {
        twoTileCity: 4,
        farmers: true,
        riverStartTile: "removed",
        tie: "shared",
        innsAtEnd: "zero",
      },
      startTile: "D",
    });
    expect(tiles).toContainEqual({ id: "B", count: 4, description: "monastery" });
    expect(tiles.reduce((sum, { count }) => sum + count, 0)).toBe(71 + 24);

    const expected = record.moves.flatMap((move, at) => {
      if (move.discard) return { type: "discard", tile: move.discard };
      const game = replay(record, { move: at });
      const [player, legalMoves] = [game.player, game.legalMoves()];
      game.play(move);
      const made = { type: "move", player, move, scores: game.scores };
      if (player === 0) return made;
      expect(move).toEqual(legalMoves.at(-1));
      return [{ type: "turn", tile: move.tile, legalMoves }, made];
    });
    const { scores, winners } = replay(record);
    expect(rest).toEqual([...expected, { type: "end", scores, winners }]);
  });

  test("starts afresh for each game, with its arguments, and logs beside the JSON", () => {
    const source = `console.error("given", process.argv[2]); ${program(ANSWER)}`;
    const cwd = folderWith({ "my bot.cjs": source });
    const bot = `${NODE} './my bot.cjs' "a, b"`;
    const { stdout, stderr } = run("arena --games 2 --jobs 1 --json", cwd, `${bot},${bot}`);
    const names = JSON.parse(stdout).bots.map(({ name }) => name.replace(".exe", ""));
    expect(names).toEqual(["node my bot.cjs a, b 1", "node my bot.cjs a, b 2"]);
    expect(stderr.match(/given a, b\n/g)).toHaveLength(4);
  });

  test.each([
    ["process.exit(3)", 1, "failed: it ended \\(exit status 3\\) without an answer"],
    ["fs.writeSync(1, '0'); process.exit()", 1, 'failed: it ended .* "0" lacks a newline'],
    ["console.log('thinking')", 2, 'failed: it printed "thinking", which is not JSON'],
    ["console.log(9999)", 2, "failed: it answered 9999"],
    ["process.stdout.write('x'.repeat(2e6))", 2, "failed: it printed over a megabyte"],
    ["process.stdout.write('\\n'.repeat(2e6))", 2, "failed: it printed over a megabyte"],
  ])("is named with the move at %s", (fault, status, message) => {
    expect(run("play --json", withBot(atSecondTurn(fault)))).toEqual({
      status,
      stdout: "",
      stderr: expect.stringMatching(`move 3: ${NAME} ${message}`),
    });
  });

  test.each([
    ["console.log('0\\n1');", `move 3: ${NAME} failed: it printed "1" without being asked`],
    [`console.log('{"x":9,"y":9,"rotation":0}');`, "move 1: .*bot.cjs chose an illegal move"],
  ])("is refused in a match for %s", (code, message) => {
    const { status, stderr } = run("arena --games 2 --jobs 1", withBot(program(code)));
    expect([status, stderr]).toEqual([2, expect.stringMatching(`game 1 .*${message}`)]);
  });

  test("that cannot be started is named", () => {
    const { status, stderr } = run("play", folderWith(), "exec:./absent,random");
    expect([status, stderr]).toEqual([2, expect.stringContaining('"./absent" was not found')]);
  });

  test("that is named as a module brings advice", () => {
    const { status, stderr } = run("play", folderWith({ "bot.py": "" }), "bot.py,random");
    expect([status, stderr]).toEqual([2, expect.stringContaining("exec:python3 bot.py")]);
  });

  test("has longer for its first move, and is then held to the time limit", () => {
    const cwd = withBot(program(`if (turn < 2) setTimeout(() => { ${ANSWER} }, 400);`));
    const { status, stderr } = run("play --bot-timeout-ms 200", cwd);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(`move 3: ${NAME} gave no answer in 200 milliseconds`),
    ]);
  });
});

// Every process shares the command's standard error, which closes only when all of them are gone.
describe.skipIf(process.platform === "win32")(
  "nothing outlives a match, and no game is lost",
  () => {
    const inSecondGame = (
      code,
    ) => `${program(`if (heard[0].player === 0) ${ANSWER} else { ${code} }`)}
    const helper = ["-e", "setTimeout(() => {}, 120000)"];
    require("node:child_process").spawn(process.execPath, helper, { stdio: ["ignore", "ignore", 2] }).unref();`;

    test.each([
      ["success", ANSWER, [0, null], 2],
      ["a failure", "process.exit(1);", [1, null], 1],
      ...["SIGINT", "SIGTERM", "SIGKILL"].map((signal) => [
        signal,
        "console.error('stuck'); for (;;);",
        [null, signal],
        1,
      ]),
    ])("after %s", async (_, code, ending, finished) => {
      const cwd = withBot(inSecondGame(code));
      const args = argsOf("arena --games 2 --jobs 1 --save games.jsonl", BOTS);
      const child = spawn(process.execPath, [GAMES_BIN, ...args], { cwd });
      child.stderr.on("data", (text) => text.includes("stuck") && child.kill(ending[1]));
      expect(await once(child, "close")).toEqual(ending);
      const records = recordsIn(read(cwd, "games.jsonl"));
      expect(records.map((record) => replay(record).isOver)).toEqual(Array(finished).fill(true));
    });
  },
);

describe("arena --save", () => {
  test("writes each game with its names in seat order, and replay asks for one of them", () => {
    const cwd = folderWith({ "games.jsonl": "" });
    const line = "arena --games 2 --jobs 1 --json --save games.jsonl";
    const { scores } = JSON.parse(run(line, cwd, "greedy,random").stdout);
    const records = recordsIn(read(cwd, "games.jsonl"));
    expect(records.map(({ names }) => `${names}`)).toEqual(["greedy,random", "random,greedy"]);
    expect(records.map((record) => replay(record).scores)).toEqual([
      scores[0],
      scores[1].toReversed(),
    ]);
    const again = [
      "play",
      "--bots",
      "greedy,random",
      "--seed",
      `${records[0].seed}`,
      "--save",
      "-",
    ];
    expect(parseRecord(games(["carcassonne", ...again]).stdout).moves).toEqual(records[0].moves);

    const { status, stderr } = games(["carcassonne", "replay", "games.jsonl"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("sed -n 3p")]);
  });

  test("with - prints only the records", () => {
    const { stdout } = run("arena --games 2 --jobs 1 --save -", folderWith(), "random,random");
    expect(recordsIn(stdout)).toHaveLength(2);
  });

  test.each([
    ["arena --save old.jsonl", "old.jsonl already exists"],
    ["arena --save - --json", "would both print"],
    ["play --save bot.cjs", "bot.cjs is the input"],
  ])("%s is refused, and changes no file", (line, message) => {
    const cwd = folderWith({ "old.jsonl": "old", "bot.cjs": "bot" });
    const { status, stderr } = run(line, cwd);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect([read(cwd, "old.jsonl"), read(cwd, "bot.cjs")]).toEqual(["old", "bot"]);
  });
});
