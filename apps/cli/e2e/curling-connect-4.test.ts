import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parseShotLog, simulate } from "@games/curling";
import { afterAll, describe, expect, test, vi } from "vitest";
import { GAMES_BIN, games } from "../test/run-games";
import {
  closeServers,
  listen,
  PASSWORD,
  reply,
  startMatch,
  TOKEN,
  USER,
} from "./curling-match-server";

const QUICK = ["--time-ms", "10"];
const PATIENCE = { timeout: 20_000 };
const ROOT = mkdtempSync(join(tmpdir(), "games-test-"));
const children = [];

afterAll(() => {
  for (const child of children) child.kill();
  closeServers();
  rmSync(ROOT, { recursive: true, force: true });
});

function start(args, env = {}) {
  const cwd = mkdtempSync(join(ROOT, "run-"));
  const line = [
    GAMES_BIN,
    "curling",
    "connect",
    "--name",
    "Ash",
    "--json",
    "-o",
    "g.jsonl",
    ...args,
  ];
  const child = spawn(process.execPath, line, {
    cwd,
    env: { ...process.env, MATCH_USER_NAME: USER, PASS_WORD: PASSWORD, GAMES_DEBUG: "1", ...env },
  });
  children.push(child);
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
    ([[status], stdout, stderr]) => {
      const path = join(cwd, "g.jsonl");
      const log = existsSync(path) ? readFileSync(path, "utf8") : "";
      // Every run of every test is held to this.
      for (const secret of ["gr4nite", "pebble", TOKEN])
        expect(stdout + stderr + log).not.toContain(secret);
      return { status, stdout, stderr, log, cwd };
    },
  );
  return { child, ended };
}

/** Plays a match out, and holds the result and the log to the stand-in's own record. */
async function playOut(setting, flags = QUICK, env = {}) {
  const server = await startMatch(setting);
  const run = await start([server.url, ...flags], env).ended;
  expect([run.status, server.refused], run.stderr).toEqual([0, []]);
  const { score, latest } = server.match;
  const total = (points) => points.reduce((sum, one) => sum + one);
  expect(JSON.parse(run.stdout)).toMatchObject({
    winner: latest.winner === "team0" ? "red" : "yellow",
    reason: "score",
    totals: { red: total(score.team0), yellow: total(score.team1) },
  });
  const [game] = parseShotLog(run.log).games;
  const shots = game.ends.flatMap((end) => end.shots);
  expect(shots.filter(({ called }) => called)).toHaveLength(server.shots.length);
  return { ...run, server, game, shots };
}

test.each([
  { isDoubles: false, isEarly: true, seat: "team0" },
  { isDoubles: false, isEarly: false, seat: "team1" },
  { isDoubles: true, isEarly: true, seat: "team1" },
  { isDoubles: true, isEarly: false, seat: "team0" },
])("plays a match, and saves a log of every stone: %j", async ({ seat, ...setting }) => {
  const { server, game, shots, stderr } = await playOut({ ...setting, ends: 2 }, [
    ...QUICK,
    "--team",
    seat,
  ]);
  expect(stderr).toMatch(new RegExp(`as ${seat}.*waiting for the game`));
  const names = { red: server.match.names.team0, yellow: server.match.names.team1 };
  expect(game).toMatchObject({
    format: setting.isDoubles ? "doubles" : "team",
    names,
    warnings: [],
  });
  expect(shots).toHaveLength(server.match.states.filter(({ move }) => move).length);
  // The stand-in adds no error, so our last call, thrown here, leaves the stones where it has them.
  const at = shots.findLastIndex(({ called }) => called);
  const near = (stone) =>
    stone && { ...stone, x: expect.closeTo(stone.x, 2), y: expect.closeTo(stone.y, 2) };
  expect(shots[at].stones).toEqual(
    simulate(shots[at - 1].stones, shots[at].called).stones.map(near),
  );
});

