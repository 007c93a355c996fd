import { Random } from "@games/internal";
import { describe, expect, test } from "vitest";
import { gnubgSgf } from "../../test/analyzed";
import { MAT, SGF } from "../../test/matches";
import { shapesOf } from "../../test/read-svg";
import { judgedMatch, reportOf } from "../../test/season";
import {
  describeReport,
  formatMatch,
  parseMatch,
  renderReport,
  reviewMatch,
  Season,
} from "../index";
import { estimate } from "./tally";

const sample = () => parseMatch(gnubgSgf());
const named = (seed, top, bottom = "Bob Birch") => judgedMatch(seed, { players: { top, bottom } });
const textOf = (report, topic) =>
  describeReport(report)
    .filter((section) => section.topic === topic)
    .flatMap(({ lines }) => lines)
    .join("\n");

function choose(files, player = "Ann") {
  const season = new Season(player);
  for (const [file, match] of Object.entries(files)) season.list(file, match);
  const chosen = season.choose().map(({ index }) => Object.keys(files)[index]);
  return { chosen, leftOut: season.report().leftOut.map(({ file, code }) => `${file} ${code}`) };
}

test("a match that was given up before any move is left out, and is nobody's copy", () => {
  const forfeit = (name) =>
    parseMatch(`1 point match\nGame 1\nAnn : 0   ${name} : 0\n Wins 1 point`);
  expect(choose({ a: sample(), b: forfeit("Bo"), c: forfeit("Cy") })).toEqual({
    chosen: ["a"],
    leftOut: ["b no-moves", "c no-moves"],
  });
});

test("a season refuses a review of a file that was not chosen, or what is no review, and goes on", () => {
  const season = new Season("Ann");
  const review = reviewMatch(sample(), "Ann");
  for (const file of ["a", "copy"]) season.list(file, sample());
  expect(() => season.add(0, review)).toThrow(/chosen file/);
  season.choose();
  expect(() => season.add(1, review)).toThrow(/chosen file/);
  expect(() => season.add(0, sample())).toThrow(/review\.kinds/);
  season.add(0, review);
  expect(season.report().decisions).toBe(2);
});

test("a report parts the loss by kind, and says where each example is", () => {
  const report = reportOf({ "a.sgf": sample() });
  expect(report).toMatchObject({
    names: ["Ann"],
    performanceRating: 312.5,
    interval: null,
    play: { performanceRating: 25, decisions: 1 },
    cube: { performanceRating: 600, blunders: 1 },
    opponents: { performanceRating: 150 },
    luck: null,
    weaknesses: [],
    matches: [{ files: ["a.sgf"], date: "2025-03-04", opponent: "Bo", score: [0, 1], won: null }],
  });
  const examples = [...report.positions, ...report.cubeErrors].flatMap(({ kind, examples }) =>
    examples.map(({ file, game, move, made, best, loss }) => [
      kind,
      file,
      game,
      move,
      made,
      best,
      loss,
    ]),
  );
  expect(examples).toEqual([
    ["opening", "a.sgf", 1, 1, "24/20", "8/5 6/5", 0.05],
    ["wrong-pass", "a.sgf", 1, 3, "pass", "take", 1.2],
  ]);
  expect(report.positions[0].examples[0].xgid).toMatch(
    /^XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:/,
  );
  expect(textOf(report, "summary")).toContain("Fewer than 10 games say little");
});

test("an error that comes back leads, with one example a game, and one disaster does not", () => {
  const lossOf =
    (seed) =>
    ({ move, player }) =>
      player !== "top"
        ? 0
        : move <= 3
          ? 0.02 * seed + move / 1000
          : seed === 1 && move === 21
            ? 0.9
            : 0;
  const files = Object.fromEntries(
    [1, 2, 3, 4].map((seed) => [`${seed}.xg`, judgedMatch(seed, { lossOf: lossOf(seed) })]),
  );
  const report = reportOf(files);
  expect([report.weaknesses, report.loss]).toEqual([["opening"], 1.316]);
  expect(report.positions[0]).toMatchObject({ errors: 8, gamesWithErrors: 4, loss: 0.416 });
  expect(report.positions[0].examples.map(({ file, move }) => [file, move])).toEqual([
    ["4.xg", 3],
    ["3.xg", 3],
    ["2.xg", 3],
  ]);
  expect(textOf(report, "weaknesses")).toMatch(
    /^1\. Opening: .* 8 errors in 4 games\. It cost 0\.416, or 32%/,
  );
  expect(reportOf(Object.fromEntries(Object.entries(files).reverse()))).toEqual(report);
});

