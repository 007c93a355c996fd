import { linkSync, mkdirSync, readFileSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Game, playRandomGame, randomBot, replay } from "../src";
import { errorOf } from "../test/helpers";
import { hostGame, installedFolder, NAMES, run } from "./server-page";

const bot = randomBot();
const { record: WHOLE } = playRandomGame({
  from: new Game({ names: NAMES, seed: 1 }),
  seed: 1,
  record: true,
});
const gameAt = (move) => replay(WHOLE, { move });
const savedIn = ({ file }) => JSON.parse(readFileSync(file, "utf8")).record;

/** Sends the bot's move, and makes it in `game` too. */
function playOn(host, game) {
  const [player, route, move] = [
    game.player,
    `PUT /moves/${game.moves.length + 1}`,
    bot.chooseMove(game),
  ];
  game.play(move);
  return host.ask(player, route, move);
}

test("each new game has a deck and tokens of its own, and no seed", async () => {
  const hosts = await Promise.all([hostGame(), hostGame()]);
  const [first, second] = hosts.map(savedIn);
  expect(first.deck).not.toEqual(second.deck);
  expect([first.names, first.seed]).toEqual([NAMES, undefined]);
  expect(new Set(hosts.flatMap(({ tokens }) => tokens)).size).toBe(6);
});

test("a whole game outlasts a resignation and three kills, with the deck that it began with", async () => {
  const host = await hostGame();
  const game = replay(savedIn(host));
  for (let turn = 0; !game.isOver; turn++) {
    if (turn % 25 === 0) await host.restart();
    if (turn === 20) {
      const leaver = (game.player + 1) % 3;
      game.resign(leaver);
      await host.ask(leaver, "POST /resign");
    }
    const { status, record } = await playOn(host, game);
    expect([status, record.moves, record.tileInHand]).toEqual([
      200,
      game.moves,
      game.tileInHand?.id,
    ]);
  }
  const { record, deadline } = await host.ask(0);
  expect([replay(record).winners, record.resignations.length, deadline]).toEqual([
    game.winners,
    1,
    null,
  ]);
});

test("two games that differ only in the tiles to come get the same answers", async () => {
  const { deck, ...known } = gameAt(10).toRecord();
  const orders = [deck, [...deck.slice(0, 2), ...deck.slice(2).reverse()]];
  const [first, second] = await Promise.all(
    orders.map(async (order) => {
      const game = replay({ ...known, deck: order });
      const host = await hostGame(game);
      const answers = [
        await host.ask(0),
        await host.ask(game.player, "PUT /moves/11", { tile: "X", x: 0, y: 0, rotation: 0 }),
        await host.ask(game.player, "PUT /moves/12", game.legalMoves()[0]),
        await playOn(host, game),
        await host.ask(0, "POST /resign"),
        await host.ask(1, "POST /resign"),
        await host.ask(2, "PUT /moves/12", game.legalMoves()[0]),
      ];
      return answers.map(({ deadline: _, ...answer }) => answer);
    }),
  );
  expect(first).toEqual(second);
  expect(first.map(({ status }) => status)).toEqual([200, 400, 400, 200, 200, 200, 400]);
  expect(JSON.stringify(first)).not.toMatch(/deck|seed|-seat/);
});

test("a bad request is told why, and changes neither the game, its file nor its clock", async () => {
  const game = gameAt(3);
  const host = await hostGame(game);
  const [move] = game.legalMoves();
  const illegal = { x: 9, y: 9, rotation: 0 };
  const before = [await host.ask(0), savedIn(host)];
  const { code, message } = errorOf(() => game.play(illegal));
  const cases = [
    [["no-such-token"], { status: 401, code: "no-seat" }],
    [["", "POST /resign"], { status: 401, code: "no-seat" }],
    [[0, "GET /game.json"], { status: 404, code: "no-route" }],
    [[0, "PUT /moves/x", move], { status: 404, code: "no-route" }],
    [[0, "PUT /moves/4", "{x:"], { status: 400, code: "bad-json" }],
    [[0, "PUT /moves/4", "null"], { status: 400, code: "wrong-type" }],
    [[0, "PUT /moves/4", JSON.stringify(move).padEnd(2e6)], { status: 413, code: "too-large" }],
    [[0, "PUT /moves/4", illegal], { status: 400, code, message }],
    [[1, "PUT /moves/4", move], { status: 400, message: "Ann Ash is to move, not Bob Birch" }],
    [[0, "PUT /moves/1", move], { status: 400, message: expect.stringMatching(/made already/) }],
  ];
  for (const [request, answer] of cases) expect(await host.ask(...request)).toMatchObject(answer);
  expect([await host.ask(0), savedIn(host)]).toEqual(before);

  const twice = await Promise.all([0, 0].map((seat) => host.ask(seat, "PUT /moves/4", move)));
  expect(twice.map(({ code }) => code).sort()).toEqual(["wrong-number", undefined]);
  expect(savedIn(host).moves).toEqual([...game.moves, move]);
});

