import { expect, test } from "vitest";
import {
  ALL_BUT_ABBOT,
  errorOf,
  gameAfter,
  randomRecord,
  recordOf,
  snapshot,
} from "../../test/helpers";
import { formatRecord, Game, parseRecord, replay } from "..";

test("the deck for a seed never changes, as saved games rest on it", () => {
  const deckOf = (options) => replay(recordOf([], options)).toRecord().deck;
  expect(deckOf({}).join("")).toBe(
    "QNSFDKPBPUECOVBUBTJRBHUELUUHALDMAEWNOVUWKWRGNVLSVIVUKURDVJEIVHJEXVMVPFW",
  );
  expect(deckOf({ seed: 42 }).join("")).toBe(
    "VSKELKEUKNUUPNMCHBVPVVJWSWDHLQVGUIVUBAFBOVEDLRVWFBRXRENUOUVWAJMTPJIUDEH",
  );
  expect(gameAfter(["H 0 1 0 C2", "U 1 0 0"]).toRecord().deck.join("")).toBe(
    "EGCUPSJWUBITBXBNURBQHLRDOUAEDWAEVPNOUKKLNFMVLSVIVUKURDVJVWVHJEEVMVPFW",
  );
  expect(deckOf({ seed: -7, sets: ALL_BUT_ABBOT }).slice(6, 18).join(" ")).toBe(
    "river-02 river-07 river-06 river-04 river-10 traders-05 M traders-22 inns-16 W K inns-12",
  );
});

test("a record with a seed starts as a new game does, whatever the order of its sets", () => {
  const game = replay(recordOf([], { seed: 8, sets: ALL_BUT_ABBOT.toReversed() }));
  const rules = { riverStartTile: "kept" };
  expect(game.toRecord()).toEqual(new Game({ seed: 8, sets: ALL_BUT_ABBOT, rules }).toRecord());
});

test("an unfinished game resumes with the same draws, rules and names", () => {
  const game = new Game({
    seed: 2,
    names: ["Åsa", "山田", "Bo"],
    sets: ALL_BUT_ABBOT,
    rules: { twoTileCity: 2 },
  });
  for (let turn = 0; turn < 30; turn++) game.play(game.legalMoves().at(-1));
  const resumed = replay(parseRecord(formatRecord(game.toRecord())));
  expect(snapshot(resumed)).toBe(snapshot(game));
  expect([resumed.names, resumed.rules.twoTileCity]).toEqual([["Åsa", "山田", "Bo"], 2]);
});

test("an earlier position has the record's later tiles to come", () => {
  const { record } = randomRecord(0);
  const later = record.moves.slice(20).map(({ tile, discard }) => tile ?? discard);
  expect(replay(record, { move: 20 }).toRecord()).toEqual({
    ...record,
    moves: record.moves.slice(0, 20),
    deck: later,
  });
});

test.each([
  [["U 1 0 0", "U 1 0 0"], "move 2: U does not fit at (1, 0)"],
  [["E 0 1 2", "C", "C"], 'move 3: tile "C" cannot be drawn: none is left'],
  [["U"], "move 1: U cannot be discarded: it fits at"],
  [["inns-01 1 0 0"], "not in the sets"],
  [["U 1 0 0 C0"], 'move 1: spot "C0" is not on the tile'],
])("the moves %j are refused", (moves, message) => {
  const error = errorOf(() => gameAfter(moves));
  expect([error.move, error.message]).toEqual([moves.length, expect.stringContaining(message)]);
});

test("a move after the end is refused", () => {
  const { record } = randomRecord(0);
  const moves = [...record.moves, { discard: "A" }];
  expect(errorOf(() => replay({ ...record, moves })).message).toMatch(/^move 72: the game is over/);
});

test.each([
  [{ version: 2 }, "unknown-version"],
  [{ format: "sgf" }, "not-a-record"],
  [{ players: undefined }, "wrong-type"],
  [{ moves: [null] }, "wrong-type"],
  [{ deck: ["A"] }, "bad-deck"],
  [{ deck: Array(71).fill("A") }, "bad-deck"],
  [{ rule: {} }, "unknown-option"],
])("a record with %j is refused", (change, code) => {
  expect(errorOf(() => replay(recordOf([], change))).code).toBe(code);
});
