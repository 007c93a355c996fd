import { describe, expect, test } from "vitest";
import { errorOf, recordOf, withSets } from "../../test/helpers";
import { toCloisterSave } from "../../test/other-formats";
import { parseGame, parseRecord } from "..";

const read = (json) => parseGame(JSON.stringify(json));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

/** A save of some moves with some sets, with changes to the parts of its setup. */
function saveOf(moves, sets, changes = {}) {
  const save = toCloisterSave(recordOf(moves, withSets(...sets)));
  for (const [key, part] of Object.entries(changes)) Object.assign(save.setup[key], part);
  return save;
}

const INNS = ["inns-cathedrals"];
const UNFINISHED = ["inns-03 1 0 0 R1", "inns-16 0 1 0 C0"];
const AT_END = "inn-and-cathedral-final-scoring";
const SYMBOLS_OFF = { inn: undefined, cathedral: undefined };

test.each([
  [undefined, [0, 0]],
  ["zero", [0, 0]],
  ["ignore", [2, 2]],
  [" Ignore ", [2, 2]],
])("with the final scoring of inns %s, unfinished ones give %j", (rule, scores) => {
  const { game, warnings } = read(saveOf(UNFINISHED, INNS, { rules: { [AT_END]: rule } }));
  expect([game.projectedScores, warnings]).toEqual([scores, []]);
});

test("a switch for a symbol that no tile has does nothing", () => {
  const elements = { "pig-herd": true, princess: true, inn: true };
  const { game, warnings } = read(saveOf(["E 0 1 2 C2"], ["traders-builders"], { elements }));
  expect([game.scores, warnings]).toEqual([[4, 0], []]);
});

describe("tiles without their rules", () => {
  test("are all in the deck, and score as plain ones", () => {
    const moves = ["inns-04 -1 0 0 R1", "W 1 0 0"];
    const { game, record } = read(saveOf(moves, INNS, { elements: SYMBOLS_OFF }));
    expect([read(saveOf(moves, INNS)).game.scores[0], game.scores[0]]).toEqual([6, 3]);
    expect([record.sets, record.tiles.reduce((sum, { count }) => sum + count, 0)]).toEqual([
      ["base"],
      18,
    ]);
  });

  test("give no goods", () => {
    const elements = { traders: undefined, pig: 0, builder: 0 };
    const parsed = read(
      saveOf(["traders-07 0 1 1 C0", "E 0 2 2"], ["traders-builders"], { elements }),
    );
    expect([parsed.game.projectedScores, parsed.warnings]).toEqual([[6, 0], []]);
  });

  test("are not meant by a rule that is named and false", () => {
    const parsed = read(saveOf(UNFINISHED, INNS, { elements: { inn: false } }));
    expect([parsed.game.projectedScores, codesOf(parsed)]).toEqual([[0, 0], ["false-element"]]);
  });
});

test.each(["big-follower", "pig", "builder", "abbot"])(
  "%s without its tiles is left out while nobody plays it",
  (name) => {
    const parsed = read(saveOf(["E 0 1 2 C2"], [], { elements: { [name]: 1 } }));
    expect([parsed.game.sets, parsed.game.scores, codesOf(parsed)]).toEqual([
      ["base"],
      [4, 0],
      ["unused-figure"],
    ]);
  },
);

test("the start's numbers may be text", () => {
  const start = [{ tile: "BA/RCr", x: "0", y: "0", rotation: "0" }];
  expect(read(saveOf(["E 0 1 2 C2"], [], { start })).game.scores).toEqual([4, 0]);
});

test("a staged game ends at its last tile", () => {
  const staged = (endTurn) => read({ ...saveOf(["U 1 0 0 R1"], []), gameAnnotations: { endTurn } });
  expect([staged(1).game.isOver, staged(1).game.scores]).toEqual([true, [2, 0]]);
  expect(staged(2).game.isOver).toBe(false);
});

test("a save that stops between two turns names no tile to come", () => {
  const record = parseRecord(JSON.stringify(saveOf(["E 0 1 2 C2"], [])));
  expect(record).toEqual(recordOf(["E 0 1 2 C2"], { names: ["P0", "P1"] }));
});

const plain = saveOf([], []);
test.each([
  [
    '"big-follower" but not the tiles of inns-cathedrals',
    saveOf(["U 1 0 0 R1 big"], [], { elements: { "big-follower": 1 } }),
  ],
  ["but not the tiles and rules of", saveOf(["U 1 0 0 R1 big"], INNS, { elements: SYMBOLS_OFF })],
  ['"abbot" but not gardens', saveOf(["B 0 -1 0 M abbot"], [], { elements: { abbot: 1 } })],
  ['and "cathedral" but not "inn"', saveOf([], INNS, { elements: { inn: undefined } })],
  [
    'and "abbot" but not "inn" and "cathedral"',
    saveOf([], [...INNS, "abbot"], { elements: SYMBOLS_OFF }),
  ],
  ['two editions of "basic"', saveOf([], [], { sets: { "basic:2": 1 } })],
  ['no "small-follower"', saveOf([], [], { elements: { "small-follower": 0 } })],
  ["tiny-city-scoring is 3", saveOf([], [], { rules: { "tiny-city-scoring": "3" } })],
  ['final-scoring is "half"', saveOf([], INNS, { rules: { [AT_END]: "half" } })],
  ["played with 1 player,", { ...plain, players: [{ name: "Ann" }] }],
  ["played with 7 players,", { ...plain, players: Array(7).fill({}) }],
  ["a save of JCloisterZone 4.6.0", { appVersion: "4.6.0", setup: { expansions: {} }, slots: [] }],
  ["a save of JCloisterZone 4;", { appVersion: "dev-snapshot", setup: {}, slots: [] }],
  ["a save of JCloisterZone 5.6.1", { ...plain, appVersion: "5.6.1" }],
])("a save is refused with: %s", (message, json) => {
  expect(errorOf(() => read(json)).message).toContain(message);
});

test("a save in XML is named with its version", () => {
  const xml = '<?xml version="1.0"?>\r\n<game app-version="3.4.3" seed="1"><players/></game>';
  expect(errorOf(() => parseGame(xml)).message).toContain("a save of JCloisterZone 3.4.3");
});
