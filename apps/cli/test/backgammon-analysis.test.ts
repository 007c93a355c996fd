import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatMatch, parseMatch } from "@games/backgammon-render";
import { expect, test } from "vitest";
import {
  BGBLITZ_CUBE,
  GNUBG_TEXT,
  gnubgSgf,
  XG_PLAY,
} from "../../../packages/backgammon-render/test/analyzed";
import { xgFile } from "../../../packages/backgammon-render/test/write-xg";
import { sampleRecords } from "../../../packages/backgammon-render/test/xg-sample";
import { folderWith, games } from "./run-games";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const BARE = formatMatch(parseMatch(gnubgSgf()));
const FILES = {
  "m.sgf": gnubgSgf(),
  "m.xg": xgFile(sampleRecords()),
  "m.mat": BARE,
  "paste.txt": XG_PLAY.replace("Make the five point.", `Compare ${OPENING.replace("31", "42")}.`),
  "blitz.txt": BGBLITZ_CUBE,
  "quiz.csv": `xgid,caption,play\n${OPENING},First,8/5 6/5\n${OPENING.replace("31", "42")},Second,8/5\n`,
};

function backgammon(line, files = {}, env = {}) {
  const cwd = folderWith({ ...FILES, ...files });
  if (files.gnubg) chmodSync(join(cwd, "gnubg"), 0o755);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const list = (name = ".") => readdirSync(join(cwd, name)).filter((file) => !(file in FILES));
  const args = ["backgammon", ...line.split(" ")];
  return { ...games(args, { cwd, env: { ...process.env, HOME: cwd, ...env } }), read, list };
}

const pagesOf = (pdf) => pdf.match(/\/Type \/Page\b/g).length;

test("match prints the ratings and the worst errors", () => {
  expect(backgammon("match m.sgf").stdout).toBe(`Ann v Bo, money session
Club night, 2025-03-04

Game  Score  Moves  Result
   1  0-0        3  Bo wins 1 point

Bo wins 1-0

Player      PR  Decisions  Errors  Blunders
Ann     312.50          2       2         1
Bo      150.00          1       1         1

Game  Move   Loss  Error                 Best
   1     3  1.200  Ann drops             take
   1     2  0.300  Bo doubles to 2       no double
   1     1  0.050  Ann rolls 3-1: 24/20  8/5 6/5
`);
});

test("a player and a least error pick the moves of a folder, which carry their analysis", () => {
  const run = backgammon(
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

test("a match is written as .mat, and a text export is read from its files", () => {
  const second = GNUBG_TEXT.replace("0 games) is: Ann 0, Bo 0", "1 game) is: Ann 0, Bo 1");
  const run = backgammon("match g_002.txt g.txt -o g.mat", {
    "g.txt": GNUBG_TEXT,
    "g_002.txt": second,
  });
  expect(parseMatch(run.read("g.mat")).games.map(({ score }) => score.bottom)).toEqual([0, 1]);
});

test("draw takes a paste as one position, with its analysis unless that is not wanted", () => {
  expect(backgammon("draw paste.txt").stdout).toMatch(/Ann Lee to play 3-1.*\+0\.160.*Compare/);
  expect(backgammon("draw blitz.txt --no-analysis --away --unturned-cube 1").stdout).toMatch(
    /^(?!.*Best).*7-away/,
  );
  expect(backgammon("draw paste.txt --side-by-side").stdout).toContain(">2. 24/23 13/10<");
});

test("a paste with more IDs after it is still a list", () => {
  const run = backgammon("draw more.txt -o out/", { "more.txt": `${XG_PLAY}${OPENING}\n` });
  expect(run.list("out")).toEqual(["position-001.svg", "position-023.svg"]);
});

test("draw heeds a table's captions and plays, and reports an illegal one", () => {
  const run = backgammon("draw quiz.csv -o out/");
  expect([run.status, run.list("out")]).toEqual([2, ["position-002.svg"]]);
  expect(run.read("out/position-002.svg")).toMatch(/<title>First<.*Arrows show 8\/5 6\/5/);
  expect(run.stderr).toMatch(/^error: line 3: cannot play "8\/5"/);
});

test("cards makes a quiz of problems and then answers, and a deck, with one card for a repeat", () => {
  const quiz = backgammon("cards m.xg m.xg paste.txt -o quiz.pdf");
  expect([pagesOf(quiz.read("quiz.pdf")), quiz.stderr]).toEqual([
    2,
    expect.stringContaining("wrote 4 cards to quiz.pdf, leaving out 3 repeats"),
  ]);
  const deck = backgammon(
    "cards m.sgf m.xg --player ann --min-error 0.02 --title Mine -o deck.txt",
  ).read("deck.txt");
  expect([deck.includes("#deck:Mine\n"), deck.match(/^"backgammon:/gm).length]).toEqual([true, 2]);
});

// It stands in for GNU Backgammon: it keeps what it was given, and answers with a fixed analysis.
const STAND_IN = `#!/bin/sh
{ echo "$@"; cat commands match.mat; } > "$HOME/given"
cp "$HOME/m.sgf" match.sgf
`;

test.skipIf(process.platform === "win32")(
  "--analyze gives GNU Backgammon no word of the user's, and keeps the match's own names",
  () => {
    const mat = BARE.replace("Ann", "!zap").replace("Club night", "zap");
    const run = backgammon(
      "match zap.mat --analyze --json",
      { "zap.mat": mat, gnubg: STAND_IN },
      { GNUBG: "gnubg" },
    );
    expect(run.read("given")).toMatch(/^(?![\s\S]*zap)[\s\S]*analyse game[\s\S]*31: 24\/21 21\/20/);
    expect(JSON.parse(run.stdout)).toMatchObject({
      players: { top: "!zap" },
      event: "zap",
      ratings: { top: { loss: 1.25 } },
    });
  },
);

test.each([
  ["match m.mat --analyze", /apt install gnubg/],
  ["match m.mat --min-error 0.1", /needs an analysed match; add --analyze/],
  ["match m.xg --player Cy -o out/", /no player is called "Cy"; expected one of "Åsa"/],
  ["match m.xg --min-error 5 -o out/", /smaller --min-error/],
  ["match m.xg --game 1 -o out.mat", /holds the whole match/],
  ["match m.mat m.sgf", /give one match/],
  ["cards m.mat -o deck.txt", /m\.mat: .*--analyze/],
  ["cards m.xg -o deck.apkg", /\.pdf for a quiz/],
  ["draw m.xg", /whole match/],
])("%s exits with 2 and writes nothing", (line, message) => {
  const run = backgammon(line, {}, { GNUBG: "none" });
  expect([run.status, run.stdout, run.list()]).toEqual([2, "", []]);
  expect(run.stderr).toMatch(message);
});
