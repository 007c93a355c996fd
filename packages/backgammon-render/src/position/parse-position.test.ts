import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { XG_PLAY } from "../../test/analyzed";
import {
  errorOf,
  OPENING,
  OPENING_BOARD,
  OPENING_CHECKERS,
  rolledPositions,
} from "../../test/positions";
import { parsePosition, parsePositions, pipCounts, toGnubgId, toXgid } from "../index";

const GNUBG_ID = "4HPwATDgc/ABMA:cIkFAAAAAAAE";
const withFields = (fields) => `XGID=${OPENING_BOARD}:${fields}`;
const withBoard = (board) => `XGID=${board}:0:0:1:31:0:0:0:0:10`;

test("both IDs of the opening give the same plain position", () => {
  const expected = {
    checkers: { top: OPENING_CHECKERS, bottom: OPENING_CHECKERS },
    turn: "bottom",
    dice: [3, 1],
    cube: { value: 1, owner: null },
    offer: null,
    score: { top: 0, bottom: 0 },
    matchLength: 0,
    crawford: false,
    jacoby: false,
    beavers: false,
    cubeLimit: 1024,
  };
  expect(parsePosition(OPENING)).toStrictEqual(expected);
  expect(parsePosition(GNUBG_ID)).toStrictEqual(expected);
  expect(parsePosition(GNUBG_ID.slice(0, 14))).toStrictEqual({ ...expected, dice: null });
  expect(toXgid({ checkers: expected.checkers, dice: [3, 1] })).toBe(OPENING);
});

// The GNU IDs and the pip counts are GNU Backgammon's.
test.each([
  ["dABBBbCB-A--AA----ab-bbb--:0:0:-1:64:1:2:1:3:10", "bXMTBQC2WQAweA:sAFzACAACAAE", 177, 85],
  ["--aB-BD-B----Ba--a-c-BcdbA:5:-1:1:33:0:0:1:0:10", "e8eJABDMnsEAQw:RYkNAAAAAAAA", 79, 149],
  ["a--bBaD-C---bDa-Ac-e---A--:0:0:1:D:8:0:0:0:10", "4HNkQEaY5+AREA:cBEAAAAAQAAE", 180, 147],
])("%s is %s", (xgid, gnubgId, top, bottom) => {
  expect([toGnubgId(xgid), toXgid(gnubgId)]).toEqual([gnubgId, `XGID=${xgid}`]);
  expect(pipCounts(xgid)).toEqual({ top, bottom });
});

test.each([
  "0:0:1:13:0:0:3:0:8",
  "1:1:-1:DD:2:4:0:5:0",
  "2:-1:1:B:0:0:2:0:10",
  "0:0:1:R:0:0:2:0:6",
  "0:0:1:00:7:6:1:7:10",
])("an XGID that ends in %s comes back unchanged, through JSON too", (fields) => {
  expect(toXgid(JSON.parse(JSON.stringify(parsePosition(withFields(fields)))))).toBe(
    withFields(fields),
  );
});

test("a GNU ID loses the order of the dice, beavers and the limit, and keeps a resignation", () => {
  expect(toXgid(toGnubgId(withFields("0:0:1:13:0:0:3:0:8")))).toBe(
    withFields("0:0:1:31:0:0:1:0:10"),
  );
  expect(toXgid(toGnubgId(withFields("0:0:1:B:0:0:2:0:10")))).toBe(
    withFields("0:0:1:D:0:0:0:0:10"),
  );
  const resigning = "4HPwATDgc/ABMA:cEEAAAAAAAAE";
  expect(parsePosition(resigning).resignation).toEqual({ player: "bottom", level: 2 });
  for (const id of [resigning, "4HPwATDgc/ABMA:cAoAAAAAAAAE"])
    expect(toGnubgId(parsePosition(id))).toBe(id);
});

test("the Jacoby bit of a match is ignored, and written as 1", () => {
  expect(toGnubgId("4HPwATDgc/ABMA:cIllAAAAAAAA")).toBe("4HPwATDgc/ABMA:cIllAAAAAAAE");
});

test("any position survives both IDs", () => {
  const survives = fc.property(rolledPositions, (position) => {
    expect(parsePosition(toXgid(position))).toMatchObject(position);
    const dice = position.dice.toSorted().reverse();
    expect(parsePosition(toGnubgId(position))).toMatchObject({ ...position, dice });
  });
  fc.assert(survives, { seed: testSeed(1), numRuns: 300 });
});

