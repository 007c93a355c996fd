import { expect, test } from "vitest";
import { errorOf } from "../../../test/positions";
import { cubeRecord, gameRecord, matchRecord, moveRecord, xgFile } from "../../../test/write-xg";
import { FIRST, firstMove, RTF, sampleRecords } from "../../../test/xg-sample";
import { describeAction, parseAnalysis, parseMatch, toXgid } from "../../index";

const sample = (options = {}) => xgFile(sampleRecords(), { comments: [RTF], ...options });
const gameOf = (...records) => parseMatch(xgFile([matchRecord(), gameRecord(), ...records]));

test("an .xg file gives its match, with a record's number for a line", () => {
  const { games, ...match } = parseMatch(sample());
  expect(match).toEqual({
    players: { top: "Åsa", bottom: "山田" },
    length: 7,
    event: "Club night",
    date: "2024-10-24",
    tags: { Site: "The Crown" },
    warnings: [],
  });
  expect(games).toMatchObject([{ winner: "top", points: 1 }]);
  expect(
    games[0].actions.map((action) => [action.line, describeAction(action), action.comment]),
  ).toEqual([
    [4, "Top rolls 6-3: 24/15", "Très bien"],
    [6, "Bottom rolls 4-3: 24/20 13/10*", undefined],
    [7, "Top doubles to 2", undefined],
    [7, "Bottom drops", undefined],
  ]);
});

test("the first play is the best, even where a shallower one has more equity", () => {
  const chances = {
    win: 0.55,
    winGammon: 0.17,
    winBackgammon: 0.02,
    loseGammon: 0.12,
    loseBackgammon: 0.01,
  };
  expect(parseMatch(sample()).games[0].actions[0].analysis).toStrictEqual({
    plays: [
      { play: "24/18 13/10", equity: 0.01, loss: 0, chances, level: "XG Roller+" },
      { play: "24/15", equity: -0.02, loss: 0.03, chances, level: "3-ply", played: true },
      { play: "13/4", equity: 0.015, loss: 0, chances, level: "3-ply" },
    ],
    cube: null,
    error: 0.03,
    cubeError: null,
  });
});

test("a roll carries the cube decision before it, and an answer the doubler's equities", () => {
  const [, roll, double, drop] = parseMatch(sample()).games[0].actions.map(
    ({ analysis }) => analysis,
  );
  expect(roll).toMatchObject({
    cube: { noDouble: 0.7, doubleTake: 0.8, doublePass: 1 },
    cubeError: 0.1,
    error: 0,
    level: "4-ply",
    chances: { win: 0.7 },
  });
  expect([double.error, drop.error, drop.cube.doubleTake, drop.cubeError]).toEqual([
    0.25,
    0.9,
    0.1,
    null,
  ]);
});

test("the file may be an ArrayBuffer or part of one, and its members need not be packed", () => {
  const padded = new Uint8Array([7, ...sample({ isPacked: false })]);
  for (const input of [padded.subarray(1), padded.slice(1).buffer]) {
    expect(parseMatch(input)).toEqual(parseMatch(sample()));
  }
});

test("an old file has its names in Western text, and a money session its rules", () => {
  const header = matchRecord({ i552: 20, s9: "Zoë", s50: "Bo", i92: 99_999, b101: [1, 1] });
  const match = parseMatch(xgFile([header, gameRecord(), firstMove()]));
  expect(match).toMatchObject({ players: { top: "Zoë", bottom: "Bo" }, length: 0 });
  expect(match.games[0].finalPosition).toMatchObject({ jacoby: true, beavers: true });
});

test("a beaver and a raccoon follow from a cube record", () => {
  const { actions } = gameOf(cubeRecord({ ...FIRST, dice: null }, { i16: [1, 2, 2] })).games[0];
  expect(actions.map((action) => describeAction(action))).toEqual([
    "Top doubles to 2",
    "Bottom beavers to 4",
    "Top raccoons to 8",
  ]);
});

test("the boards are believed where the steps do not lead to them", () => {
  const match = gameOf(firstMove({ i68: [23, 22, -1], b1024: [0, 0, 0, 0, 0, 0, 0, 0] }));
  expect(match.games[0].finalPosition.checkers.top).toEqual({ 24: 1, 15: 1, 13: 5, 8: 3, 6: 5 });
  expect(match.games[0].actions[0].analysis.plays[2].play).toBe("13/4");
});

test("a roll before resigning is not played, and an unanalysed one has no analysis", () => {
  const [action] = gameOf(moveRecord(FIRST, undefined, [])).games[0].actions;
  expect([action.status, "analysis" in action]).toEqual(["unplayed", false]);
});