test("places the stones as best advises, and review reads the log", async () => {
  const { server, cwd, shots } = await playOut({ isDoubles: true });
  const { match } = await startMatch({ isDoubles: true });
  const input = match.toJson(match.latest);
  const { placements } = JSON.parse(games(["curling", "best", "--json"], { input }).stdout);
  expect(server.match.placements[0]).toBe(placements[0].placement);
  const review = JSON.parse(games(["curling", "review", "g.jsonl", "--json"], { cwd }).stdout);
  expect(review.shots).toHaveLength(shots.length);
});

test.each([
  [{ rule: 0 }, [], false, false],
  [{ rule: 0 }, ["--tick", "forbidden"], true, false],
  [
    { intercept: (route, response) => route === "GET /matches/ID" && !reply(response, 404) },
    [],
    undefined,
    true,
  ],
])(
  "takes the rule from the server or the flag, or says that it cannot: %j %j",
  async (setting, flags, noTick, warns) => {
    const { game, stderr } = await playOut(setting, ["--time-ms", "0", ...flags]);
    expect([game.noTick, stderr.includes("does not name the rule")]).toEqual([noTick, warns]);
    expect(stderr).toContain(`${noTick === false ? "without" : "with"} the no-tick rule`);
  },
);

test("makes a short clock last through two extra ends on a slow line", async () => {
  const setting = { isDoubles: true, firstEnd: 1, blankEnds: [1], extraSeconds: 4, latencyMs: 40 };
  const { server, stderr } = await playOut(setting, []);
  expect(server.match.latest.end).toBeGreaterThan(1);
  expect(stderr).toMatch(/end 3, shot \d+: .* to win/);
});

test("reports a win on the clock", async () => {
  const onState = (state) => Object.assign(state.clocks, { team0: 0 });
  const server = await startMatch({ onState });
  const { stdout } = await start([server.url, ...QUICK]).ended;
  expect(JSON.parse(stdout)).toMatchObject({ winner: "yellow", reason: "time_limit" });
});

// These mostly wait, so they run side by side.
test.concurrent("a client of version 3 is told that no greeting came", async () => {
  const { port } = new URL((await startMatch()).url);
  const { status, stderr } = await start(["127.0.0.1", port]).ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no greeting .* version 4/)]);
});

describe.concurrent("throws each stone once, and misses none", () => {
  const inTurn = (act) => (state, standIn) => state.end === 0 && state.thrown === 3 && act(standIn);
  const drop = inTurn(({ streams }) => {
    for (const stream of streams) stream.destroy();
  });
  const silence = inTurn(({ streams }) => streams.clear());
  const noSpectators = (route, response) => route.endsWith("viewer") && !reply(response, 404);
  const onThirdShot = (act) => (route, response, standIn, shot) =>
    standIn.requests.filter((one) => one === "POST /shots").length === 3 &&
    route === "POST /shots" &&
    !!act(response, standIn, shot);

  test.each([
    ["the stream drops", { onState: drop }],
    ["the stream drops, and the next says nothing", { onState: drop, isBarrierStuck: true }],
    ["the stream falls silent", { onState: silence }],
    [
      "the stream falls silent, and no spectator is let in",
      { onState: silence, intercept: noSpectators },
    ],
    ["a shot is never answered", { seconds: 6, intercept: onThirdShot(() => true) }],
    ["a shot is lost", { intercept: onThirdShot((response) => response.destroy()) }],
    [
      "a shot meets a server's fault",
      { intercept: onThirdShot((response) => !reply(response, 500)) },
    ],
    [
      "a shot's answer is lost, and the stream with it, while the server is still at work",
      {
        intercept: onThirdShot((response, standIn, shot) => {
          for (const stream of [response, ...standIn.streams]) stream.destroy();
          return setTimeout(() => standIn.accept(shot), 400);
        }),
      },
    ],
  ])("when %s", async (_, setting) => {
    const { server, game, shots } = await playOut({ isDoubles: true, seconds: 8, ...setting });
    expect([game.warnings, 2 * server.shots.length]).toEqual([[], shots.length]);
    // A shot that was sent twice would be taken for the next turn's.
    expect(server.shots[3]).not.toEqual(server.shots[2]);
  });
});

