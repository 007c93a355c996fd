import { expect, test } from "vitest";
import { BGBLITZ_CUBE, GNUBG_TEXT, gnubgSgf, XG_CUBE, XG_PLAY } from "../../test/analyzed";
import { errorOf, OPENING, OPENING_BOARD } from "../../test/positions";
import { describeAction, parseAnalysis, parseMatch, toXgid } from "../index";

const CUBE = { noDouble: 0.7, doubleTake: 0.8, doublePass: 1 };
const CHANCES = {
  win: 0.7,
  winGammon: 0.2,
  winBackgammon: 0.01,
  loseGammon: 0.06,
  loseBackgammon: 0.002,
};
const [HEADING, MOVE, DOUBLE, DROP] = GNUBG_TEXT.split(/(?=Move number)/);

test("a paste from XG gives its position, plays, names and comment", () => {
  const { position, ...rest } = parseAnalysis(XG_PLAY);
  expect(toXgid(position)).toBe(`XGID=${OPENING_BOARD}:0:0:1:31:0:0:0:7:10`);
  expect(rest).toMatchObject({
    names: { bottom: "Ann Lee", top: "Bo" },
    comment: "Make the five point.",
    analysis: {
      plays: [
        {
          play: "8/5 6/5",
          equity: 0.16,
          loss: 0,
          level: "XG Roller++",
          chances: { win: 0.552, loseGammon: 0.119 },
        },
        { play: "24/23 13/10", equity: -0.011, loss: 0.17, level: "3-ply" },
      ],
      cube: null,
      error: null,
    },
  });
});

