import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainPlays } from "../../test/plain-rules";
import { errorOf, OPENING, rolled, rolledPositions } from "../../test/positions";
import { continuePlay, findPlay, gradeLoss } from "../index";

const keyOf = ({ checkers }) => JSON.stringify([checkers.top, checkers.bottom]);
const nextOf = (position, moves?) =>
  continuePlay(position, moves).next.map((way) =>
    [way.from, ...way.moves.map(({ to }) => to)].join("/"),
  );

/** The boards at which single moves end, in every order. */
function endsOf(position, moves = [], seen = new Set()) {
  const partial = continuePlay(position, moves);
  const key = keyOf(partial.position);
  if (seen.has(key + moves.length)) return [];
  seen.add(key + moves.length);
  if (partial.next.length === 0) return [key];
  return partial.next
    .filter((way) => way.moves.length === 1)
    .flatMap((way) => endsOf(position, [...moves, ...way.moves], seen));
}

test("moving one checker at a time reaches the plays of the plain rules, and no others", () => {
  const agrees = fc.property(rolledPositions, (position) => {
    const plain = plainPlays(position).map(keyOf);
    expect(new Set(endsOf(position))).toEqual(
      new Set(plain.length > 0 ? plain : [keyOf(position)]),
    );
  });
  fc.assert(agrees, { seed: testSeed(), numRuns: 100 });
});

test("a move after which the other die could not be played is not offered", () => {
  // 24/18 and 8/2 are blocked, so after 13/8 no six could follow.
  const position = rolled("65", { 24: 1, 13: 1 }, { 7: 2, 23: 2 });
  expect(nextOf(position).sort()).toEqual(["13/7", "24/19", "24/19/13"]);
});

test("a move of two dice takes the quiet route, and is left to the player if both hit", () => {
  expect(nextOf(rolled("31", { 13: 1 }, { 15: 1 }))).toContain("13/12/9");
  expect(nextOf(rolled("31", { 13: 1 }, { 15: 1, 13: 1 })).sort()).toEqual(["13/10", "13/12"]);
});

test("the play so far is written with its hits, and an illegal beginning is refused", () => {
  const { play, position } = continuePlay(rolled("31", { 13: 2 }, { 15: 1 }), [
    { from: 13, to: 10 },
  ]);
  expect(play).toBe("13/10*");
  expect(position).toMatchObject({ turn: "bottom", checkers: { top: { 25: 1 } } });
  expect(errorOf(() => continuePlay(OPENING, [{ from: 13, to: 12 }])).code).toBe("illegal-play");
});

test("a play is found in an analysis however it is written, and its loss is graded", () => {
  const plays = ["8/5 6/5", "24/20"].map((play) => ({ play, equity: 0, loss: 0 }));
  const found = ["6/5 8/5", "24/23/20", "13/9"].map((play) => findPlay(OPENING, plays, play));
  expect(found).toEqual([0, 1, -1]);
  expect([0.019, 0.02, 0.079, 0.08].map(gradeLoss)).toEqual(["fine", "error", "error", "blunder"]);
});
