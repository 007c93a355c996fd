import { execFile } from "node:child_process";
import { expect, test } from "vitest";
import { folderWith, GAMES_BIN, games } from "../test/run-games";
import { startStandIn } from "./curling-server";

async function playAgainst(setting, flags, cwd = undefined) {
  const { port, record } = await startStandIn(setting);
  const args = [GAMES_BIN, "curling", "connect", "127.0.0.1", String(port), ...flags];
  const run = await new Promise((resolve) => {
    execFile(process.execPath, args, { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
  return { ...run, ...record, moves: record.received.filter(({ cmd }) => cmd === "move") };
}

test("plays a game within the announced speed, and saves a log that review reads", async () => {
  const cwd = folderWith();
  const flags = ["--name", "Ash", "--time-ms", "20", "--json", "-o", "game.jsonl"];
  const game = await playAgainst({ seconds: 600, maxSpeed: 2.9 }, flags, cwd);
  expect(game.received.slice(0, 2)).toEqual([
    { cmd: "dc_ok", name: "Ash" },
    { cmd: "ready_ok", player_order: [0, 1, 2, 3] },
  ]);
  const winner = game.result.winner === "team0" ? "red" : "yellow";
  expect(JSON.parse(game.stdout)).toMatchObject({ team: "yellow", reason: "score", winner });
  for (const { move } of game.moves)
    expect(Math.hypot(move.velocity.x, move.velocity.y)).toBeLessThan(2.9001);
  const review = JSON.parse(games(["curling", "review", "game.jsonl", "--json"], { cwd }).stdout);
  expect(review.shots.filter(({ called }) => called)).toHaveLength(game.moves.length);
});

test("does not search when the clock has no time to spare", async () => {
  const { status, stderr } = await playAgainst({ seconds: 0.05 }, []);
  expect([status, stderr.includes("no time to search"), stderr.includes("to win")]).toEqual([
    0,
    true,
    false,
  ]);
});

test("says so when the server hangs up", async () => {
  expect(await playAgainst({ seconds: 60, hangUpAfter: 2 }, ["--time-ms", "0"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("closed the connection before the game was over"),
  });
});

test.each([[[]], [["127.0.0.1"]], [["127.0.0.1", "0"]]])(
  "has no default address, given %j",
  (args) => {
    expect(games(["curling", "connect", ...args]).status).toBe(2);
  },
);