test.each([
  [
    "decimal commas and a true minus",
    XG_PLAY.replace(/(\d)\.(\d\d+[%\s)])/g, "$1,$2").replaceAll("-0", "−0"),
  ],
  ["French", XG_PLAY.replaceAll("eq:", "éq:").replaceAll("Player:", "Joueur:")],
  ["the spaces that a forum leaves", XG_PLAY.replace(/ +/g, " ").replace(/\n+/g, "\n")],
  ["UTF-16 with CRLF", Buffer.from(`\ufeff${XG_PLAY.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["a question above it", `What would you do?\n\n${XG_PLAY}`],
])("it reads the same with %s", (_, paste) => {
  const { analysis, names } = parseAnalysis(XG_PLAY);
  expect(parseAnalysis(paste)).toMatchObject({ analysis, names, comment: "Make the five point." });
});

test.each([
  ["No double", "Double/Take", "Double/Pass"],
  ["No redouble", "Redouble/Take", "Redouble/Pass"],
  ["Nicht Doppeln", "Doppeln/Annehmen", "Doppeln/Ablehnen"],
  ["Pas de redouble", "Redouble/Prend", "Redouble/Passe"],
  ["ノーダブル", "ダブル/テイク", "ダブル/パス"],
])("XG's cube rows are read as %s", (none, take, pass) => {
  const paste = XG_CUBE.replace("No double:", `${none}:`)
    .replace("Double/Take", take)
    .replace("Double/Pass", pass);
  const { analysis, comment } = parseAnalysis(paste);
  expect([analysis, comment]).toEqual([
    { plays: [], cube: CUBE, error: null, cubeError: null, chances: CHANCES, level: "4-ply" },
    undefined,
  ]);
});

test("BGBlitz's equities are taken, and not the match winning chances beside them", () => {
  expect(parseAnalysis(BGBLITZ_CUBE)).toMatchObject({
    names: { top: "Green", bottom: "Red" },
    analysis: { cube: CUBE, chances: CHANCES },
  });
  const rows =
    "  1.   0.510 mwp /   0.160            8/5, 6/5\n  2.   0.499 mwp /  -0.011  (-0.171)  24/23, 13/10";
  expect(parseAnalysis(`${OPENING}\n${rows}`).analysis.plays).toEqual([
    { play: "8/5 6/5", equity: 0.16, loss: 0 },
    { play: "24/23 13/10", equity: -0.011, loss: 0.171 },
  ]);
});

test("a board that is printed turned round keeps each name with its checkers", () => {
  const turned = XG_PLAY.replace(":0:0:1:31", ":0:0:-1:31");
  expect(parseAnalysis(turned).names).toEqual({ top: "Ann Lee", bottom: "Bo" });
});

test("an ID in a comment is not the position", () => {
  const comment = `Compare ${OPENING.replace(":31:", ":42:")} here.`;
  expect(parseAnalysis(XG_PLAY.replace("Make the five point.", comment))).toMatchObject({
    position: { dice: [3, 1] },
    comment,
  });
  expect(parseAnalysis(MOVE.replace("Too quiet.", comment))).toMatchObject({
    position: { dice: [3, 1] },
    comment,
  });
});

test("GNU Backgammon's answer to a double is turned round, and a hint's claim is not believed", () => {
  const cube = { noDouble: 0.1, doubleTake: -0.2, doublePass: 1 };
  expect(parseAnalysis(DROP).analysis).toMatchObject({
    cube,
    error: 1.2,
    chances: { winGammon: 0.13 },
  });
  expect(parseAnalysis(DOUBLE).analysis).toMatchObject({ cube, error: null });
  expect(parseAnalysis(MOVE)).toMatchObject({
    names: { top: "Ann", bottom: "Bo" },
    analysis: { error: 0.05 },
  });
});

test("a bare ID has an empty analysis", () => {
  expect(parseAnalysis(OPENING).analysis).toEqual({
    plays: [],
    cube: null,
    error: null,
    cubeError: null,
  });
});

test.each([
  ["no ID", "1. 3-ply 8/5 6/5 eq:+0.160", "no-position", undefined],
  ["the plays of another roll", XG_PLAY.replace(":31:", ":42:"), "bad-analysis", 12],
  ["a cube row missing", XG_CUBE.replace(/.*Double\/Pass.*/, ""), "bad-analysis", 17],
  ["two positions", XG_PLAY + XG_CUBE, "several-positions", 26],
  [
    "two analyses",
    `${OPENING}\n${"1. 3-ply 8/5 6/5 eq:+0.160\n".repeat(2)}`,
    "several-positions",
    3,
  ],
  [
    "match winning chances for money",
    `${OPENING}\n1. 3-ply 8/5 6/5 MWC: 51.00%`,
    "no-match-equity",
    undefined,
  ],
  ["over 1 MB", OPENING.padEnd(1_000_001), "too-large", undefined],
])("a paste with %s is refused", (_, paste, code, line) => {
  const error = errorOf(() => parseAnalysis(paste));
  expect([error.code, error.line]).toEqual([code, line]);
});

test.each([
  ["text export", GNUBG_TEXT],
  ["SGF", gnubgSgf()],
])("GNU Backgammon's %s keeps its analysis, comments and tags", (_, file) => {
  const match = parseMatch(file);
  expect(match).toMatchObject({
    event: "Club night",
    tags: { Site: "The Crown" },
    warnings: [],
  });
  const [{ actions, winner }] = match.games;
  expect(
    actions.map((action) => [describeAction(action), action.analysis.error, action.comment]),
  ).toEqual([
    ["Top rolls 3-1: 24/20", 0.05, "Too quiet."],
    ["Bottom doubles to 2", 0.3, undefined],
    ["Top drops", 1.2, undefined],
  ]);
  expect([winner, actions[0].analysis.plays[1]]).toMatchObject([
    "bottom",
    { play: "24/20", equity: 0.11, level: "2-ply", played: true },
  ]);
});

test("a date in SGF is read", () => {
  expect(parseMatch(gnubgSgf()).date).toBe("2025-03-04");
});

test.each([
  ["03/14/25", "2025-03-14", undefined],
  ["14/03/2025", "2025-03-14", undefined],
  ["04.03.25", "2025-03-04", undefined],
  ["03/03/25", "2025-03-03", undefined],
  ["03/04/25", undefined, "03/04/25"],
  ["04/08/2024", undefined, "04/08/2024"],
])("a text export's date %s is read only if it reads one way", (written, date, tag) => {
  const match = parseMatch(GNUBG_TEXT.replace("03/04/25", written));
  expect([match.date, match.tags.Date]).toEqual([date, tag]);
});

test("the games of a text export may be joined in any order", () => {
  const second = HEADING.replace("0 games) is: Ann 0, Bo 0", "1 game) is: Ann 0, Bo 1") + MOVE;
  const { games, warnings } = parseMatch(second + GNUBG_TEXT);
  expect([games.map(({ actions }) => actions.length), warnings]).toEqual([[3, 1], []]);
});

// The Kazaross XG2 table gives 2-away against 3-away 0.59947, and 1-away against 3-away 0.75076.
// After the Crawford game, 3-away has 0.32264, and 2-away 0.48803.
test.each([
  ["before the Crawford game", { length: 5, bs: 3, ws: 2 }, 0.75076, 0.5],
  ["for the trailer", { length: 5, bs: 2, ws: 3 }, 0.5, 1 - 0.75076],
  ["after the Crawford game", { length: 5, bs: 2, ws: 4 }, 0.48803, 0],
])("match winning chances become equities %s", (_, score, won, lost) => {
  const file = gnubgSgf({ ...score, noDouble: lost + 0.75 * (won - lost), take: lost });
  const { cube } = parseMatch(file).games[0].actions[1].analysis;
  expect(cube).toEqual({ noDouble: 0.5, doubleTake: -1, doublePass: 1 });
});

test("past the table, and where it cannot be read, an analysis is left out with a warning", () => {
  const codes = (file) => parseMatch(file).warnings.map(({ line, code }) => `${line} ${code}`);
  expect(codes(gnubgSgf({ length: 31 }))).toEqual([
    "1 partial-analysis",
    "3 no-match-equity",
    "4 no-match-equity",
  ]);
  expect(codes(gnubgSgf().replace("0.552", "x"))).toEqual(["1 partial-analysis", "2 bad-analysis"]);
});

test("an equity that overflows is refused at its line", () => {
  expect(() => parseMatch(gnubgSgf().replace("0.11 ", "-1e308 "))).toThrow(/^line 2: .* too large/);
  expect(() => parseMatch(gnubgSgf({ take: 1e308 }))).toThrow(/^line 3: .* too large/);
});

test("a rollout in SGF is read", () => {
  const outputs = (last) => `Output 0.6 0.2 0.01 0.1 0.005 0.3 ${last} StdDev 0 0 0 0 0 0 0`;
  const cube = `DA[X ver 3 Eq Trials 36 NoDouble ${outputs(0.4)} DoubleTake ${outputs(0.3)} SK 0]`;
  const file = `(;GM[6];W[31hefe]${cube}A[0][hefe X ver 3 Score 0.25 0.2 Trials 36 ${outputs(0.25)}])`;
  expect(parseMatch(file).games[0].actions[0].analysis).toMatchObject({
    plays: [{ play: "8/5 6/5", equity: 0.25, level: "Rollout", chances: { win: 0.6 } }],
    cube: { noDouble: 0.4, doubleTake: 0.3 },
  });
});

test.each([
  ["SGF", `(;GM[6];W[31]A${"[]".repeat(150_001)})`],
  ["text", HEADING + "2. 8/4 Eq.: 0.1\n".repeat(150_001)],
])("%s with over 150,000 plays is refused", (_, file) => {
  expect(errorOf(() => parseMatch(file)).code).toBe("too-large");
});

// At 2-away against 2-away, a point won leaves 0.67736 and a point lost 0.32264.
test.each([
  ["58.868%", "0.552 0.173 0.008 - 0.448 0.119 0.005"],
  ["0.58868", "55.2  17.3   0.8 -  44.8  11.9   0.5"],
])("GNU Backgammon may print a match winning chance as %s", (chance, chances) => {
  const id = `XGID=${OPENING_BOARD}:0:0:1:31:0:0:0:2:10`;
  const cube = `2-ply cubeless MWC ${chance}\n1. No double ${chance}\n2. Double, pass 0.9\n3. Double, take ${chance}`;
  const paste = `${id}\n${cube}\n1. Cubeful 2-ply 8/5 6/5 MWC: ${chance}\n${chances}`;
  expect(parseAnalysis(paste).analysis).toMatchObject({
    plays: [{ equity: 0.5, chances: { win: 0.552, loseBackgammon: 0.005 } }],
    cube: { noDouble: 0.5, doubleTake: 0.5, doublePass: 1 },
  });
});
