import { describe, expect, test } from "vitest";
import { drawBook, makeGame, word } from "../../../test/books";
import { quickReview } from "../../../test/reviews";
import { formatShotLog, parseResultsBook, parseShotLog, Scout, toLineScore } from "../../index";

async function read(pages, options?) {
  const games = [];
  for await (const game of parseResultsBook(pages, options)) games.push(game);
  return games;
}

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const numbered = (pages) => pages.map((page, at) => ({ ...page, number: at + 1 }));
const doubtsOf = ({ ends }) =>
  ends.flatMap((end) =>
    end.shots.filter((shot) => shot.isDoubtful).map(({ number }) => [end.number, number]),
  );

/** Ends with these points, each cut short to its first stone so that it is quick to draw. */
function scored(...points) {
  const [end] = makeGame({ ends: 1 }).ends;
  const ends = points.map((own, at) => ({
    ...end,
    number: at + 1,
    points: own,
    shots: end.shots.slice(0, 1),
  }));
  return { format: "team", ends };
}

function expectSame(game, made, within = 0.025) {
  const expectStones = (found, drawn) => {
    expect(found.filter(Boolean)).toHaveLength(drawn.length);
    for (const { x, y, team } of drawn) {
      const gaps = found.map((own) => (own?.team === team ? Math.hypot(own.x - x, own.y - y) : 9));
      expect(Math.min(...gaps)).toBeLessThan(within);
    }
  };
  expect(game).toMatchObject({ names: { red: "ASH", yellow: "BIR" }, format: made.format });
  expect([game.ends.length, doubtsOf(game)]).toEqual([made.ends.length, []]);
  for (const [at, { shots, placed, ...end }] of made.ends.entries()) {
    const own = game.ends[at];
    expect(own).toMatchObject({ ...end, shots: { length: shots.length } });
    expectStones(own.placed, placed);
    for (const [index, { stones, ...shot }] of shots.entries()) {
      const { stones: found, ...facts } = own.shots[index];
      expect(facts).toEqual(shot);
      expectStones(found, stones);
    }
  }
}

describe("a game comes back as it was drawn", () => {
  test.each([
    ["with arrows and per cent", {}],
    ["in the older layout, with a black cross", { isOld: true, colors: { cross: 0 } }],
    ["the other way up, and a pixel larger", { upright: 1, extra: 1 }],
    [
      "with yellow first, and each score before its name",
      { isYellowFirst: true, isScoreFirst: true },
    ],
    ["on rings of the stones' own colours", { colors: { outer: 0xff0000, inner: 0xffff00 } }],
    [
      "on navy and green, with amber stones",
      { colors: { outer: 0x000070, inner: 0x00a000, yellow: 0xffc832 } },
    ],
    ["with blue stones for red", { colors: { red: 0x0040ff } }],
    ["larger", { width: 450 }],
    ["smaller", { width: 240 }],
    ["with noise in its colours", { noise: 18 }],
    ["as negatives", { isNegative: true }],
  ])("%s", async (name, style) => {
    const made = makeGame({ seed: name.length });
    const games = await read(drawBook(made, style));
    expect(games).toHaveLength(1);
    expectSame(games[0], made);
    expect(games[0]).toMatchObject({
      date: "2030-05-08",
      event: "Northern Cup Women",
      title: expect.stringMatching(/Ashland.*, Session 3, 2030-05-08 21:00$/),
    });
    expect(codesOf(games[0]).includes("turns-assumed")).toBe("isOld" in style);
  });

  test("in doubles, with its placed stones and its power play", async () => {
    const made = makeGame({ format: "doubles", ends: 3 });
    const [game] = await read(drawBook(made));
    expectSame(game, made);
    expect([toLineScore(game).powerPlayEnds, game.warnings, game.rules]).toEqual([
      [2],
      [],
      undefined,
    ]);
  });
});

test.each([
  ["SAT 2 APR 2016", { guardStones: 4, noTick: false }],
  ["SUN 1 JUL 2018", { guardStones: 5, noTick: false }],
  ["FRI 1 JUL 2022", { guardStones: 5, noTick: true }],
])("the guard rules of %s reach the review", async (date, rules) => {
  const [game] = await read(drawBook(scored([1, 0]), { date }));
  expect(quickReview(game).guardRules).toEqual(rules);
});