test("the file is never written in place, and a move that cannot be saved is not made", async () => {
  const host = await hostGame(gameAt(3));
  const before = await host.ask(0);
  mkdirSync(`${host.file}.new`);
  const failed = { status: 500, code: "server-failed", message: "the server failed; try again" };
  expect([await playOn(host, gameAt(3)), await host.ask(0)]).toEqual([failed, before]);

  rmdirSync(`${host.file}.new`);
  const old = { file: join(host.folder, "old.json") };
  linkSync(host.file, old.file);
  await playOn(host, gameAt(3));
  expect([old, host].map((each) => savedIn(each).moves.length)).toEqual([3, 4]);
});

test("a move starts the clock afresh, and another player's resignation does not", async () => {
  const game = gameAt(3);
  const host = await hostGame(game);
  const { deadline } = await host.ask(0);
  await sleep(5);
  expect(await host.ask(1, "POST /resign")).toMatchObject({ status: 200, deadline });
  expect((await playOn(host, game)).deadline).toBeGreaterThan(deadline);
});

test("a move that comes too late loses on time, and the others play on", async () => {
  const host = await hostGame(gameAt(3), { TURN_SECONDS: "0.001" });
  await sleep(5);
  expect(await playOn(host, gameAt(3))).toMatchObject({ status: 400, code: "resigned" });
  await host.restart();
  const game = replay((await host.ask(1)).record);
  expect([game.resignations, game.player]).toEqual([[{ player: 0, afterMove: 3 }], 1]);
  expect((await playOn(host, game)).status).toBe(200);
});

test("three clients finish a game through a mistake, a resignation and a kill", async () => {
  const start = gameAt(63);
  const host = await hostGame(start);
  const clients = [0, 1, 2].map(host.client);
  const [first, second, third] = [0, 1, 2].map((wait) => clients[(start.player + wait) % 3]);
  const { x, y, rotation, spot = "" } = WHOLE.moves[63];
  first.input.write(`help\n99, 99, 0\n${x} ${y} ${rotation} ${spot}\n`);
  second.input.end("resign\n");
  await third.printed(/Place/);
  await host.kill();
  third.input.end();
  await third.printed(/cannot be reached/);
  await host.restart();
  first.input.end();
  const ends = await Promise.all(clients.map(({ ended }) => ended));

  const game = replay(savedIn(host));
  const tiles = game.moves.map(({ tile, discard }) => tile ?? discard);
  expect([tiles.slice(63), game.moves[63]]).toEqual([start.toRecord().deck, WHOLE.moves[63]]);
  expect(game.resignations).toEqual([{ player: (start.player + 1) % 3, afterMove: 64 }]);
  expect((await first.ended).output).toMatch(/three numbers.*does not fit at \(99, 99\)/s);
  for (const [seat, { status, output }] of ends.entries()) {
    const won = `Won by ${game.winners.map((player) => NAMES[player]).join(" and ")}.`;
    expect([status, output.trim().split("\n").at(-1)]).toEqual([0, won]);
    expect(readFileSync(join(host.folder, `board-${seat}.svg`), "utf8")).toContain("game is over");
    // It is asked to place its own true tiles, and one that it resigns with, and no other.
    const own = game.moves.filter((move, at) => at >= 63 && move.tile && game.movers[at] === seat);
    const expected = clients[seat] === second ? [tiles[64]] : own.map(({ tile }) => tile);
    const shown = Array.from(
      output.matchAll(/Place (\w+) \((?:city|road|monastery)/g),
      ([, tile]) => tile,
    );
    expect([...new Set(shown)]).toEqual([...new Set(expected)]);
  }
});

test.each([[], ["game.json"], ["game.json", "Ann"]].map((args) => [args]))(
  "a server started with %j says how to start it",
  async (args) => {
    const { status, output } = await run(installedFolder(), ["server.mjs", ...args]).ended;
    expect([status, output]).toEqual([2, "usage: node server.mjs FILE NAME NAME…\n"]);
  },
);