describe("when it is started again", () => {
  test("it keeps its seat, and leaves the other free", async () => {
    const server = await startMatch({ isDoubles: true, isOpponentLate: true });
    const first = start([server.url, ...QUICK]);
    await vi.waitFor(() => expect(server.seat).toBe("team1"), PATIENCE);
    first.child.kill();
    await first.ended;
    server.isOpponentLate = false;
    expect((await start([server.url, ...QUICK]).ended).status).toBe(0);
    expect(server.requests.filter((route) => route.includes("team-config"))).toHaveLength(1);
  });

  test("it takes the game up, and the two logs make one game", async () => {
    const intercept = (route, _, { shots }) =>
      route === "POST /shots" && shots.length === 2 && first.child.kill("SIGKILL");
    const server = await startMatch({ isDoubles: true, isBarrierStuck: true, intercept });
    const first = start([server.url, ...QUICK]);
    const { log } = await first.ended;
    expect(parseShotLog(log).games[0].ends[0].shots).toHaveLength(5);
    server.intercept = undefined;
    const second = await start([server.url, ...QUICK]).ended;
    const [game, ...others] = parseShotLog(log + second.log).games;
    expect([second.status, others, game.warnings, game.ends[0].shots.length]).toEqual([
      0,
      [],
      [],
      10,
    ]);
  });
});

describe("goes to no other address", () => {
  async function startBystander() {
    const requests = [];
    const root = await listen(
      (request, response) => requests.push(request.url) && reply(response, 404),
    );
    return { root, requests };
  }

  test.each(["POST /store-team-config", "GET /matches/ID/stream", "POST /shots"])(
    "for a redirect of %s",
    async (moved) => {
      const { root, requests } = await startBystander();
      const intercept = (route, response) =>
        route === moved && response.writeHead(307, { location: root }).end();
      const { status, stderr } = await start([(await startMatch({ intercept })).url, ...QUICK])
        .ended;
      expect([status, stderr, requests]).toEqual([1, expect.stringContaining("redirect"), []]);
    },
  );

  test("for a proxy in the environment", async () => {
    const { root, requests } = await startBystander();
    const env = {
      http_proxy: root,
      HTTP_PROXY: root,
      no_proxy: "",
      NO_PROXY: "",
      NODE_USE_ENV_PROXY: "1",
    };
    await playOut({ isDoubles: true }, ["--time-ms", "0"], env);
    expect(requests).toEqual([]);
  });
});

describe("keeps the password to itself", () => {
  test("when it is wrong", async () => {
    const { status, stderr } = await start([(await startMatch()).url], { PASS_WORD: "pebble" })
      .ended;
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("refused the user or the password"),
    ]);
  });

  test("when the server repeats it", async () => {
    const detail = `${TOKEN} is ${USER}:${PASSWORD}`;
    const server = await startMatch({
      intercept: (_, response) => !reply(response, 422, { detail }),
    });
    expect((await start([server.url]).ended).stderr).toContain('{"detail":"*** is ash:***"}');
  });

  test.each([
    (url) => [url.replace("//", "//ash:pebble@")],
    (url) => [url.replace("http://", "ash:pebble@"), new URL(url).port],
    (url) => [`${url}?password=pebble`],
    (url) => [url, "pebble"],
    (url) => [url, "--user", "ash:pebble"],
    (url) => [url, "--password=pebble"],
  ])("when it is on the command line: %s", async (argsFor) => {
    const server = await startMatch();
    expect([(await start(argsFor(server.url)).ended).status, server.requests]).toEqual([2, []]);
  });

  test("and asks for one that is missing", async () => {
    const { status, stderr } = await start([(await startMatch()).url], { PASS_WORD: "" }).ended;
    expect([status, stderr]).toEqual([2, expect.stringContaining("PASS_WORD")]);
  });
});
