// However a user's bot behaves, the command ends, and says what happened.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { folderWith, GAMES_BIN, games } from "../test/run-games";

const LEGAL = "view.legalMoves()[0]";
const choosing = (move) => `export default { chooseMove: (view) => ${move} };`;
const onSecondTurn = (fault) => choosing(`view.moves.length < 2 ? ${LEGAL} : ${fault}`);

function runBot(verb, source, { flags = [], input = "" } = {}) {
  const args = ["carcassonne", ...verb.split(" "), "--bots", "mine.mjs,random", "--seed", "1"];
  return games([...args, "--json", ...flags], { cwd: folderWith({ "mine.mjs": source }), input });
}

describe.each(["play", "arena --games 2 --jobs 1"])("%s", (verb) => {
  test.each([
    ["new Promise(() => {})", "can never answer"],
    ["process.exit(0)", "ended its process (exit status 0)"],
    ["view.nothing()", "failed: view.nothing is not a function"],
    ["new Promise(() => setTimeout(() => { throw Error('late') }))", "failed: late"],
  ])("names the bot and the move at %s", (fault, message) => {
    const { status, stdout, stderr } = runBot(verb, onSecondTurn(fault));
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(`move 3: bot "mine" ${message}`);
  });

  test("keeps what a bot prints out of the result, and ends despite its timer", () => {
    const source = `import { writeSync } from "node:fs";
      setInterval(() => {}, 100);
      console.log("hello");
      process.on("exit", () => writeSync(1, "goodbye\\n"));
      ${choosing(LEGAL)}`;
    const { status, stdout, stderr } = runBot(verb, source);
    expect([status, JSON.parse(stdout).seed]).toEqual([0, 1]);
    expect(stderr).toMatch(/hello\n.*goodbye\n/s);
  });

  test("stops a bot that is stuck in a loop, at the time limit", () => {
    const flags = ["--bot-timeout-ms", "200"];
    const { status, stderr } = runBot(verb, choosing("{ for (;;); }"), { flags });
    expect(status).toBe(1);
    expect(stderr).toContain('move 1: bot "mine" gave no answer in 200 milliseconds');
  });
});

test("a module that can never finish loading is named", () => {
  const { status, stderr } = runBot("play", "await new Promise(() => {});");
  expect([status, stderr]).toEqual([1, expect.stringContaining("bot mine.mjs can never answer")]);
});

test("a bot can read the command's input", () => {
  const source = `import { readFileSync } from "node:fs";
    export default { name: readFileSync(0, "utf8"), chooseMove: (view) => ${LEGAL} };`;
  expect(JSON.parse(runBot("play", source, { input: "Ann" }).stdout).sheet[0].name).toBe("Ann");
});

test.each(["SIGTERM", "SIGKILL"])(
  "a busy bot does not outlive a command that gets %s",
  async (signal) => {
    const cwd = folderWith({ "mine.mjs": choosing("{ console.log('stuck'); for (;;); }") });
    const args = [GAMES_BIN, "carcassonne", "play", "--bots", "mine.mjs,random", "--seed", "1"];
    const child = spawn(process.execPath, args, { cwd });
    await once(child.stderr, "data");
    child.kill(signal);
    // The bot shares the command's standard error, which closes only when both are gone.
    expect(await once(child, "close")).toEqual([null, signal]);
  },
);