test("matches go by date, in months or years, and the undated are counted apart", () => {
  const periodsOf = (...dates) => {
    const report = reportOf(
      Object.fromEntries(dates.map((date, seed) => [seed, judgedMatch(seed, { date })])),
    );
    return report.periods.map(({ period, matches }) => `${period}: ${matches}`);
  };
  expect(periodsOf("2025-02-01", undefined, "2024-12-31", "2025-02-28")).toEqual([
    "2024-12: 1",
    "2025-02: 2",
    "null: 1",
  ]);
  expect(periodsOf("2022-02-01", "2025-01-01", "2025-06-01")).toEqual(["2022: 1", "2025: 2"]);
  expect(periodsOf(undefined)).toEqual([]);
});

test.each([
  [0.002, /^Play improved from 2024-01 to 2024-06/],
  [0.05, /^Play worsened/],
  [0.0101, /may be chance/],
])("from a loss of 0.01 a play to one of %d is told as %s", (later, verdict) => {
  const month = (seed, date, loss) =>
    judgedMatch(seed, { length: 21, date, lossOf: ({ game }) => loss * (0.5 + (game % 2)) });
  const report = reportOf({ a: month(1, "2024-01-05", 0.01), b: month(2, "2024-06-05", later) });
  expect(textOf(report, "periods")).toMatch(verdict);
});

test("luck is the player's less the opponent's", () => {
  const match = judgedMatch(1, { luck: { top: 0.1, bottom: -0.1 } });
  const rolls = match.games[0].actions.length;
  const { luck } = reportOf({ match, other: judgedMatch(2) });
  expect(luck).toEqual({
    net: expect.closeTo(0.1 * rolls),
    reach: expect.closeTo(0.196 * Math.sqrt(rolls)),
    rolls,
  });
});

test("the interval holds the true PR a little over 9 times in 10", () => {
  const random = new Random(7);
  // One decision in five loses from 0.001 to 0.3, mostly little.
  const lossOf = () => (random.below(5) === 0 ? 0.3 / (1 + random.below(30)) : 0);
  const truth =
    500 * 0.2 * 0.01 * Array.from({ length: 30 }, (_, at) => 1 / (at + 1)).reduce((a, b) => a + b);
  const game = () => {
    const losses = Array.from({ length: 5 + random.below(25) }, lossOf);
    return {
      decisions: losses.length,
      loss: losses.reduce((a, b) => a + b),
      errors: 0,
      blunders: 0,
    };
  };
  const held = Array.from(
    { length: 1000 },
    () => estimate(Array.from({ length: 30 }, game)).interval,
  ).filter(([low, high]) => low <= truth && truth <= high);
  expect(held.length).toBeGreaterThan(900);
  expect(held.length).toBeLessThan(980);
});

