import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { formatMatch, parseMatch } from "@games/backgammon-render";
import { describe, expect, test } from "vitest";
import {
  BGBLITZ_CUBE,
  GNUBG_TEXT,
  gnubgSgf,
  XG_PLAY,
} from "../../../packages/backgammon-render/test/analyzed";
import { matWith } from "../../../packages/backgammon-render/test/matches";
import { xgFile } from "../../../packages/backgammon-render/test/write-xg";
import { sampleRecords } from "../../../packages/backgammon-render/test/xg-sample";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const BARE = formatMatch(parseMatch(gnubgSgf()));
const SECOND_GAME = GNUBG_TEXT.replace("0 games) is: Ann 0, Bo 0", "1 game) is: Ann 0, Bo 1");
const FILES = {
  "m.sgf": gnubgSgf(),
  "m.xg": xgFile(sampleRecords()),
  "m.mat": BARE,
  "paste.txt": XG_PLAY.replace("Make the five point.", `Compare ${OPENING.replace("31", "42")}.`),
  "bad.json": '{"frame":"no colour"}',
  "blitz.txt": BGBLITZ_CUBE,
  "quiz.csv": `xgid,caption,play\n${OPENING},First,8/5 6/5\n${OPENING.replace("31", "42")},Second,8/5\n`,
};

/** A file that the line calls `full.*` is on a full disk. */
async function backgammon(line, files = {}) {
  const cwd = folderWith({ ...FILES, ...files });
  for (const name of line.match(/full\.\w+/g) ?? []) symlinkSync("/dev/full", join(cwd, name));
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const list = (name = ".") => readdirSync(join(cwd, name)).filter((file) => !(file in FILES));
  return { ...(await gamesHere(["backgammon", ...line.split(" ")], { cwd })), read, list };
}

const pagesOf = (pdf) => pdf.match(/\/Type \/Page\b/g).length;

test("match prints the ratings and the worst errors", async () => {
  expect((await backgammon("match m.sgf")).stdout).toBe(`Ann v Bo, money session
Club night, 2025-03-04

Game  Score  Moves  Result
   1  0-0        3  Bo wins 1 point

Bo wins 1-0

Player      PR   Play    Cube  Decisions  Errors  Blunders  Luck
Ann     312.50  25.00  600.00          2       2         1
Bo      150.00         150.00          1       1         1

Game  Move   Loss  Error                 Best
   1     3  1.200  Ann drops             take
   1     2  0.300  Bo doubles to 2       no double
   1     1  0.050  Ann rolls 3-1: 24/20  8/5 6/5
`);
});

test("a missed double is listed as one, with what was right", async () => {
  expect((await backgammon("match m.xg")).stdout).toMatch(/0\.100 +山田 does not double +double\n/);
});

test("a player and a least error pick the moves of a folder, which carry their analysis", async () => {
  const run = await backgammon(
    "match m.xg --player åsa --min-error 0.1 -o out/ --chart chart.svg --json",
  );
  expect(run.list("out")).toEqual(["game-01-move-003.svg"]);
  expect(run.read("out/game-01-move-003.svg")).toContain("Best: no double, take");
  expect(run.read("chart.svg")).toContain("PR 70.00");
  expect(JSON.parse(run.stdout)).toMatchObject({
    ratings: { top: { performanceRating: 70 } },
    errors: [{ move: 3, loss: 0.25 }],
  });
});

test("a match is written as .mat, and a text export is read from its files", async () => {
  const run = await backgammon("match g_002.txt g.txt -o g.mat", {
    "g.txt": GNUBG_TEXT,
    "g_002.txt": SECOND_GAME,
  });
  expect(parseMatch(run.read("g.mat")).games.map(({ score }) => score.bottom)).toEqual([0, 1]);
});

test("the games of two matches are refused, at the file of the second", async () => {
  const files = { "g.txt": GNUBG_TEXT, "h.txt": SECOND_GAME.replaceAll("Bo", "Cy") };
  expect((await backgammon("match g.txt h.txt", files)).stderr).toMatch(
    /^error: h\.txt: line 1: a second match/,
  );
});

