// Games in which players resign at random moments, held to the plain rules.
import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import {
  expertBot,
  formatRecord,
  Game,
  greedyBot,
  mctsBot,
  parseRecord,
  playGame,
  playRandomGame,
  randomBot,
  renderGame,
  replay,
  reviewGame,
  standings,
  suggestMoves,
} from "../src";
import { gameAfter, randomRecord, snapshot } from "./helpers";
import { featureAt, nextAfter, playingIn, pointsFor } from "./plain-rules";

const add = (a, b) => a.map((value, index) => value + b[index]);

function plainWinners({ scores, rules }, playing) {
  const unbeaten = playing.filter((a) => playing.every((b) => scores[a] >= scores[b]));
  const rest = unbeaten.filter((player) => player !== 0);
  return rules.tie === "starter-loses" && rest.length > 0 ? rest : unbeaten;
}

/** Each step of a game, as what it did, the game before it and the game after it. */
function* stepsOf(seed) {
  const [random, bot] = [new Random(seed), randomBot({ seed })];
  const rules = { tie: seed % 3 ? "shared" : "starter-loses" };
  const game = replay(randomRecord(seed, rules).record, { move: 0 });
  while (!game.isOver) {
    const before = game.clone();
    const playing = playingIn(game);
    const isResigning = random.below(25) === 0 || (game.isExtraTurn && random.below(2) === 0);
    const leaver = random.below(2) ? game.player : playing[random.below(playing.length)];
    const move = isResigning ? undefined : bot.chooseMove(game);
    if (move) game.play(move);
    else game.resign(leaver);
    yield { leaver: move ? undefined : leaver, move, before, after: game.clone() };
  }
}

describe.each([1, 2, 3, 4, 8, 13, 14, 15])("in random game %i with resignations", (mix) => {
  const steps = [...stepsOf(testSeed(0) * 80 + mix)];
  const end = steps.at(-1).after;

  test("the turns, the scores and the winners agree with the plain rules", () => {
    const { players } = end;
    const [gone, movers] = [[], []];
    let [player, standing, scores] = [0, [], Array(players).fill(0)];
    for (const { leaver, move, before, after } of steps) {
      expect(before.player).toBe(player);
      if (move) {
        const { x, y, spot, figure = "meeple", recall } = move;
        const map = after.toMap();
        if (spot) standing.push({ x, y, spot, figure, player });
        const isRecalled = (f) => recall && f.figure === "abbot" && f.player === player;
        const done = standing.filter((f) => isRecalled(f) || featureAt(map, f).complete);
        standing = standing.filter((each) => !done.includes(each));
        scores = add(scores, pointsFor(map, done, players));
        movers.push(player);
        if (!after.isExtraTurn) player = nextAfter(player, players, gone);
      } else {
        gone.push(leaver);
        expect(after.isExtraTurn).toBe(before.isExtraTurn && leaver !== player && !after.isOver);
        if (leaver === player) player = nextAfter(player, players, gone);
        expect(after.isOver).toBe(gone.length === players - 1);
        if (!after.isOver) expect(after.tileInHand).toEqual(before.tileInHand);
      }
      expect(after.figures).toEqual(standing);
    }
    for (const { type, player, points } of end.events)
      if (type === "goods") scores[player] += points;
    expect(end.scores).toEqual(add(scores, pointsFor(end.toMap(), standing, players)));
    expect(end.movers.filter((_, at) => end.moves[at].tile)).toEqual(movers);
    expect(end.resignations.map(({ player }) => player)).toEqual(gone);
    expect(end.winners).toEqual(plainWinners(end, playingIn(end)));
  });

  test("a record, a view and undo each give the game back", () => {
    const game = end.clone();
    for (const { move, before, after } of steps.toReversed()) {
      expect(game.undo()).toEqual(move);
      if (move && before.moves.length % 10 > 0) continue;
      expect(snapshot(game)).toBe(snapshot(before));
      expect(snapshot(replay(parseRecord(formatRecord(after.toRecord()))))).toBe(snapshot(after));
      expect(snapshot(replay(after.view().toRecord()))).toBe(snapshot(after.view()));
      if (!move) continue;
      const stopped = replay(end.toRecord(), { move: before.moves.length });
      expect(snapshot(stopped)).toBe(snapshot(before));
    }
    expect(game.canUndo).toBe(false);
  });
});

/** A game of three with so many tiles to play, just after its leader has resigned. */
function withoutLeader(tiles, seed = testSeed(1)) {
  const [game, bot] = [new Game({ seed, players: 3 }), greedyBot({ seed })];
  while (game.moves.length < 71 - tiles) game.play(bot.chooseMove(game));
  const { projectedScores } = game;
  game.resign(projectedScores.indexOf(Math.max(...projectedScores)));
  return game;
}

const leadOf = ({ scores }, player, rival) => scores[player] - scores[rival];