describe("which files count", () => {
  test("a match counts once, in any format, and its analysed twin is the one", () => {
    const [mat, sgf] = [MAT, SGF].map(parseMatch);
    const bare = parseMatch(formatMatch(sample()));
    expect(choose({ mat, sgf })).toEqual({ chosen: ["mat"], leftOut: ["sgf copy"] });
    expect(choose({ bare, judged: sample() })).toEqual({
      chosen: ["judged"],
      leftOut: ["bare copy"],
    });
  });

  test("a copy is found though it is cut short, or spells the opponent another way", () => {
    const whole = judgedMatch(1, { length: 5 });
    const cut = { ...whole, games: whole.games.slice(0, 1) };
    const respelt = judgedMatch(1, { length: 5, players: { top: "Ann Ash", bottom: "Bobby" } });
    expect(choose({ cut, whole, "whole, again": respelt, other: judgedMatch(2) }).chosen).toEqual([
      "whole",
      "other",
    ]);
  });

  test("two matches that share only a short game are two", () => {
    const other = MAT.replace("31: 8/5 6/5", "31: 8/5 8/7");
    expect(choose({ a: parseMatch(MAT), b: parseMatch(other) }).chosen).toEqual(["a", "b"]);
  });

  test("files of one game each make their matches, in whatever order they come", () => {
    const matches = { a: judgedMatch(1, { length: 5 }), b: judgedMatch(2, { length: 5 }) };
    const parts = Object.entries(matches).flatMap(([stem, match]) =>
      match.games.map((game, at) => [
        `${stem}${at ? `_00${at + 1}` : ""}.txt`,
        { ...match, games: [game] },
      ]),
    );
    const lines = (report) => report.matches.map(({ files, ...line }) => line);
    const report = reportOf(Object.fromEntries(new Random(1).shuffle(parts)));
    expect(lines(report)).toEqual(lines(reportOf(matches)));
    expect(report.matches[1].files.slice(0, 2)).toEqual(["b.txt", "b_002.txt"]);
  });

  const club = () => ({
    ash: named(1, "Ann Ash"),
    turned: named(2, "Cy", "ASH, Änn"),
    team: named(3, "Ann Ash & Di"),
    short: named(4, "Ann"),
    elm: named(5, "Ann Elm"),
    others: named(6, "Cy"),
  });

  test("a whole name is one person, in any case and order, and near ones are told", () => {
    expect(choose(club(), "ann ash")).toEqual({
      chosen: ["ash", "turned"],
      leftOut: ["elm no-player", "others no-player", "short similar-name", "team similar-name"],
    });
    expect(choose(club(), ["Ann Ash", "Ann"]).chosen).toEqual(["ash", "turned", "short"]);
    expect(choose(club(), "Elm").chosen).toEqual(["elm"]);
    expect(choose(club(), ["Ann Ash", "Cy"]).leftOut).toContain("turned both-players");
  });

  test("a club's worth of other people's matches is counted, not listed", () => {
    const others = (count) =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [at, named(1, "Cy")]));
    const leftOut = (count) => textOf(reportOf({ own: sample(), ...others(count) }), "left-out");
    expect(leftOut(1)).toBe('0: it is between "Cy" and "Bob Birch"');
    expect(leftOut(11)).toBe("11 files of matches without the player");
  });

  test.each([
    ["Ash", /"Ash" fits "Ann Ash" and "Ann Ash & Di"; give the whole name/],
    ["Zed", /no player is called "Zed"; expected "Bob Birch", "Ann Ash"/],
    [" ", /name is empty/],
  ])("the name %j is refused", (name, message) => {
    expect(() => choose(club(), name)).toThrow(message);
  });

  test("a game of someone else's is not counted as the player's", () => {
    const joined = parseMatch(MAT.replace("Ann Lee : 1", "Cy Dale : 1"));
    expect(() => reviewMatch(joined, "Ann")).toThrow(/game 3 has "Cy Dale" in place of "Ann Lee"/);
  });

  test("a match without a complete analysis is not rated, and no file is added twice", () => {
    expect(() => reviewMatch(parseMatch(MAT), "Ann")).toThrow(/no complete analysis/);
    const partial = parseMatch(gnubgSgf().replace(/DA\[.*\]/g, ""));
    expect(() => reviewMatch(partial, "Ann")).toThrow(/no complete analysis/);
    const withBareGame = parseMatch(`${gnubgSgf()}(;GM[6]MI[game:1][bs:1];W[31xuut])`);
    expect([withBareGame.unjudged.top, reviewMatch(withBareGame, "Ann").games.length]).toEqual([
      1, 1,
    ]);
    const season = new Season("Ann");
    season.list("a", sample());
    const add = () => season.add(season.choose()[0].index, reviewMatch(sample(), "Ann"));
    add();
    expect(add).toThrow(/waits for its review/);
  });
});

describe("pages", () => {
  const textsOf = (page) => shapesOf(page).flatMap(({ text }) => text ?? []);

  test("they lead with the weaknesses, and draw the best play beside the one made", () => {
    const [figures, examples, ...more] = renderReport(reportOf({ "<a>.sgf": sample() }));
    expect(textsOf(figures)).toEqual(
      expect.arrayContaining(["The season of Ann", "What keeps going wrong", "312.50", "<a>.sgf"]),
    );
    expect(textsOf(examples)).toEqual(
      expect.arrayContaining(["Played: 24/20", "Best: 8/5 6/5", "Game 1, move 3 of <a>.sgf"]),
    );
    expect(more).toEqual([]);
  });

  test("a long list of matches runs on under its header, and loses none", () => {
    const files = Object.fromEntries(
      Array.from({ length: 70 }, (_, seed) => [`${seed}.mat`, judgedMatch(seed)]),
    );
    const lists = Array.from(renderReport(reportOf(files)), textsOf).filter((texts) =>
      texts.includes("Opponent"),
    );
    expect(lists.length).toBeGreaterThan(1);
    expect(lists.flat().filter((text) => text.endsWith(".mat"))).toEqual(Object.keys(files));
  });
});
