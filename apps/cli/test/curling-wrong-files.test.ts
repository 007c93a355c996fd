import { makePdfOfPages } from "@games/documents/testing";
import { expect, test } from "vitest";
import { drawBook, makeGame } from "../../../packages/curling/test/books";
import { playedGame, serverLog } from "../../../packages/curling/test/logs";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const PLAYED = playedGame({ ends: 3 });
const FILES = {
  log: () => serverLog(PLAYED),
  scores: () => "end,Elm,Oak\n1,2,0\n2,0,1\n",
  stones: () => "x_m,y_m,team\n0,0,R\n",
  book: () => makePdfOfPages(drawBook(makeGame({ ends: 1 }))),
};

const run = (kind, ...args) =>
  gamesHere(["curling", ...args, "file"], { cwd: folderWith({ file: FILES[kind]() }) });

test("game takes a log of Digital Curling for one game", async () => {
  const { stdout } = await run("log", "game", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    names: { red: "Ash", yellow: "Birch" },
    ends: PLAYED.ends.map(({ points }) => points),
  });
});

test.each([
  ["best", "log", "this is a shot log"],
  ["best", "book", "this is a results book"],
  ["score", "scores", "this is a file of line scores"],
  ["review", "scores", "this is a file of line scores"],
  ["game", "stones", "this is a file of stones"],
])("%s names a file of another kind: %s", async (verb, kind, message) => {
  const { status, stderr } = await run(kind, verb);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