test.each([
  OPENING.slice(5),
  ` ${OPENING.replace("XGID", "xgid")}\r\n`,
  `What now? ${OPENING}. I played 8/5.`,
  `[code]${OPENING}[/code]`,
  `XGID: **${OPENING.slice(5)}**`,
  `${OPENING}\n\nX:Player 1   O:Player 2\n +13-14-15-16-17-18------19-20-21-22-23-24-+\nX to play 31`,
  `https://example.org/?id=${encodeURIComponent(OPENING)}&size=2`,
  `https://example.org/board/${GNUBG_ID}`,
  " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                 Match ID   : cIkFAAAAAAAE\n",
  "Match ID: cIkFAAAAAAAE Position ID: 4HPwATDgc/ABMA",
  "4HPwATDgc/ABMA cIkFAAAAAAAE",
  "4HPwATDgc/ABMA\ncIkFAAAAAAAE",
  `Notwithstanding the distinguishing marks (${GNUBG_ID}), I ran.`,
])("the ID is found in %j", (text) => {
  expect(toXgid(parsePosition(text))).toBe(OPENING);
});

test("a Position ID is found among words of its length", () => {
  expect(pipCounts("distinguishing 4HPwATDgc/ABMA congratulating")).toEqual({
    top: 167,
    bottom: 167,
  });
  expect(errorOf(() => parsePosition("a distinguishing mark")).code).toBe("no-position");
});

describe("an impossible position is refused, naming the field", () => {
  test.each([
    [withBoard("-b----F-C---eE---c-e----B-"), "checkers.bottom"],
    [withBoard("ab----E-C---eE---c-e----B-"), "checkers.top"],
    [withBoard("Ab----D-C---eE---c-e----B-"), "checkers"],
    [withBoard("-a----E-C---eE---c-e----Ba"), "checkers"],
    [withBoard("-b----E-C---eE---c-e----B"), "checkers"],
    [withBoard("-b——E-C—-eE—-c-e——B-"), "checkers"],
    [withFields("0:0:1:71:0:0:0:0:10"), "dice"],
    [withFields("0:0:1:30:0:0:0:0:10"), "dice"],
    [withFields("0:2:1:31:0:0:0:0:10"), "cube.owner"],
    [withFields("16:0:1:31:0:0:0:0:10"), "cube.value"],
    [withFields("0:0:0:31:0:0:0:0:10"), "turn"],
    [withFields("0:0:1:31:8:0:0:7:10"), "score.bottom"],
    [withFields("0:0:1:31:0::0:7:10"), "score.top"],
    [withFields("0:0:1:31:0:0:2:7:10"), "crawford"],
    [withFields("0:0:1:31:0:0:0"), "matchLength"],
    ["4HPwATDgc/ABMA:cIkHAAAAAAAE", "dice[0]"],
    ["4HPwATDgc/ABMA:cIkBAAAAAAAE", "dice[1]"],
    ["4HPwATDgc/ABMA:cIkFAAAA", "matchId"],
    ["//8AAAAAAAAAAA", "checkers.top"],
  ])("%s: %s", (id, field) => {
    const error = errorOf(() => parsePosition(id));
    expect(error.field).toBe(field);
    expect(error.message).toContain(field === "matchId" ? "Match ID" : field);
  });

  test.each([
    [{ checkers: { top: { 19: 1 }, bottom: { 6: 1 } } }, "checkers"],
    [{ checkers: { top: {}, bottom: { bar: 1 } } }, "checkers.bottom"],
    [{ checkers: { top: {}, bottom: { 6: 1.5 } } }, "checkers.bottom[6]"],
    [{ checkers: { top: new Map([[6, 1]]), bottom: {} } }, "checkers.top"],
    [{ checkers: { top: {} } }, "checkers.bottom"],
    [{ dice: [7, 1] }, "dice[0]"],
    [{ dice: [1] }, "dice"],
    [{ dice: [3, 1], offer: "double" }, "dice"],
    [{ cube: { value: 3 } }, "cube.value"],
    [{ score: { top: Number.NaN, bottom: 0 } }, "score.top"],
    [{ crawford: true }, "crawford"],
    [{ length: 7 }, "length"],
  ])("%j: %s", (change, field) => {
    expect(errorOf(() => toXgid({ ...parsePosition(OPENING), ...change })).field).toBe(field);
  });
});

test("a list gives each line its position or its error", () => {
  const lines = [
    "# openings",
    OPENING,
    "",
    "nonsense",
    "Position ID: 4HPwATDgc/ABMA",
    "Match ID : cIkFAAAAAAAE",
    withFields("0"),
  ];
  const entries = parsePositions(lines.join("\r\n"));
  expect(
    entries.map(({ line, position, error }) => [line, error?.code ?? toXgid(position)]),
  ).toEqual([
    [2, OPENING],
    [4, "no-position"],
    [5, OPENING],
    [7, "bad-xgid"],
  ]);
  expect(entries[3].error.message).toMatch(/^line 7: /);
});

test("the text around pasted boards is no error", () => {
  const pasted = `${OPENING}\n +13-14-15-16-17-18------19-20-21-22-23-24-+\n | X  O |\nX to play 31\n`;
  expect(parsePositions(pasted + pasted).map(({ line }) => line)).toEqual([1, 5]);
});

