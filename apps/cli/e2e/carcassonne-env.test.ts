import { spawn } from "node:child_process";
import { once } from "node:events";
import { expertBot, Game, observe, replay } from "@games/carcassonne";
import { expect, test } from "vitest";
import { GAMES_BIN, games } from "../test/run-games";

const TYPES = {
  "|u1": Uint8Array,
  "|b1": Uint8Array,
  "<i2": Int16Array,
  "<i4": Int32Array,
  "<f4": Float32Array,
};

function frame(type, body, length = body.length) {
  return Buffer.concat([Buffer.from(Uint32Array.of(type, length).buffer), body]);
}

const [reset, step, copy, clone, expert, record] = [0, 1, 2, 3, 4, 5].map(
  (type) =>
    (...rows) =>
      frame(type, Buffer.from(BigInt64Array.from(rows.flat(), BigInt).buffer)),
);

/** Each game of a reply of positions, read as the manual says. */
function positionsIn(body, arrays, count, moves) {
  const positions = Array.from({ length: count }, () => ({}));
  let offset = 0;
  for (const { name, dtype, shape } of arrays) {
    const each = shape.slice(1).reduce((size, side) => size * (side === "moves" ? moves : side), 1);
    const numbers = new TYPES[dtype](body.buffer, offset, count * each);
    for (const [row, position] of positions.entries()) {
      position[name] =
        shape.length === 1 ? numbers[row] : [...numbers.subarray(row * each, (row + 1) * each)];
    }
    offset += Math.ceil(numbers.byteLength / 8) * 8;
  }
  expect(offset).toBe(body.length);
  return positions;
}

function run(flags, ...requests) {
  const input = Buffer.concat(requests);
  const args = ["carcassonne", "env", "--games", "4", "--size", "3", ...flags];
  const { status, stdout, stderr } = games(args, { input, encoding: "buffer" });
  const replies = [];
  for (let at = 0; at < stdout.length; ) {
    const [type, length, count, moves] = [0, 4, 8, 12].map((word) =>
      stdout.readUInt32LE(at + word),
    );
    const body = Uint8Array.from(stdout.subarray(at + 16, at + 16 + length));
    const json = () => JSON.parse(Buffer.from(body).toString());
    if (type === 2) replies.push(positionsIn(body, replies[0].arrays, count, moves));
    else replies.push(type === 1 ? { error: json() } : json());
    at += 16 + length;
  }
  return { status, stderr: String(stderr), first: replies[0], replies: replies.slice(1) };
}

/** What a reply should say of a game, given the length of its padded moves. */
function expected(game, slot, { moves: padded }, before = game.scores) {
  const { planes, vector, moves } = observe(game, { size: 3 });
  return {
    planes: [...planes],
    vector: [...vector],
    moves: padded.map((_, at) => moves[at] ?? 0),
    moveCount: game.legalMoves().length,
    slot,
    player: game.player,
    isOver: Number(game.isOver),
    scores: game.scores,
    rewards: game.scores.map((score, seat) => score - before[seat]),
    winners: game.scores.map((_, seat) => Number(game.winners.includes(seat))),
  };
}

/** Plays a game out, and gives the index of each move with the game after it. */
function playOut(game) {
  const turns = [];
  while (!game.isOver) {
    const moves = game.legalMoves();
    const index = (turns.length * 37) % moves.length;
    game.play(moves[index]);
    turns.push({ index, game: game.clone() });
  }
  return turns;
}