test.each([
  [String.raw`{\rtf1 One\par Two \b bold\b0  and \{x\}}`, "One\nTwo bold and {x}"],
  [`{\\rtf1 split\x01\x02 line\\par\x01\x02}`, "split line"],
  [String.raw`{\rtf1\uc1 \u8594? \u-10179?\u-8704? \emdash \'93q\'94}`, "→ 😀 —“q”"],
  [
    String.raw`{\rtf1{\fonttbl{\f1\fcharset128 M;}{\f2\fcharset204 A;}}\f1\'8e\'52\f2\'c6\'f3\'ea}`,
    "山Жук",
  ],
  ["plain\x01\x02text\x1b", "plain\ntext"],
])("the comment %j reads %j", (comment, text) => {
  expect(parseMatch(sample({ comments: [comment] })).games[0].actions[0].comment).toBe(text);
});

test("an .xgp file gives its last record's position", () => {
  const [header, game, , , cube, move] = sampleRecords();
  const rolled = parseAnalysis(xgFile([header, game, cube, move]));
  expect(toXgid(rolled.position)).toBe("XGID=-a----E-C-a-eE---c-e----B-:0:0:1:43:0:0:0:7:10");
  expect(rolled).toMatchObject({ names: { top: "Åsa" }, analysis: { error: 0, cubeError: 0.1 } });
  const waiting = parseAnalysis(xgFile([header, game, cube]));
  expect(waiting).toMatchObject({
    position: { dice: null },
    analysis: { plays: [], cube: { noDouble: 0.7 }, error: null },
  });
  expect(errorOf(() => parseAnalysis(sample())).code).toBe("whole-match");
});

test("a file that is cut anywhere, or has a byte changed, says that it is damaged", () => {
  const file = sample();
  for (let at = 8232; at < file.length - 16; at += 7) {
    const changed = Buffer.from(file);
    changed[at] ^= 0x10;
    // The trailer's version is not read.
    const isUnread = at >= file.length - 28 && at < file.length - 24;
    for (const input of isUnread ? [file.subarray(0, at)] : [file.subarray(0, at), changed]) {
      expect(errorOf(() => parseMatch(input)).message).toMatch(/cut short or damaged/);
    }
  }
});

test.each([
  ["no more than its first bytes", () => Buffer.from("RGMH"), "bad-xg"],
  ["read as text", () => sample().toString("latin1"), "bad-xg"],
  ["no game", () => xgFile([matchRecord()]), "bad-xg"],
  ["a die of 7", () => xgFile([matchRecord(), gameRecord(), firstMove({ i104: 7 })]), "bad-xg"],
  [
    "an error that is no number",
    () => xgFile([matchRecord(), gameRecord(), firstMove({ d2312: Number.NaN })]),
    "bad-xg",
  ],
  [
    "more data than it states",
    () => xgFile([matchRecord(), Buffer.alloc(2_560_000)], { size: 2560 }),
    "bad-xg",
  ],
  ["a stated size of 2 GB", () => sample({ size: 2e9 }), "too-large"],
  ["over 20 MB", () => Buffer.concat([sample(), Buffer.alloc(20e6)]), "too-large"],
  ["Hypergammon", () => xgFile([matchRecord({ i96: 2 }), gameRecord()]), "unknown-variation"],
])("a file with %s is refused", (_, file, code) => {
  expect(errorOf(() => parseMatch(file())).code).toBe(code);
});

test("a roll has its luck, unless it was not analysed", () => {
  const luckOf = (d2320) =>
    parseMatch(xgFile([matchRecord(), gameRecord(), firstMove({ d2320 })])).games[0].actions[0]
      .luck;
  expect([-0.125, -1000].map(luckOf)).toEqual([-0.125, undefined]);
});

test("automatic doubles raise the cube of a money game, in the files that record them", () => {
  const [, , ...rest] = sampleRecords();
  const fileOf = (header, records = rest) =>
    xgFile([matchRecord(header), gameRecord(undefined, { i64: 2 }), ...records]);
  const cubesOf = (header) =>
    parseMatch(fileOf(header)).games[0].actions.map(({ position }) => position.cube.value);
  expect(cubesOf({ i92: 99999 })).toEqual([4, 4, 4, 4]);
  expect(cubesOf({ i92: 99999, i552: 25 })).toEqual([1, 1, 1, 1]);
  expect(parseAnalysis(fileOf({ i92: 99999 }, rest.slice(0, 2))).position.cube).toEqual({
    value: 4,
    owner: null,
  });
});

test("comments have a limit of their own, and one that many actions share counts for each", () => {
  const refusal = (moves, comment) => {
    const records = [matchRecord(), gameRecord(), ...Array(moves).fill(firstMove())];
    return errorOf(() => parseMatch(xgFile(records, { comments: [comment] })));
  };
  for (const { code, message } of [refusal(1, "a".repeat(2.1e6)), refusal(201, "a".repeat(1e4))]) {
    expect([code, /2 MB/.test(message), /comments/.test(message)]).toEqual([
      "too-large",
      true,
      true,
    ]);
  }
});