test("a stone that a diagram lacks, and a count that is not the official one, are marked", async () => {
  const made = makeGame();
  const [shot, last] = [made.ends[0].shots[6], made.ends[1]];
  shot.hidden = [shot.stones.at(-1)];
  last.points = last.points[0] ? [0, 1] : [1, 0];
  const [game] = await read(drawBook(made));
  expect(doubtsOf(game)).toEqual(
    expect.arrayContaining([
      [1, 7],
      [2, 16],
    ]),
  );
  expect(codesOf(game)).toEqual(expect.arrayContaining(["stones-miscounted", "diagram-disagrees"]));
  expect(game.ends[1].points).toEqual(last.points);
});

test("the stone that a diagram marks is the one that was thrown", async () => {
  const red = (x, y) => ({ x, y, team: "red" });
  const made = makeGame({ ends: 1 });
  // Red's guard is raised to the button, and the thrown stone stops in its place.
  const guard = red(0, -3);
  const positions = [[guard], [guard], [red(0, 0), red(0, -3.02)]];
  made.ends[0].shots = positions.map((stones, at) => ({ ...made.ends[0].shots[at], stones }));
  const [game] = await read(drawBook(made));
  expect(game.ends[0].shots[2].stones).toMatchObject([
    { y: expect.closeTo(0, 1) },
    null,
    { y: expect.closeTo(-3, 1) },
  ]);
});

test.each([
  ["no statistics", "-", {}],
  ["Hit & Roll", "In 3", { task: "Hit and Roll", turn: "cw", grade: 75 }],
  ["Take-Out", "4", { task: "Take-out", grade: 100 }],
  ["Double Take Out", "Out0", { task: "Double Take-out", turn: "ccw", grade: 0 }],
  ["", "13", {}],
])("the call %j with %j", async (task, result, expected) => {
  const [page] = drawBook(scored([1, 0]));
  page.words.splice(-2, 2, word(task, 36, 337), word(result, 98, 337));
  const [game] = await read([page]);
  const [shot] = game.ends[0].shots;
  expect({ task: shot.task, turn: shot.turn, grade: shot.grade }).toEqual(expected);
});

test("the event's own dates are not taken for the game's", async () => {
  const [page] = drawBook(scored([1, 0]), { date: "SAT 30 JUN 2018" });
  page.words.push(word("28 June - 5 July 2018", 235, 42));
  expect(await read([page])).toMatchObject([{ date: "2018-06-30", rules: { guardStones: 4 } }]);
});

describe("the length and the result", () => {
  const eight = [[5, 0], ...Array(7).fill([0, 0])];
  const tied = Array(8).fill([0, 0]);
  test.each([
    ["eight ends of a cup", eight, "Northern Cup", 8, undefined],
    ["a championship's game that stops after eight", eight, "World Championship", 10, "red"],
    ["a ninth end after a tie", [...tied, [0, 1]], "Northern Cup", 8, undefined],
    ["a ninth end with one team ahead", [...eight, [0, 1]], "Northern Cup", 10, "red"],
    ["a last end that is marked X", [[0, 3], undefined], "Northern Cup", 8, "yellow"],
  ])("%s", async (_, points, event, scheduledEnds, result) => {
    const [game] = await read(drawBook(scored(...points), { event }));
    expect([game.scheduledEnds, game.result]).toEqual([scheduledEnds, result]);
    expect(game.ends.map((end) => end.points)).toEqual(points);
  });

  test("a report that lacks its last page has no result, in scouting too", async () => {
    const [game] = await read(drawBook(scored(...eight)).slice(0, -1));
    expect([game.result, codesOf(game)]).toEqual([undefined, ["ends-assumed", "missing-end"]]);
    const scout = new Scout();
    scout.addLog(game);
    expect(scout.report().events[0].field.record).toMatchObject({ won: 0, undecided: 2 });
  });

  test("one that lacks several pages has its heading's winner, and says once what is lost", async () => {
    const points = [[3, 0], [2, 0], [0, 1], [0, 2], ...tied.slice(4)];
    const [game] = await read(
      drawBook(scored(...points))
        .slice(2)
        .toSpliced(1, 1),
    );
    expect([game.result, game.ends[1].points]).toEqual(["red", [0, 2]]);
    expect(game.warnings.filter(({ code }) => code === "score-disagrees")).toMatchObject([
      {
        message:
          "end 3: the score before it is 5–0, and the pages so far give 0–0; took the lost ends for blanks",
      },
    ]);
  });

  test.each([
    ["an end that was conceded", undefined, () => true, "yellow", []],
    ["only the heading", undefined, ({ y }) => y !== 157, "yellow", []],
    ["an end's points", [4, 0], () => true, "red", ["unreadable-page"]],
  ])("a last page with no throws has %s", async (_, points, isKept, result, codes) => {
    const [first, last] = drawBook(scored([0, 3], points));
    const words = last.words.slice(0, -4).filter(isKept);
    const [game] = await read([first, { ...last, words, pictures: [] }], { scheduledEnds: 8 });
    expect([game.result, codesOf(game)]).toEqual([result, codes]);
  });
});