test("a whole game with every set goes as it does in the library, and then stays over", () => {
  const sets = ["base", "inns-cathedrals", "traders-builders", "abbot", "river-2021"];
  const options = { players: 3, sets, rules: { innsAtEnd: "plain" }, seed: 2 ** 53 - 1 };
  const turns = playOut(new Game(options));
  const { first, replies, status, stderr } = run(
    ["--players", "3", "--sets", "all,river-2021", "--inns-at-end", "plain"],
    reset([2, options.seed]),
    ...turns.map(({ index }) => step([2, index])),
    step([2, 0]),
    expert([2, 1, 1, 0]),
    record([2]),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(first).toMatchObject({ protocol: 1, games: 4, players: 3, rules: options.rules });
  expect(first.layout).toEqual(observe(new Game(options)).layout);
  for (const [at, { game }] of turns.entries()) {
    const [seen] = replies[at + 1];
    expect(seen).toEqual(expected(game, 2, seen, turns[at - 1]?.game.scores ?? [0, 0, 0]));
  }
  const [stepped, asked, [saved]] = replies.slice(-3);
  expect([stepped.error.code, asked.error.code]).toEqual(["game-over", "game-over"]);
  expect(replay(saved).scores).toEqual(turns.at(-1).game.scores);
});

test("only the slots that are named move, and they come back in the order given", () => {
  const { replies } = run(
    [],
    reset([0, 1], [1, 2], [3, 3]),
    step([3, 1], [0, 2]),
    step([1, 0]),
    step(),
  );
  const after = (seed, index) => {
    const game = new Game({ seed });
    game.play(game.legalMoves()[index]);
    return game;
  };
  const [, [three, zero], [one], none] = replies;
  expect(three).toEqual(expected(after(3, 1), 3, three, [0, 0]));
  expect(zero).toEqual(expected(after(1, 2), 0, zero, [0, 0]));
  expect(one).toEqual(expected(after(2, 0), 1, one, [0, 0]));
  expect(none).toEqual([]);
});

test("a copy has the position but not the deck, a clone has both, and a record has no deck", () => {
  const steps = Array.from({ length: 12 }, () => step([0, 0], [1, 0], [2, 0], [3, 0]));
  const { replies } = run(
    ["--seed", "1"],
    reset([0, 7]),
    copy([1, 0, -1], [2, 0, -1]),
    clone([3, 0]),
    ...steps,
    record([0], [1], [2], [3]),
  );
  for (const seen of [...replies[1], ...replies[2]])
    expect({ ...seen, slot: 0 }).toEqual(replies[0][0]);
  const drawn = replies.at(-1).map(({ moves }) => `${moves.map(({ tile }) => tile)}`);
  expect(drawn.map((tiles) => drawn.indexOf(tiles))).toEqual([0, 1, 2, 0]);
  expect(replies.at(-1)[0]).not.toHaveProperty("deck");
});

test("a batch that is written in several pieces is whole", () => {
  const slots = Array.from({ length: 131 }, (_, slot) => [slot, slot]);
  const [batch] = run(["--games", "131"], reset(...slots)).replies;
  expect(batch).toEqual(slots.map(([seed]) => expected(new Game({ seed }), seed, batch[0])));
});

test("two slots can be swapped in one request", () => {
  const [[a, b], swapped] = run([], reset([0, 1], [1, 2]), clone([0, 1], [1, 0])).replies;
  expect(a.vector).not.toEqual(b.vector);
  expect(swapped.map(({ vector }) => vector)).toEqual([b.vector, a.vector]);
});

test("fresh games differ between slots and runs, and the first reply's seed repeats a run", () => {
  const deal = (flags) => {
    const steps = Array.from({ length: 15 }, () => step([0, 0], [1, 0]));
    const { first, replies } = run(flags, reset([0, -1], [1, -1]), ...steps, record([0], [1]));
    return { seed: first.seed, records: replies.at(-1) };
  };
  const { seed, records } = deal([]);
  expect(records[0]).not.toEqual(records[1]);
  expect(deal([]).records).not.toEqual(records);
  expect(deal(["--seed", `${seed}`]).records).toEqual(records);
});

test("the expert's move is the library's, at the level and budget given", () => {
  const bots = [
    { level: 1, playouts: 1, seed: 4 },
    { level: 5, playouts: 100, seed: 5 },
  ];
  const asked = bots.map((bot, slot) => [slot, ...Object.values(bot)]);
  const [, indexes] = run([], reset([0, 0], [1, 1]), expert(...asked)).replies;
  for (const [seed, bot] of bots.entries()) {
    const game = new Game({ seed });
    expect(game.legalMoves()[indexes[seed]]).toEqual(expertBot(bot).chooseMove(game));
  }
});

test("with --auto-reset, the step after a game's last starts a new one", () => {
  const steps = playOut(new Game({ seed: 1 })).map(({ index }) => step([0, index]));
  const { replies } = run(
    ["--auto-reset"],
    reset([0, 1]),
    ...steps,
    expert([0, 1, 1, 0]),
    step([0, -1]),
    step([0, 0]),
  );
  const [[last], advice, [fresh], [next]] = replies.slice(-4);
  expect(advice).toEqual([-1]);
  expect(last).toMatchObject({ isOver: 1, moveCount: 0, moves: Array(9).fill(0) });
  expect(fresh).toMatchObject({ isOver: 0, player: 0, scores: [0, 0], winners: [0, 0] });
  expect(next.player).toBe(1);
});

test("a bad request is named, and changes neither a game nor the seeds to come", () => {
  const last = new Game({ seed: 2 }).legalMoves().length - 1;
  const refusals = [
    [step([0, 0], [1, 999]), `step, row 1: move is 999; expected 0 to ${last}, an index into`],
    [step([0, 0], [1, -1]), "step, row 1: move is -1"],
    [step([0, 0], [0, 0]), "step, row 1: slot 0 is named twice"],
    [step([0, 0], [2, 0]), "step, row 1: slot 2 has no game yet; reset it"],
    [reset([0, -1], [4, -1]), "reset, row 1: slot is 4; expected a whole number from 0 to 3"],
    [reset([0, -1], [1, -2]), "reset, row 1: seed is -2"],
    [reset([0, 2 ** 53]), "reset, row 0: seed is 9007199254740992"],
    [copy([0, 1, -1], [1, -1, -1]), "copy, row 1: source is -1"],
    [clone([0, 3]), "clone, row 0: slot 3 has no game yet"],
    [expert([0, 1, 1, -1], [1, 6, 1, -1]), "expert, row 1: level is 6"],
    [expert([0, 5, 1e7 + 1, -1]), "expected a whole number from 1 to 10000000"],
    [record([3]), "record, row 0: slot 3 has no game yet"],
    [frame(1, Buffer.alloc(24)), "step has 24 bytes; expected 16 a row: slot, move"],
    [frame(6, Buffer.alloc(5)), "request 6 is unknown; expected 0 (reset), 1 (step)"],
  ];
  const around = (...bad) =>
    run(
      ["--seed", "1"],
      reset([0, 1], [1, 2]),
      ...bad,
      step([0, 1], [1, 1]),
      reset([2, -1], [3, -1]),
    );
  const { replies, status } = around(...refusals.map(([request]) => request));
  expect(replies.slice(1, -2).map(({ error }) => error.message)).toEqual(
    refusals.map(([, message]) => expect.stringContaining(message)),
  );
  expect(replies.slice(-2)).toEqual(around().replies.slice(-2));
  expect(status).toBe(0);
});

test.each([
  [reset([0, 1]).subarray(0, 3), "the input ended after 3 of the 8 bytes of a request's header"],
  [reset([0, 1]).subarray(0, 20), "the input ended after 20 of a request's 24 bytes"],
  [
    Buffer.from('{"type":"reset"}\n'),
    "expected at most 1048576, in a binary frame and not as text",
  ],
])("a request whose end cannot be found ends the command (%#)", (request, message) => {
  const { status, stderr, replies } = run([], request);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(replies).toEqual([
    { error: expect.objectContaining({ message: expect.stringContaining(message) }) },
  ]);
});

test("planes that would be too large are refused in the first reply", () => {
  const { status, first } = run(["--games", "1024", "--size", "255"]);
  expect([status, first.error.message]).toEqual([
    2,
    expect.stringContaining("lower --games or --size"),
  ]);
});

test("a request may come a byte at a time, and a closed pipe ends the command quietly", async () => {
  const child = spawn(process.execPath, [GAMES_BIN, "carcassonne", "env"]);
  const [exit, said] = [once(child, "exit"), child.stderr.toArray()];
  let received = 0;
  child.stdout.on("data", (chunk) => {
    received += chunk.length;
    if (received < 68 * 21 * 21) return;
    child.stdout.destroy();
    child.stdin.write(reset([0, 1]));
  });
  await once(child.stdout, "data");
  for (const byte of reset([0, 1])) {
    await new Promise((written) =>
      child.stdin.write(Uint8Array.of(byte), () => setTimeout(written, 1)),
    );
  }
  expect([await exit, await said]).toEqual([[0, null], []]);
});

test("on a terminal it says what it is for", () => {
  const NODE_OPTIONS = "--import=data:text/javascript,process.stdout.isTTY=true";
  expect(games(["carcassonne", "env"], { env: { ...process.env, NODE_OPTIONS } })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("for a learning program"),
  });
});
