import { expect, test } from "vitest";
import { MAT, matWith, SGF } from "../../test/matches";
import { errorOf } from "../../test/positions";
import { selfPlayMatch } from "../../test/self-play";
import {
  applyPlay,
  describeAction,
  parseMatch,
  renderPosition,
  summarizeMatch,
  toGnubgId,
  toXgid,
} from "../index";

const withoutLines = (match) =>
  JSON.stringify(match, (key, value) =>
    ["line", "comment", "luck"].includes(key) ? undefined : value,
  );
const told = ({ actions }) => actions.map((action) => describeAction(action));
const warned = ({ warnings }) => warnings.map(({ line, code }) => `${line} ${code}`);
const OPENINGS = ["31: 8/5 6/5", "42: 8/4 6/4"];

test("a match gives its names, scores, Crawford game, hits and cube", () => {
  const match = parseMatch(MAT);
  expect(match).toMatchObject({
    players: { top: "Ann Lee", bottom: "Bo" },
    length: 3,
    warnings: [],
  });
  expect(match.games).toMatchObject([
    { score: { top: 0, bottom: 0 }, crawford: false, winner: "bottom", points: 2 },
    { score: { top: 0, bottom: 2 }, crawford: true, winner: "top", points: 1 },
    { score: { top: 1, bottom: 2 }, crawford: false, winner: "top", points: 1 },
  ]);
  // The IDs are GNU Backgammon's.
  expect(
    match.games[0].actions.map((action) => [describeAction(action), toGnubgId(action.position)]),
  ).toEqual([
    ["Bottom rolls 3-1: 8/5 6/5", "4HPwATDgc/ABMA:cIllAAAAAAAE"],
    ["Top rolls 6-3: 24/15", "sGfwATDgc/ABMA:MAFvAAAAAAAE"],
    ["Bottom rolls 4-3: 24/20 13/10*", "4HPwCSCwZ/ABMA:cAluAAAAAAAE"],
    ["Top rolls 6-5 and cannot move", "sGfiASHgc/ABUA:MAF3AAAAAAAE"],
    ["Bottom doubles to 2", "4HPwAVCwZ+IBIQ:cAlgAAAAAAAE"],
    ["Top takes", "4HPwAVCwZ+IBIQ:cBFgAAAAAAAE"],
    ["Bottom rolls 6-1: 20/13", "4HPwAVCwZ+IBIQ:QQlnAAAAAAAE"],
  ]);
  expect(summarizeMatch(structuredClone(match))).toEqual({
    title: "Ann Lee v Bo, 3-point match",
    result: "Level at 2-2; the match is unfinished",
    score: { top: 2, bottom: 2 },
    winner: null,
    games: ["Bo wins 2 points", "Ann Lee wins 1 point", "Ann Lee wins 1 point"],
  });
});

