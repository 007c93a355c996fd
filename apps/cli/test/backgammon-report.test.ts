import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { formatMatch, parseMatch } from "@games/backgammon-render";
import { expect, test } from "vitest";
import { GNUBG_TEXT, gnubgSgf } from "../../../packages/backgammon-render/test/analyzed";
import { matWith } from "../../../packages/backgammon-render/test/matches";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const bare = (players, roll = "42: 24/20 24/22") =>
  matWith([[roll, "62: 24/18 13/11"]], { players });
const FILES = {
  "club/g.txt": GNUBG_TEXT,
  "club/g_002.txt": GNUBG_TEXT.replace("0 games) is: Ann 0, Bo 0", "1 game) is: Ann 0, Bo 1"),
  "club/twin.mat": formatMatch(parseMatch(gnubgSgf())),
  "club/online/bare.MAT": bare("ANN : 0    Cy : 0"),
  "club/online/others.mat": bare("Di Ash : 0    Di Elm : 0"),
  "club/._g.txt": "\0\0",
  "club/photo.jpg": "",
};

async function report(line, files = {}, input?) {
  const cwd = folderWith();
  for (const [name, text] of Object.entries({ ...FILES, ...files })) {
    mkdirSync(join(cwd, dirname(name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const args = ["report", ...line.split(" ")];
  const run = await gamesHere(["backgammon", ...args], { cwd, input });
  return { ...run, cwd };
}

const pathOf = (name) => join(...name.split("/"));

test("a folder's matches are joined, analysed and counted once, and a bad file stops nothing", async () => {
  const run = await report("club missing.xg --player ann --json", {
    "club/notes.txt": "Bring a board",
  });
  const { matches, leftOut, positions } = JSON.parse(run.stdout);
  expect(matches.map(({ files, games }) => [files, games])).toEqual([
    [["club/g.txt", "club/g_002.txt"].map(pathOf), 2],
    [[pathOf("club/online/bare.MAT")], 1],
  ]);
  expect(leftOut.map(({ file, code }) => [file, code])).toEqual([
    [pathOf("club/notes.txt"), "bad-file"],
    ["missing.xg", "bad-file"],
    [pathOf("club/online/others.mat"), "no-player"],
    [pathOf("club/twin.mat"), "copy"],
  ]);
  expect(positions[0].examples[0]).toMatchObject({ game: 1, move: 1, best: "8/4 6/4" });
  expect(positions[0].examples).toContainEqual(
    expect.objectContaining({ file: pathOf("club/g_002.txt"), game: 2 }),
  );
  expect(run.status).toBe(2);
  expect(run.stderr).toMatch(
    /passed over 1 file[\s\S]*notes\.txt: found no line[\s\S]*cannot read missing/,
  );
});

test("the text leads with what goes wrong, and a PDF comes with that lead", async () => {
  const text = await report("club --player Ann");
  expect(text.stdout).toMatch(
    /^The season of Ann\n2 matches[\s\S]*wrong\n1\. Opening: [\s\S]*XGID=/,
  );
  const run = await report("club --player Ann -o season.pdf --paper letter");
  expect([run.status, run.stdout]).toEqual([
    0,
    expect.stringMatching(/^(?![\s\S]*XGID)[\s\S]*1\. Opening/),
  ]);
  expect(readFileSync(join(run.cwd, "season.pdf"), "latin1")).toContain("/MediaBox [0 0 612 792]");
});

test("a bare match is analysed from a pipe, at the depth that is asked for", async () => {
  const run = await report("--player Ann --plies 0 --json", {}, bare("Ann : 0    Cy : 0"));
  const [example] = JSON.parse(run.stdout).positions[0].examples;
  expect([example.file, example.analysis.plays[0].level]).toEqual(["standard input", "0-ply"]);
});

test.each([
  ["club", /required option '--player/],
  ["club --player Di", /"Di" fits "Di Ash" and "Di Elm"; give the whole name/],
  ["club --player Zed", /no player is called "Zed"/],
  ["club/online --player Ash --player Elm", /others\.mat: the player is both[\s\S]*found no match/],
  ["club --player Ann -o season.png", /ends in \.pdf/],
  ["club --player Ann -o no/season.pdf", /cannot write no\/season\.pdf/],
  ["missing.mat --player Ann", /cannot read missing\.mat/],
])("report %s exits with 2 and writes nothing", async (line, message) => {
  const { status, stdout, stderr, cwd } = await report(line);
  expect([status, stdout, readdirSync(cwd)]).toEqual([2, "", ["club"]]);
  expect(stderr).toMatch(message);
});