test.each([
  withFields("0:0:1:31:0:0:0:0"),
  `https://example.org/?xgid=${encodeURIComponent(OPENING)}`,
  `https://example.org/?next=${encodeURIComponent(`/?id=${encodeURIComponent(OPENING)}`)}`,
  `https://example.org/#${OPENING.replaceAll("-", "%2D")}`,
  "Position-ID: 4HPwATDgc/ABMA    Match-ID: cIkFAAAAAAAE",
  "match_id=cIkFAAAAAAAE&position_id=4HPwATDgc%2FABMA",
  "PositionID 4HPwATDgc/ABMA MatchID cIkFAAAAAAAE",
  "Positions-ID: 4HPwATDgc/ABMA  Spiel-ID: cIkFAAAAAAAE",
  "OGID=11ccccchhhjjjjj:66666888dddddoo:N0N:31:W:R:0:0::",
  "See 11ccccchhhjjjjj:66666888dddddoo:N0N:31:W.",
])("%j is the opening", (text) => {
  expect(toXgid(parsePosition(text))).toBe(OPENING);
});

test.each([
  ["0o:1p:W1O::W:D:4:2:7", "aA----------------------aA:1:-1:-1:D:2:4:0:7:10"],
  ["oq:1:B2N:64:B:R:6:0:7C:12", "-A----------------------a-:2:1:-1:64:0:6:1:7:10"],
  ["o:1:N0N", "-A----------------------a-:0:0:-1:00:0:0:0:0:10"],
])("the OGID %s is %s", (ogid, xgid) => {
  expect(toXgid(ogid)).toBe(`XGID=${xgid}`);
});

test.each([
  ["OGID=p:1:N0N", "checkers.top"],
  ["OGID=o:1:X0N", "cube"],
  ["OGID=o:1:N0N:71", "dice"],
  ["OGID=o:o:N0N", "checkers"],
])("%s is refused for its %s", (ogid, field) => {
  expect(errorOf(() => parsePosition(ogid)).field).toBe(field);
});

test("both IDs of one position, and an ID in XG's comment, are not more positions", () => {
  const both = ` Position-ID: 4HPwATDgc/ABMA    Match-ID: cIkFAAAAAAAE\n ${OPENING}\n`;
  const commented = XG_PLAY.replace("Make the five point.", `Compare ${OPENING}.`);
  expect(
    [both + both, commented + commented].map((text) =>
      parsePositions(text).map(({ line }) => line),
    ),
  ).toEqual([
    [2, 4],
    [1, 23],
  ]);
});

test.each([",", ";", "\t"])(
  "a table parted by %j keeps each row's caption, play and answer",
  (mark) => {
    const rows = [
      ["My quiz"],
      ["Answer", "XGID", "Note", "Caption", "Play"],
      ["Yes", OPENING, "x", '"One, two"', "8/5 6/5"],
      ["", GNUBG_ID, "", "", ""],
      ["", "none", "", OPENING, ""],
      ["", OPENING, "", "a", "8/5", "6/5"],
    ];
    const entries = parsePositions(rows.map((row) => row.join(mark)).join("\n"));
    expect(entries.map(({ position, error, ...rest }) => error?.code ?? rest)).toEqual([
      { line: 3, answer: "Yes", caption: "One, two", play: "8/5 6/5" },
      { line: 4 },
      "no-position",
      "bad-row",
    ]);
  },
);

test("a GNU ID goes before an OGID, and no part of an OGID is taken for one", () => {
  expect(toXgid(`OGID=o:1:N0N or ${GNUBG_ID}`)).toBe(OPENING);
  expect(pipCounts("jjjjjjjjjjjjjjj:666666666666:N0N")).toEqual({ top: 90, bottom: 72 });
});

test("each sheet of a list has its own title and columns", () => {
  const id = "4HPwATDgc/ABMA:cIkFAAAAAAAE";
  const rows = [
    ["Openings"],
    ["ID", "Caption", "Answer"],
    [id, "One?", "Yes"],
    ["More"],
    ["Answer", "GNU ID", "Caption"],
    ["No", id, "Two?"],
    ["Kept by Ann"],
  ];
  expect(parsePositions(rows)).toMatchObject([
    { line: 3, caption: "One?", answer: "Yes" },
    { line: 6, caption: "Two?", answer: "No" },
    { line: 7, error: { reason: expect.stringContaining('"Kept by Ann"') } },
  ]);
});

test.each([
  "Position id is 4HPwATDgc/ABMA, and match id is MAHgAAAAAAAE.",
  "The match ID was MAHgAAAAAAAE, and the position ID was 4HPwATDgc/ABMA.",
  "Try 4HPwATDgc/ABMA together with MAHgAAAAAAAE!",
  "Position ID: 4HPwATDgc/ABMA, which goes with MAHgAAAAAAAE",
])("both halves of a GNU ID are found in %j", (sentence) => {
  expect(toGnubgId(parsePosition(sentence))).toBe("4HPwATDgc/ABMA:MAHgAAAAAAAE");
});
