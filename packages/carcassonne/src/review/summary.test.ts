import { expect, test } from "vitest";
import { recordOf } from "../../test/helpers";
import { describeRepeats, describeReview, reviewGame } from "..";

const names = ["Ann", "Bo"];
const three = { players: 3, names: [...names, "Cy"] };
const SCORED = ["E 0 1 2 C2", "U 1 0 0 R1"];

test.each([
  [SCORED, { finished: true }, /^Ann won 4 to 2, gaining most on cities \(4 to 0\)/],
  [
    SCORED,
    { finished: true, ...three },
    /^Ann won 4 to 2 over Bo, gaining most on cities \(4 to 0\)\.$/,
  ],
  [["U 1 0 0"], { finished: true }, /^Ann and Bo tied at 0\.$/],
  [["U 1 0 0"], { finished: true, rules: { tie: "starter-loses" } }, /^Bo won a tie at 0/],
  [SCORED, { resignations: [{ player: 0, afterMove: 2 }] }, /^Bo won\. Ann resigned\.$/],
  [SCORED, {}, /^The game is unfinished after 2 moves\. The chance of winning is \d\d% for Ann\.$/],
])("after %j with %j, the result reads %s", (moves, options, words) => {
  const review = reviewGame(recordOf(moves, { names, ...options }), { playouts: 1 });
  expect(describeReview(review)).toMatch(words);
});

test.each([
  [[0.5, 0.6, 0.4, 0.7, 1], ", and was the favourite from move 3 on."],
  [[0.5, 0.6, 0.4, 1], ", and became the favourite only with the last move."],
  [[0.5, 0.6, 0.4], "(4 to 0)."],
])("a winner with the chances %j is told with %s", (chances, ending) => {
  const review = reviewGame(recordOf(SCORED, { finished: true }), { playouts: 1 });
  const players = review.players.with(0, { ...review.players[0], chances });
  expect(describeReview({ ...review, players }).slice(-ending.length)).toBe(ending);
});

test.each([
  [[], ""],
  [[7], ""],
  [[3, 7, 9], "The same chance was missed at moves 3 and 9."],
])("move 7 of a chance that was missed at %j is told with %j", (missedAt, words) => {
  expect(describeRepeats({ number: 7, missedAt })).toBe(words);
});