function after(game, move) {
  const next = game.clone();
  next.play(move);
  return next;
}

test("the chances of a tile are those of every order in which the last three could come", () => {
  const game = withoutLeader(4);
  const [mover, rival] = [game.player, playingIn(game).find((each) => each !== game.player)];
  // The rival draws two of the three, and the mover one.
  const byCount = { [mover]: [0, 1 / 3, 2 / 3, 1], [rival]: [0, 2 / 3, 1, 1] };
  const left = game.tilesLeft.reduce((sum, { count }) => sum + count, 0);
  expect([left, game.gaps.some(({ count }) => count === 1 || count === 2)]).toEqual([3, true]);
  for (const { count, chances } of game.gaps) {
    expect(chances).toEqual([0, 1, 2].map((seat) => expect.closeTo(byCount[seat]?.[count] ?? 0)));
  }
});

test("the last two tiles are solved between the two who are left", () => {
  const game = withoutLeader(2);
  const [mover, rival] = [game.player, playingIn(game).find((each) => each !== game.player)];
  for (const { move, lead, winRate, exact } of suggestMoves(game).slice(0, 5)) {
    const next = after(game, move);
    const ends = next.isOver ? [next] : next.legalMoves().map((reply) => after(next, reply));
    const worst = Math.min(...ends.map((each) => leadOf(each, mover, rival)));
    expect([exact, lead, winRate]).toEqual([true, worst, (Math.sign(worst) + 1) / 2]);
  }
});

test("a lead and a chance of winning take no account of a resigner's points", () => {
  const moves = ["F 0 1 1 C0", "F 0 2 1", "G 0 3 1", "B 0 -1 0", "B 0 -2 0", "E 0 4 2"];
  const [rich, poor] = [moves, moves.with(0, "F 0 1 1")].map((each) => {
    const game = gameAfter(each, { players: 3 }).view({ tile: "U" });
    game.resign(0);
    return game;
  });
  expect([rich.scores[0], poor.scores[0]]).toEqual([14, 0]);
  expect(suggestMoves(rich, { playouts: 300 })).toEqual(suggestMoves(poor, { playouts: 300 }));
});

test.each([
  ["greedy", greedyBot()],
  ["mcts", mctsBot({ playouts: 30 })],
  ["expert", expertBot({ playouts: 100 })],
])("the %s bot plays on for those who are left", async (_, bot) => {
  const game = withoutLeader(8);
  const playing = playingIn(game);
  const from = playRandomGame({ from: game, seed: 1, record: true }).record;
  for (const end of [replay(from), await playGame(game, [bot, bot, bot])]) {
    expect(new Set(end.movers.slice(-8))).toEqual(new Set(playing));
    expect(end.winners).toEqual(plainWinners(end, playing));
  }
});

test.each([2, 3])("of %i bots, one that resigns while it thinks makes no move", async (players) => {
  const game = new Game({ seed: 1, players });
  const slow = { chooseMove: async (view) => [game.resign(0), view.legalMoves()[0]][1] };
  const asked = [];
  const other = { chooseMove: (view) => [asked.push(view.player), view.legalMoves().at(-1)][1] };
  await playGame(game, [slow, other, other].slice(0, players));
  expect(game.movers.filter((_, at) => game.moves[at].tile)).toEqual(asked);
  expect(game.winners).not.toContain(0);
});

test("a review gives a resigner no chance, and shares it between the two who are left", () => {
  const [game, bot] = [new Game({ seed: testSeed(2), players: 3 }), greedyBot()];
  for (let turn = 0; turn < 9; turn++) {
    if (turn === 4) game.resign(1);
    game.play(bot.chooseMove(game));
  }
  const { moves, players } = reviewGame(game.toRecord(), { playouts: 2000 });
  expect(moves.map(({ player }) => player)).toEqual([0, 1, 2, 0, 2, 0, 2, 0, 2]);
  const [first, gone, third] = players.map(({ chances }) => chances.at(-1));
  expect([gone, first + third]).toEqual([0, expect.closeTo(1)]);
  expect(moves.every(({ lead, luck, loss }) => Number.isFinite(lead + luck + loss))).toBe(true);
});

test("the standings and the picture do not crown a resigner who has the most points", () => {
  const game = gameAfter(["E 0 1 2 C2"], { names: ["Ann Ash", "Bob Birch"] });
  expect(() => standings([game])).toThrow("games[0] has no winners");
  game.resign(0);
  expect(standings([game, [1, 3]])).toMatchObject([
    { wins: 0, losses: 2, meanScore: 2.5 },
    { wins: 2, losses: 0, winRate: 1 },
  ]);
  const svg = renderGame(game);
  expect(svg).toMatch(/>Ann Ash<.*>resigned<.*>Bob Birch<.*>winner</s);
  expect(svg).toContain("Ann Ash has resigned.");
});