test.each([
  ["SGF", SGF],
  ["UTF-16 with CRLF", Buffer.from(`\ufeff${MAT.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["no indent", MAT.replace(/^ +(?=\d|G|A)/gm, "")],
  [
    "other letter case",
    MAT.replace(/Game|Doubles|Takes|Drops|Wins|point/g, (word) => word.toUpperCase()),
  ],
  ["tabs", MAT.replace(/ {10,}/g, (spaces) => "\t".repeat(Math.ceil(spaces.length / 8)))],
])("the same match is read from %s", (_, input) => {
  expect(withoutLines(parseMatch(input))).toBe(withoutLines(parseMatch(MAT)));
});

test("where a forum has lost the columns, the moves are read and a doubtful result warns", () => {
  const match = parseMatch(MAT.replace(/ +/g, " "));
  expect(match.games.map(told)).toEqual(parseMatch(MAT).games.map(told));
  expect(warned(match)).toEqual(["13 wrong-score"]);
});

test("a long match replays to the positions that it was played through", () => {
  const { text, positions } = selfPlayMatch(4, 5);
  const match = parseMatch(text);
  const moves = match.games.flatMap(({ actions }) => actions).filter(({ type }) => type === "move");
  expect(moves.map(({ position }) => ({ ...position, crawford: false }))).toEqual(positions);
  expect([match.warnings, summarizeMatch(match).result]).toEqual([
    [],
    expect.stringMatching(/wins 5-/),
  ]);
});

test.each([
  ["  : 0        Bo : 0", "", "Bo"],
  ["Ann: 0       : 0", "Ann", ""],
  ["Åsa 山田 : 0   <b>2: x</b> : 0", "Åsa 山田", "<b>2: x</b>"],
  ["#1 Wins : 0   Game 2 : 0", "#1 Wins", "Game 2"],
])("the names of %j are read", (players, top, bottom) => {
  expect(parseMatch(matWith([OPENINGS], { players })).players).toEqual({ top, bottom });
});

test.each([
  [[["31: 8/5 6/5", "Losses 3 point"], "      Wins 3 point and the match"], "top", 3],
  [[OPENINGS, "  1)  Losses 1 point              Wins 1 point"], "bottom", 1],
  [[["31: 8/5 6/5", "Resigns"], [""], ["Wins 2 point"]], "top", 2],
  [[OPENINGS, ["Resigned Game"]], "bottom", 1],
  [[OPENINGS, ["Resigned Match"]], "bottom", 7],
  [[OPENINGS, ["Doubles => 2", "Drops"]], "top", 1],
  [[OPENINGS, " Game 2", " Ann : 0    Bo : 2"], "bottom", 2],
  [[OPENINGS], null, 0],
  [[], null, 0],
])("the result of %j is %s, %i", (rows, winner, points) => {
  const match = parseMatch(matWith(rows));
  expect([match.games[0], match.warnings]).toMatchObject([{ winner, points }, []]);
});

test.each(["65: ???", "65: ????", "65:"])("%j before the result is a roll not played", (roll) => {
  const match = parseMatch(matWith([OPENINGS, [roll, "Wins 1 point"]]));
  expect([told(match.games[0]).at(-1), match.warnings]).toEqual(["Top rolls 6-5, not played", []]);
});

test("a win that is too large is a warning, and wins the match", () => {
  const match = parseMatch(matWith([OPENINGS, ["Wins 4016 point"]]));
  expect([warned(match), summarizeMatch(match).result]).toEqual([
    ["6 too-many-points"],
    "Ann wins 7-0",
  ]);
});

test.each([
  [4, "Ann : 0    Bo : 0", ["6 too-many-points"]],
  [7, "Ann : 0    Bo : 0", []],
  [4, "Ann : 3    Bo : 0", []],
])(
  "%i points on a cube of 1 at %j are in doubt unless they end the match",
  (points, players, warnings) => {
    const match = parseMatch(matWith([OPENINGS, [`Wins ${points} point`]], { players }));
    expect(warned(match)).toEqual(warnings);
  },
);

test("a money session that heads each game with 0-0 is added up", () => {
  const rows = [OPENINGS, ["Wins 1 point"], " Game 2", " Ann : 0    Bo : 0", OPENINGS];
  const match = parseMatch(matWith([...rows, ["", "Wins 3 points"]], { length: 0 }));
  expect([summarizeMatch(match).result, match.warnings]).toEqual(["Bo wins 3-1", []]);
});

const NACKGAMMON_MARK =
  "12: Illegal play (1;0;1;0;1;Ann;Bo;0;0;0;1;0;0;-2;-2;0;0;0;4;0;3;0;0;0;-4;4;0;0;0;-3;0;-4;0;0;0;2;2;0;6;1;)";

test.each([
  [[["", NACKGAMMON_MARK], ["61: 13/7 8/7"]], "Top"],
  [[[NACKGAMMON_MARK, "61: 13/7 8/7"]], "Bottom"],
])("an illegal play that only sets up Nackgammon is no roll", (rows, first) => {
  const { games, warnings } = parseMatch(matWith(rows));
  const start = { 24: 2, 23: 2, 13: 4, 8: 3, 6: 4 };
  expect([told(games[0]), warnings]).toEqual([[`${first} rolls 6-1: 13/7 8/7`], []]);
  expect(games[0].actions[0].position.checkers).toEqual({ top: start, bottom: start });
});

test("an illegal play is a warning, stands as far as it can, and can be drawn", () => {
  const match = parseMatch(matWith([["31: 24/19 9/8 13/7", "61: 24/18 13/7"], ["21: bar/22"]]));
  expect(warned(match)).toEqual(["5 illegal-play", "5 illegal-play"]);
  expect(told(match.games[0])).toEqual([
    "Top rolls 3-1: 13/7 (illegal)",
    "Bottom rolls 6-1: 24/18* 13/7 (illegal)",
    "Top rolls 2-1: bar/22",
  ]);
  const { position, play } = match.games[0].actions[0];
  expect(renderPosition(position, { play })).toContain("Arrows show 13/7.");
});

test("after an illegal play with a board, the game goes on from that board", () => {
  const board = "-2;0;0;0;0;5;0;3;0;0;0;-4;5;0;0;0;-3;0;-5;0;0;0;-1;2";
  const row = `  1) 55: Illegal play (7;0;1;0;0;Bo;Ann;0;0;0;1;0;0;${board};0;4;2;) 42: 8/4 6/4`;
  const match = parseMatch(matWith([row]));
  expect(warned(match)).toEqual(["5 illegal-play"]);
  expect(told(match.games[0])).toEqual([
    "Top rolls 5-5: 13/2 (illegal)",
    "Bottom rolls 4-2: 8/4 6/4",
  ]);
  expect(match.games[0].actions[1].position.checkers.top).toEqual({
    24: 2,
    13: 4,
    8: 3,
    6: 5,
    2: 1,
  });
});

test.each([
  [[["31: 8/5 6/5", "77: 8/1"]], "5 bad-dice"],
  [[["31: 8/5 6/x"]], "5 bad-play"],
  [[OPENINGS, "what a blunder"], "6 unread-text"],
  [[OPENINGS, ["", "21: 13/10"]], "6 out-of-turn"],
  [[OPENINGS, ["Doubles => 2", "Drops"], ["", "Wins 1 point"]], "7 wrong-winner"],
  [[OPENINGS, ["Takes"]], "6 no-double"],
  [[OPENINGS, ["Doubles => 4", "Takes"]], "6 wrong-cube"],
  [[OPENINGS, ["Doubles => 2"], ["21: 13/10"]], "7 unanswered-double"],
  [[OPENINGS, ["Doubles => 2", "Takes"], ["Doubles => 4", "Takes"]], "7 illegal-double"],
  [[OPENINGS, ["Wins 1 point"], " Game 2", " Ann : 2    Bo : 0"], "7 wrong-score"],
])("%j warns: %s", (rows, warning) => {
  expect(warned(parseMatch(matWith(rows)))).toEqual([warning]);
});

test.each([
  [{ length: 7, players: "A : 6   B : 0" }, { crawford: true }],
  [{ length: 7, players: "A : 6   B : 0", head: '; [Crawford "Off"]' }, { crawford: false }],
  [{ length: 1 }, { crawford: false }],
  [{ length: 0, head: '; [Jacoby "On"]' }, { jacoby: true }],
  [{ length: 7, head: '; [Jacoby "On"]' }, { jacoby: false }],
  [{ head: '; [Variation "NackGammon"]' }, { checkers: { top: { 23: 2, 13: 4 } } }],
])("the rules of %j", (header, position) => {
  expect(parseMatch(matWith([OPENINGS], header)).games[0].actions[0].position).toMatchObject(
    position,
  );
});

test.each([
  matWith([OPENINGS, ["Doubles => 2", "Beavers => 4"], ["21: 13/10"]], { length: 0 }),
  "(;GM[6];W[31hefe];B[42qusu];W[double];B[double];W[take];W[21mkkj])",
])("the beaverer owns the cube, at four times its value", (text) => {
  const [game] = parseMatch(text).games;
  expect(told(game).slice(2)).toEqual([
    "Top doubles to 2",
    "Bottom beavers to 4",
    "Top rolls 2-1: 13/10",
  ]);
  expect(game.finalPosition.cube).toEqual({ value: 4, owner: "bottom" });
});

test("an SGF set-up places checkers, the cube and the turn", () => {
  const [game] = parseMatch(
    "(;FF[4]GM[6];AE[a:y]AW[a][a][y]AB[x][s];PL[B];CV[2];CP[b];DI[62])",
  ).games;
  expect(toXgid(game.finalPosition)).toBe("XGID=aA----A-----------------b-:1:1:1:62:0:0:0:0:10");
});

test.each([
  ["", "bad-match"],
  ["7 point match", "bad-match"],
  [MAT + MAT, "bad-match"],
  ["(;FF[4]GM[1];B[aa])", "bad-match"],
  [matWith([], { head: '; [Variation "Hypergammon (3)"]' }), "unknown-variation"],
  [" ".repeat(2_000_001), "too-large"],
  [`(;GM[6]${";".repeat(100_000)})`, "too-large"],
  [matWith(Array(100_001).fill("x")), "too-large"],
  [42, "wrong-type"],
])("what is no match is refused (%#)", (input, code) => {
  expect(errorOf(() => parseMatch(input)).code).toBe(code);
});

test.each([
  ["Losses 1 point                                   Wins 1 point and the match", "bottom"],
  ["Wins 1 point                                     Losses 1 point", "top"],
])("a last row that is glued to the one before keeps both: %s", (last, winner) => {
  const match = parseMatch(matWith([OPENINGS, `  2) 21: 13/11 6/5                   2)  ${last}`]));
  expect([told(match.games[0]).at(-1), match.games[0].winner, match.warnings]).toEqual([
    "Top rolls 2-1: 13/11 6/5",
    winner,
    [],
  ]);
});

test.each([
  ["/0", { value: 1, owner: null }],
  ["/-1", { value: 2, owner: "top" }],
  ["/2", { value: 4, owner: "bottom" }],
])("a game starts from a set position, with the cube %s", (suffix, cube) => {
  const match = parseMatch(
    matWith([`; Set Pos=-b---BD-B---eE---c-e----B-${suffix}`, ["62: 24/18 13/11"]]),
  );
  const { position } = match.games[0].actions[0];
  // GNU Backgammon reads the same file so.
  expect([toGnubgId(position).slice(0, 14), position.cube, match.warnings]).toEqual([
    "4HPwATCwZ/ABMA",
    cube,
    [],
  ]);
});

test.each([
  ["Wins 7 point and the match", 7, "Ann wins the match", "Ann wins 7-0"],
  ["Wins 4016 point", 7, "Ann wins the match", "Ann wins 7-0"],
  ["Wins 4016 point", 0, "Ann wins the game", "Ann wins the session"],
  ["Wins 3 point", 0, "Ann wins 3 points", "Ann wins 3-0"],
])(
  "%j in a match to %i is told with no points that the cube cannot give",
  (row, length, game, result) => {
    const match = parseMatch(matWith([OPENINGS, [row]], { length }));
    expect(match.games[0].points).toBe(Number(/\d+/.exec(row)));
    expect(summarizeMatch(match)).toMatchObject({ games: [game], result });
  },
);

test("Backgammon Galaxy's 16-point match of one game is a single game", () => {
  const summary = (head) =>
    summarizeMatch(parseMatch(matWith([OPENINGS, ["Wins 1 point"]], { length: 16, head })));
  expect(summary('; [Site "BackgammonGalaxy"]')).toMatchObject({
    title: "Ann v Bo, single game",
    result: "Ann wins 1 point",
    winner: "top",
  });
  expect(summary("").result).toMatch(/unfinished/);
});

test.each([
  [[["31: 8/5 6/5 0/0", "42: 0/0 8/4 6/4"]], ""],
  [[OPENINGS, ["00: ????", "Wins 1 point"]], ""],
  [[OPENINGS], "+------+\n| Some Open 1993 |\n+------+"],
])("%j under %j is read without a warning", (rows, head) => {
  const match = parseMatch(matWith(rows, { head }));
  expect([told(match.games[0]), match.warnings]).toEqual([
    ["Top rolls 3-1: 8/5 6/5", "Bottom rolls 4-2: 8/4 6/4"],
    [],
  ]);
});

test("nobody is on roll once a game is over", () => {
  const ends = [...parseMatch(MAT).games, ...parseMatch(selfPlayMatch(4, 1).text).games].map(
    ({ finalPosition }) => finalPosition,
  );
  expect(ends.map(({ state }) => state)).toEqual(["resigned", "resigned", "dropped", "over"]);
  for (const end of ends) expect(renderPosition(end)).not.toMatch(/on roll|to play/i);
  expect(renderPosition(parseMatch(matWith([OPENINGS])).games[0].finalPosition)).toMatch(/On roll/);
});

test("a date that is no day stays a tag", () => {
  const match = parseMatch(
    matWith([], { head: '; [EventDate "2023.02.30"]\n; [Round ""]\n; [__proto__ "x"]' }),
  );
  expect([match.date, Object.keys(match.tags)]).toEqual([undefined, ["EventDate", "__proto__"]]);
});

test.each(["bar/22 pass", "Pass, bar/22", "bar/22 Pass Pass", "bar/22 cannot move"])(
  "in %j only one die is played, in a file or alone",
  (play) => {
    const board = "; Set Pos=----------------b--b---b-A/0";
    const { games, warnings } = parseMatch(matWith([board, [`63: ${play}`, "21: 6/4 6/5"]]));
    const [first, second] = games[0].actions;
    expect([first.play, second.player, warnings]).toEqual(["bar/22", "bottom", []]);
    expect(applyPlay(first.position, play).checkers.top).toEqual({ 22: 1 });
  },
);