test("draw takes a paste as one position, with its analysis unless that is not wanted", async () => {
  expect((await backgammon("draw paste.txt")).stdout).toMatch(
    /Ann Lee to play 3-1.*\+0\.160.*Compare/,
  );
  expect(
    (await backgammon("draw blitz.txt --no-analysis --away --unturned-cube 1")).stdout,
  ).toMatch(/^(?!.*Best).*7-away/);
  expect((await backgammon("draw paste.txt --side-by-side")).stdout).toContain(">2. 24/23 13/10<");
});

test("a paste with more IDs after it is still a list", async () => {
  const run = await backgammon("draw more.txt -o out/", { "more.txt": `${XG_PLAY}${OPENING}\n` });
  expect(run.list("out")).toEqual(["position-001.svg", "position-023.svg"]);
});

test("draw heeds a table's captions and plays, and reports an illegal one", async () => {
  const run = await backgammon("draw quiz.csv -o out/");
  expect([run.status, run.list("out")]).toEqual([2, ["position-002.svg"]]);
  expect(run.read("out/position-002.svg")).toMatch(/<title>First<.*Arrows show 8\/5 6\/5/);
  expect(run.stderr).toMatch(/^error: line 3: cannot play "8\/5"/);
});

test("cards makes a quiz of problems and then answers, and a deck, with one card for a repeat", async () => {
  const quiz = await backgammon("cards m.xg m.xg paste.txt -o quiz.pdf");
  expect([pagesOf(quiz.read("quiz.pdf")), quiz.stderr]).toEqual([
    2,
    expect.stringContaining("wrote 4 cards to quiz.pdf, leaving out 3 repeats"),
  ]);
  const deck = (
    await backgammon("cards m.sgf m.xg --player ann --min-error 0.02 --title Mine -o deck.txt")
  ).read("deck.txt");
  expect([deck.includes("#deck:Mine\n"), deck.match(/^"backgammon:/gm).length]).toEqual([true, 2]);
});

// Whatever the engine's figures, 8/5 6/5 is the best 3-1, and nobody should pass at the second roll.
const RATINGS = /Ann +\d+\.\d\d[\s\S]*Ann drops +take/;
const analyzing = (line, files = {}) => backgammon(`${line} --analyze`, files);

test("--analyze rates a bare match, with luck, and an .sgf file gives the same again", async () => {
  const run = await analyzing("match m.mat -o out.sgf");
  expect(run.stdout).toMatch(/^Ann +[\d. ]+\+0\.\d{3}$[\s\S]*24\/20 +8\/5 6\/5/m);
  expect((await backgammon("match out.sgf", { "out.sgf": run.read("out.sgf") })).stdout).toBe(
    run.stdout,
  );
});

test.each([
  ["match m.mat --min-error 0.1", RATINGS],
  ["match m.mat --chart chart.svg", RATINGS],
  ["cards m.mat", /Take or pass\? +Best: take/],
])("%s analyses a bare match without being asked", async (line, result) => {
  expect(await backgammon(line)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(result),
  });
});

test("--plies sets the depth, and an analysis is kept only if it is complete", async () => {
  const levelOf = async (line, files) =>
    JSON.parse((await backgammon(`${line} --game 1 --move 1 --json`, files)).stdout).analysis
      .plays[0].level;
  const partial = { "p.sgf": gnubgSgf().replace(/DA\[.*\]/g, "") };
  expect(await levelOf("match m.mat --plies 0")).toBe("0-ply");
  expect(await levelOf("match m.sgf --plies 0")).toBe("2-ply");
  expect(await levelOf("match p.sgf --plies 0", partial)).toBe("0-ply");
  expect((await backgammon("match p.sgf --plies 0", partial)).stdout).toMatch(RATINGS);
});

test.each([
  ["match m.xg --json", "ratings"],
  ["cards m.xg --min-error 0.02 --json", "question"],
  ["cards paste.txt --json", "question"],
  ["draw paste.txt --format text", "Equity"],
  ["info paste.txt", "Equity"],
  ["report m.sgf --player Ann --json", "examples"],
])(
  "%s keeps the file's analysis and says so, unless it is to be made again",
  async (line, word) => {
    const plain = await backgammon(line);
    const kept = await backgammon(`${line} --plies 0`);
    const again = await backgammon(`${line} --plies 0 --reanalyze`);
    expect(plain.stdout).toContain(word);
    expect([kept.stdout, kept.stderr]).toEqual([
      plain.stdout,
      `a file's own analysis is kept; --reanalyze replaces it\n${plain.stderr}`,
    ]);
    expect([plain, again].map(({ stdout }) => stdout.includes("0-ply"))).toEqual([false, true]);
  },
);

test("a play is judged by a paste that lists it, and else by the engine", async () => {
  const judged = async (play) =>
    JSON.parse((await backgammon(`info paste.txt --plies 0 --play ${play} --json`)).stdout)
      .analysis;
  expect(await judged("13/10,24/23")).toMatchObject({ error: 0.17, plays: [{}, { played: true }] });
  expect((await judged("24/20")).plays.find(({ played }) => played)).toMatchObject({
    play: "24/20",
    level: "0-ply",
  });
});

test("the lists that a played game keeps are not taken for a match without errors", async () => {
  const files = {
    "p.sgf":
      "(;GM[6]MI[length:1][ws:0][bs:0]PW[Ann]PB[Bo];W[31hefe]A[0][hefe E ver 3 0.5 0 0 0 0 0.1 0C];B[21lnst])",
  };
  const { stdout, stderr } = await backgammon("match p.sgf", files);
  expect(stderr).toBe("for ratings and all the errors, add --analyze\n");
  expect(stdout).toContain(`
Bo has no PR, since the analysis leaves out 1 decision

No errors in the part that is analysed
`);
  expect((await backgammon("cards p.sgf", files)).stderr).toMatch(/only part of it is analysed/);
});

test("cards does not call a match free of errors if it could not be analysed", async () => {
  const files = { "long.mat": matWith([["31: 24/20", "62: 24/18 13/11"]], { length: 31 }) };
  expect((await analyzing("cards long.mat", files)).stderr).toMatch(
    /^error: long.mat: .*reaches to 25\n$/,
  );
});

test("cards takes a folder", async () => {
  const cwd = folderWith({ "m.sgf": FILES["m.sgf"], "paste.txt": XG_PLAY, "a.jpg": "" });
  const cardsOf = async (...paths) =>
    (await gamesHere(["backgammon", "cards", ...paths], { cwd })).stdout;
  expect(await cardsOf(".")).toMatch(/Take or pass.*How do you play 3-1/s);
  expect(await cardsOf(".")).toBe(await cardsOf("m.sgf", "paste.txt"));
});

test("a resignation that gives a game away is told", async () => {
  const mat = matWith([["31: 8/5 6/5", "62: 24/18 13/11"], "      Wins 1 point"], { length: 0 });
  expect((await analyzing("match r.mat", { "r.mat": mat })).stdout).toMatch(
    /Game 1: Bo resigns a game, and gives away 0\.\d{3}/,
  );
});

test("a move that lost equity is drawn beside the best, unless one board is asked for", async () => {
  expect((await backgammon("match m.sgf --move 1 --format svg --one-board")).stdout).toMatch(
    /^(?!.*>Best: ).*24\/20 \(played\)/,
  );
  expect((await backgammon("match m.sgf --move 1 --format svg")).stdout).toMatch(
    />Played: 24\/20<.*>Best: 8\/5 6\/5</,
  );
});

test("a game that is read alone keeps its number", async () => {
  const files = { "g_002.txt": SECOND_GAME };
  expect((await backgammon("match g_002.txt --game 2", files)).stdout).toMatch(
    /^Ann v Bo, money session: game 2 at 0-1/,
  );
  expect((await backgammon("match g_002.txt --game 1", files)).stderr).toContain(
    "there is no game 1; the file has only game 2",
  );
});

test("cards --analyze answers bare IDs and matches, in the order of the files", async () => {
  const table = `xgid,answer\n${OPENING.replace("31", "42")},\n${OPENING.replace("31", "61")},Mine\n`;
  const run = await analyzing("cards m.mat ids.csv m.mat --player Ann --json", {
    "ids.csv": table,
  });
  expect(JSON.parse(run.stdout).map(({ answer, times }) => [answer, times])).toEqual([
    ["Best: 8/5 6/5", 2],
    ["Best: take", 2],
    ["Best: 8/4 6/4", 1],
    ["Mine", 1],
  ]);
});

test("cards tells of a name that fits two people, and how to import a deck", async () => {
  const files = { "a.sgf": gnubgSgf().replace("PW[Ann]", "PW[Ann Elm]") };
  expect((await backgammon("cards m.sgf a.sgf --player ann -o deck.txt", files)).stderr).toMatch(
    /"ann" fits "Ann" and "Ann Elm"[\s\S]*note type is Basic/,
  );
});

describe.skipIf(process.platform !== "linux")("a new analysis is not thrown away", () => {
  test.each([
    ["-o out.mat", 0, ["out.mat"]],
    ["--min-error 5 -o out.pdf", 2, []],
    ["--min-error 0.02 -o out.svg", 2, []],
    ["-o full.pdf", 1, []],
    ["--chart full.svg -o out.pdf", 1, ["out.pdf"]],
  ])("match %s prints the ratings, and exits with %i", async (flags, status, written) => {
    const run = await analyzing(`match m.mat ${flags}`);
    expect([run.status, run.list().filter((name) => name.startsWith("out"))]).toEqual([
      status,
      written,
    ]);
    expect(run.stdout).toMatch(/^Player +PR/m);
  });

  test("match keeps the ratings out of diagrams on standard output", async () => {
    expect((await analyzing("match m.mat --format text")).stdout).toMatch(
      /^(?![\s\S]*Blunders)[\s\S]*Best: /,
    );
  });

  test.each([
    ["match m.mat --chart full.svg", RATINGS],
    ["match m.mat -o full.pdf --json", /^\{.*"performanceRating":\d.*\}\n$/],
    ["cards m.mat -o full.txt", /Take or pass\? +Best: take/],
    ["cards m.mat -o full.pdf --json", /^\[.*"Best: take".*\]\n$/],
  ])("%s prints its result though the disk is full", async (line, result) => {
    expect(await analyzing(line)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(result),
      stderr: expect.stringContaining("the disk is full"),
    });
  });
});

test("cards passes over a match that the player is not in", async () => {
  const run = await backgammon("cards m.mat m.xg --player åsa --analyze");
  expect([run.status, run.stdout]).toEqual([0, expect.stringContaining("Best: no double, take")]);
  expect(run.stderr).toContain('passed over 1 match without "åsa"');
});

// An analysis would print its result, so an empty output shows that the refusal came first.
test.each([
  ["match m.mat --analyze -o no/out.pdf", /cannot write no\/out\.pdf/],
  ["match m.mat --analyze -o no/out.mat", /cannot write no\/out\.mat/],
  ["match m.mat --analyze --chart no/out.svg", /cannot write no\/out\.svg/],
  ["match m.mat --analyze -o m.xg/a/out/", /cannot write m\.xg\/a\/out\//],
  ["match m.mat --analyze -o m.xg/out.pdf", /cannot write m\.xg\/out\.pdf/],
  ["match m.mat --analyze -o out.svg", /3 diagrams cannot go in one SVG/],
  ["match m.mat --analyze --game 1 --move 1 --player Bo", /no moves to draw/],
  ["match m.mat --analyze --theme bad.json -o out.pdf", /theme\.frame/],
  ["cards m.mat --analyze -o no/deck.txt", /cannot write no\/deck\.txt/],
  ["cards m.mat paste.txt --analyze -o paste.txt", /is the input/],
  ["cards m.mat --analyze --player Nobody", /no player is called "Nobody"/],
  ["cards m.mat --analyze --theme bad.json", /theme\.frame/],
  ["draw quiz.csv -o m.xg/out/", /^error: cannot write m\.xg\/out\//],
  ["match m.xg m.xg", /give one match/],
  ["match m.mat --plies 4", /at most 3/],
  ["match m.xg --player Cy -o out/", /no player is called "Cy"; expected one of "Åsa"/],
  ["match m.xg --min-error 5 -o out/", /smaller --min-error/],
  ["match m.xg --game 1 -o out.mat", /holds the whole match/],
  ["match m.mat m.sgf", /give one match/],
  ["cards m.xg -o deck.apkg", /\.pdf for a quiz/],
  ["draw m.xg", /whole match/],
  ["draw m.mat", /this is a match/],
  ["info m.sgf", /this is a match/],
])("%s exits with 2 and writes nothing", async (line, message) => {
  const run = await backgammon(line);
  expect([run.status, run.stdout, run.list()]).toEqual([2, "", []]);
  expect(run.stderr).toMatch(message);
});
