import { expect, test } from "vitest";
import { playedGame } from "../../test/logs";
import { aim, replayGame } from "../index";

const SETUP = { format: "doubles", scheduledEnds: 3, firstHammer: "yellow" };
const exactly = (shot) => ({ called: shot, thrown: shot });
const THROUGH = exactly({ speed: 3, angle: 0, turn: "cw" });

test("a game's throws give its stones, hammers and points", () => {
  const { ends } = playedGame({ format: "doubles", ends: 3 });
  const moves = ends.flatMap(({ shots }, at) => [...(at > 0 ? ["next-end"] : []), ...shots]);
  const game = replayGame(SETUP, moves);
  expect(game.ends).toEqual(
    ends.map((end) => ({ ...end, shots: end.shots.map(({ thrown, ...shot }) => shot) })),
  );
  expect(game.lineScore.ends).toEqual(ends.map(({ points }) => points));
  expect(replayGame(SETUP, moves.slice(0, 12))).toMatchObject({
    state: { thrown: 1 },
    lineScore: { ends: [ends[0].points] },
  });
});

test("a ticked guard goes back, unless the stones are left as they lie", () => {
  const tick = [aim({ x: 0, y: -3 }), aim({ x: 0.2, y: -3 }, { speed: 2.37 })].map(exactly);
  const guardAfter = (moves) => {
    const { shots } = replayGame({ ...SETUP, format: "team" }, moves).ends[0];
    expect(shots).toHaveLength(2);
    return shots[1].stones[0];
  };
  expect(guardAfter(tick).x).toBeCloseTo(0, 3);
  expect(guardAfter([...tick, "let-lie"]).x).toBeLessThan(-0.15);
});

test.each([
  [[THROUGH, "next-end"], "move 2: the next end cannot begin"],
  [[THROUGH, "let-lie"], "move 2: stones may be left"],
  [new Array(11).fill(THROUGH), "move 11: every stone"],
  [[...new Array(10).fill(THROUGH), "next-end"], "move 11: the game is over"],
])("a move out of place is refused (%#)", (moves, message) => {
  expect(() => replayGame({ ...SETUP, scheduledEnds: 1 }, moves)).toThrow(message);
});
