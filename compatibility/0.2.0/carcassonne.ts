import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import {
  expertBot,
  type Feature,
  formatRecord,
  Game,
  type GameReview,
  knownSets,
  parseGame,
  readText,
  renderGame,
  renderReview,
  renderReviewedMove,
  reviewGame,
  suggestMoves,
  type TilesFitting,
} from "@games/carcassonne";
import { games } from "../0.1.0/games.js";

assert(knownSets.includes("abbot"));
assert.equal(readText(new Uint8Array([0xe9])), "é");

const rules = { farmers: false, riverStartTile: "removed", tie: "starter-loses" } as const;
const game = new Game({ draws: "manual", sets: ["base", "abbot"], rules });
assert.deepEqual([game.draws, game.canUndo, game.isExtraTurn], ["manual", false, false]);
const fitting: TilesFitting = game.tilesFitting(0, 1);
assert.deepEqual([fitting.count, fitting.dead, fitting.fitsTileInHand], [43, false, false]);

game.draw("Eg");
const move = { x: 0, y: 1, rotation: 2, spot: "G", figure: "abbot" } as const;
const [hint] = suggestMoves(game, { moves: [move], playouts: 50 });
assert.deepEqual([hint!.move.spot, hint!.exact, typeof hint!.reason], ["G", false, "string"]);
assert.equal(
  expertBot({ level: 4, timeMs: 20, playouts: 50, seed: 1 }).chooseMove(game.view()).tile,
  "Eg",
);
game.play(move);
assert.equal(game.draw("C").discarded, true);
const garden: Feature | undefined = game.features.find(({ type }) => type === "garden");
assert.deepEqual([garden!.owners, garden!.points, garden!.pointsIfCompleted], [[0], 2, 9]);
const marks = { coordinates: true, deadCells: true, fitCounts: true, fieldOwners: true };
assert.match(renderGame(game, { ...marks, feature: garden }), /^<svg/);
game.draw("U");
game.play({ x: 1, y: 0, rotation: 0 });
game.draw("U");
game.play({ x: 2, y: 0, rotation: 0, recall: true });
game.finish();
assert.deepEqual([game.scores, game.winners], [[3, 0], [0]]);

const text = formatRecord(game.toRecord());
const { record, warnings } = parseGame(text);
assert.deepEqual([record.finished, warnings], [true, []]);
const review: GameReview = reviewGame(record, {
  playouts: 100,
  timeMs: 1000,
  seed: 1,
  onProgress() {},
});
assert.deepEqual(
  review.moves.map(({ number }) => number),
  [1, 3, 4],
);
assert(review.players[0]!.meanLoss >= 0 && Array.isArray(review.costliest));
assert.match(renderReview(review, { width: 600 }), /^<svg/);
assert.match(renderReviewedMove(record, review.moves[0]!), /^<svg/);

const carcassonne = (...args: string[]) => JSON.parse(games(["carcassonne", ...args, "--json"]));
writeFileSync("game.json", text);
assert(carcassonne(..."replay game.json --move 3 --features --tiles-left".split(" ")).gaps);
assert(
  carcassonne(..."review game.json --playouts 100 --time-ms 1000 --seed 1 --top 1".split(" "))
    .moves,
);
const setUp =
  "--sets river,abbot --no-farmers --river-start-tile removed --tie starter-loses --seed 1";
assert(carcassonne(...`play --bots expert-1,random ${setUp}`.split(" ")).winners);

// Version 1 of the protocol for a bot in any language.
writeFileSync(
  "bot.cjs",
  `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const message = JSON.parse(line);
    if (message.type === "start" && message.protocol !== 1) process.exit(1);
    if (message.type === "turn") console.log(JSON.stringify(message.legalMoves[0]));
  });`,
);
const bots = `exec:'${process.execPath}' bot.cjs,random`;
carcassonne(
  "arena",
  "--bots",
  bots,
  ..."--games 2 --jobs 1 --bot-timeout-ms 60000 --save games.jsonl".split(" "),
);
assert.equal(readFileSync("games.jsonl", "utf8").trim().split("\n").length, 2);