describe("a whole book", () => {
  const textPage = (text) => ({ words: [word(text, 30, 100)], pictures: [] });
  const gameOn = (day) => drawBook(scored([1, 0], [0, 2], [3, 0]), { date: `${day} MAY 2030` });
  const unreadable = (page) => ({
    ...page,
    pictures: page.pictures.map((own) => ({ ...own, read() {} })),
  });
  const lineScore = textPage("Sheet Team LSFE 1 2 3 4 5 6 7 8 9 10 Extra Ends Total");

  test("has its other pages skipped, and its line scores give the scheduled ends", async () => {
    const games = await read([
      textPage("Game - Shot by Shot"),
      lineScore,
      ...gameOn(1),
      textPage("Standings"),
      ...gameOn(2),
    ]);
    expect(games).toMatchObject([
      { date: "2030-05-01", scheduledEnds: 10, ends: { length: 3 }, warnings: [] },
      { date: "2030-05-02", scheduledEnds: 10, ends: { length: 3 }, warnings: [] },
    ]);
    expect(await read([textPage("Standings")])).toEqual([]);
  });

  test("tells of each bad page and game, keeps their official points, and goes on", async () => {
    const [one, two] = [gameOn(1), gameOn(2)];
    const lost = { words: [], pictures: [], isDamaged: true };
    const pages = [
      one[0],
      lost,
      one[2],
      two[0],
      unreadable(two[1]),
      two[2],
      ...gameOn(3).map(unreadable),
      ...gameOn(1),
    ];
    const games = await read(numbered(pages), { scheduledEnds: 8 });
    expect(games.map(({ ends }) => ends.map(({ points }) => points).join(" "))).toEqual([
      "1,0 0,2 3,0",
      "1,0 0,2 3,0",
      "",
      "1,0 0,2 3,0",
    ]);
    expect(games.map(({ error, warnings }) => (error ?? warnings[0]).message)).toEqual([
      "page 2 is left out: it is damaged",
      "page 5: 1 diagram cannot be read",
      "the game from page 7: none of its diagrams can be read",
      "it has the teams, date and time of game 1",
    ]);
    expect(quickReview(games[0]).shots).toHaveLength(2);
  });

  test("decodes no diagram before its game is taken, nor any but those of the game asked for", async () => {
    const decoded = [];
    const pages = numbered([...gameOn(1), ...gameOn(2)]).map((page) => ({
      ...page,
      pictures: page.pictures.map((own) => ({
        ...own,
        read: () => decoded.push(page.number) && own.read(),
      })),
    }));
    await parseResultsBook(pages).next();
    expect(decoded.splice(0)).toEqual([1, 2, 3]);
    const games = await read(pages, { game: 2 });
    expect([decoded, games.map(({ ends }) => ends.length)]).toEqual([
      [4, 5, 6],
      [0, 3],
    ]);
  });
});

test("our table keeps all of a book's games", async () => {
  const made = makeGame();
  made.ends[0].shots[3].hidden = made.ends[0].shots[3].stones.slice(-1);
  made.ends[0].shots[0].player = "=ASH; A";
  const pages = [
    ...drawBook(made, { date: "2 APR 2016", isOld: true }),
    ...drawBook(makeGame({ format: "doubles" })),
    ...drawBook(scored([0, 3], [1, 0], undefined), { date: "3 APR 2030" }).toSpliced(1, 1),
  ];
  const games = await read(pages);
  games[0] = {
    ...games[0],
    noTick: undefined,
    rules: { guardStones: 4, strictHogLine: true, sheetWidth: 4.4 },
  };
  const facts = ({ warnings, line, ...game }) => game;
  const inPieces = games.map((game, at) => formatShotLog([game], { firstGame: at + 1 })).join("");
  for (const table of [formatShotLog(games), inPieces])
    expect(parseShotLog(table).games.map(facts)).toEqual(games.map(facts));
  expect([games.length, doubtsOf(games[0]).length > 0, games[2].result]).toEqual([
    3,
    true,
    "yellow",
  ]);
});
