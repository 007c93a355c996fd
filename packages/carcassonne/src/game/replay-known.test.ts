import { describe, expect, test } from "vitest";
import { errorOf, randomRecord, recordOf, snapshot } from "../../test/helpers";
import { parseGame, replay, replayKnown } from "..";

const MOVES = ["E 0 1 2 C2", "C", "U 1 0 0"];
const count = (game) => game.tilesLeft.reduce((sum, kind) => sum + kind.count, 0);

describe("replayKnown", () => {
  test("waits for a tile that the record does not hold", () => {
    const game = replayKnown(recordOf(MOVES));
    expect([game.tileInHand, count(game)]).toEqual([undefined, 68]);
    game.draw("X");
    expect(game.toRecord()).toEqual(recordOf(MOVES, { draws: "manual", tileInHand: "X" }));
  });

  test("deals nothing after a discard that ends the record", () => {
    const game = replayKnown(recordOf(MOVES.slice(0, 2)), { move: 1 });
    expect([game.moves.length, game.tileInHand]).toEqual([1, undefined]);
  });

  test("has the next tile where the record has it, and writes down no order", () => {
    const earlier = replayKnown(recordOf(MOVES), { move: 0 });
    expect(earlier.toRecord()).toEqual(recordOf([], { tileInHand: "E" }));
    const inHand = recordOf(MOVES, { tileInHand: "X" });
    expect(replayKnown(inHand).toRecord()).toEqual(inHand);
  });

  test("is replay where the record fixes every tile", () => {
    const { record } = randomRecord(0);
    const lastLeft = { ...record, moves: record.moves.slice(0, -1) };
    const withDeck = replay(record, { move: 9 }).toRecord();
    for (const known of [record, lastLeft, withDeck, recordOf(MOVES, { seed: 0 })]) {
      for (const options of [{}, { move: 2 }]) {
        expect(snapshot(replayKnown(known, options))).toBe(snapshot(replay(known, options)));
      }
    }
  });
});

describe("parseGame's tie", () => {
  const tied = (rules) => JSON.stringify(recordOf([], { finished: true, rules }));

  test("settles a tie, and is kept in the record beside its other rules", () => {
    const { record, game, warnings } = parseGame(tied({ farmers: false }), {
      tie: "starter-loses",
    });
    expect([game.winners, warnings]).toEqual([[1], []]);
    expect(record.rules).toEqual({ farmers: false, tie: "starter-loses" });
  });

  test("replaces a record's own rule with a warning, and only if it is given", () => {
    const text = tied({ tie: "starter-loses" });
    const { game, warnings } = parseGame(text, { tie: "shared" });
    expect([game.winners, warnings]).toMatchObject([[0, 1], [{ code: "tie-replaced" }]]);
    expect(parseGame(text).game.winners).toEqual([1]);
    expect(parseGame(text, { tie: "starter-loses" }).warnings).toEqual([]);
  });

  test("must be a known rule", () => {
    expect(errorOf(() => parseGame(tied(), { tie: "replay" })).field).toBe("tie");
  });
});
