import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { GNUBG_TEXT, gnubgSgf } from "../../../test/analyzed";
import { MAT, ODD_MATCHES } from "../../../test/matches";
import { errorOf } from "../../../test/positions";
import { selfPlayMatch } from "../../../test/self-play";
import { analyzedRecords, xgFile } from "../../../test/write-xg";
import { RTF, sampleRecords } from "../../../test/xg-sample";
import { formatMatch, parseMatch, ratePlayers } from "../../index";

const sgfOf = (match) => formatMatch(match, { format: "sgf" });
const essenceOf = (match) =>
  JSON.parse(
    JSON.stringify(match, (key, value) => (["line", "warnings"].includes(key) ? undefined : value)),
  );
const expectBack = (match) => expect(essenceOf(parseMatch(sgfOf(match)))).toEqual(essenceOf(match));
const withGame = (match, changes) => ({ ...match, games: [{ ...match.games[0], ...changes }] });

test("a match is written in GNU Backgammon's own terms", () => {
  expect(sgfOf(parseMatch(MAT)).split("\n").slice(0, 10)).toEqual([
    "(;FF[4]GM[6]CA[UTF-8]MI[length:3][game:0][ws:0][bs:0]PW[Ann Lee]PB[Bo]EV[Club night]RU[Crawford:CubeLimit=1024]RE[B+2R]",
    ";B[31qtst]",
    ";W[63xrro]",
    ";B[43aelo]",
    ";W[65]",
    ";B[double]",
    ";W[take]",
    ";B[61ekkl])",
    "(;FF[4]GM[6]CA[UTF-8]MI[length:3][game:1][ws:0][bs:2]PW[Ann Lee]PB[Bo]RU[Crawford:CrawfordGame:CubeLimit=1024]RE[W+1R]",
    ";W[42hdfd]",
  ]);
});

test("plays, luck and marks are written where GNU Backgammon looks for them", () => {
  const [, move, double] = sgfOf(parseMatch(GNUBG_TEXT.replace("31 (+0.160)", "31 (-0.35)"))).split(
    "\n",
  );
  expect(move).toContain(
    ";W[31xuut]LU[-0.35]GB[1]A[1][hefe E ver 3 0.552 0.173 0.008 0.119 0.005 0.16 2C 0 1 0 1][xuut E",
  );
  expect(move).toContain("DO[]");
  // The cubeless equity is 2 × 0.5 − 1, plus the gammons won, less those lost.
  expect(double).toContain(
    ";B[double]DA[E ver 3 2C 1 0 1 0.5 0.13 0.005 0.12 0.005 0.010000 0.1 0.5 0.13 0.005 0.12 0.005 0.010000 -0.2]BM[2]",
  );
});

test("in a match the cube is written as chances of the match", () => {
  const written = sgfOf(parseMatch(gnubgSgf({ length: 5, ws: 1, noDouble: 0.45, take: 0.41 })));
  const words = /;B\[double\]DA\[(.*?)\]/.exec(written)[1].split(" ").map(Number);
  expect([words.at(-8), words.at(-1)]).toEqual([0.45, 0.41].map((x) => expect.closeTo(x, 6)));
});

test.each([
  ...ODD_MATCHES,
  ["a text export", GNUBG_TEXT],
  ["one without chances", GNUBG_TEXT.replace(/^ +0\.\d+ 0.*$/gm, "")],
  ["one with a decision left out", GNUBG_TEXT.replace(/Rolled 31.*?(?=Annotation)/s, "")],
  ["a lopsided score", gnubgSgf({ length: 25, ws: 23, noDouble: 0.0021, take: 0.0024 })],
  ["an .xg file", xgFile(sampleRecords(), { comments: [RTF] })],
])("%s comes back the same", (_, file) => {
  expectBack(parseMatch(file));
});

test("a cube decision past the table of match equities comes back", () => {
  const match = parseMatch(GNUBG_TEXT);
  const text = JSON.stringify(match).replace(/"(matchLength|length)":0/g, '"$1":999');
  expectBack(JSON.parse(text));
});

test("of a long list, the best ten plays and the one made are kept, and so is the rating", () => {
  const played = parseMatch(selfPlayMatch(testSeed(3), 1).text);
  const match = parseMatch(xgFile(analyzedRecords(played, new Random(testSeed(4)), 32)));
  const back = parseMatch(sgfOf(match));
  const listsOf = ({ games }) => games[0].actions.map(({ analysis }) => analysis.plays);
  expect(Math.max(...listsOf(match).map(({ length }) => length))).toBeGreaterThan(11);
  expect(listsOf(back)).toEqual(
    listsOf(match).map((plays) => plays.filter((play, rank) => rank < 10 || play.played)),
  );
  expect(ratePlayers(back)).toEqual(ratePlayers(match));
});

test("points that no resignation gives are rounded up for GNU Backgammon, and come back", () => {
  const match = withGame(parseMatch(MAT), { points: 3 });
  expect(sgfOf(match)).toContain("RE[B+4R]");
  expectBack(match);
});

test("a judged resignation comes back", () => {
  const resignation = { player: "top", level: 1, playOn: -0.25, resign: -1 };
  expectBack(withGame(parseMatch(MAT), { resignation }));
});

test("names, tags and comments stay text", () => {
  const awkward = "Åsa [山田] \\ (;B[11]) a:b\\";
  const players = { top: awkward, bottom: "" };
  const comment = `${awkward}\n${awkward}`;
  const match = parseMatch(MAT);
  const [first, ...rest] = match.games[0].actions;
  expectBack({
    ...withGame(match, { players, comment, actions: [{ ...first, comment }, ...rest] }),
    players,
    comment,
    event: awkward,
    tags: { Site: awkward, "Player 1 Elo": awkward, Date: "04/08/2024" },
  });
});

test("a flood of tags is refused", () => {
  expect(errorOf(() => parseMatch(`(;GM[6]TX${"[a:b]".repeat(1001)})`)).code).toBe("too-large");
});

test("an unknown format is refused", () => {
  expect(errorOf(() => formatMatch(parseMatch(MAT), { format: "xg" })).field).toBe("format");
});
