import { makePdfOfPages } from "@games/documents/testing";
import { expect, test } from "vitest";
import { drawBook, makeGame } from "../../../packages/curling/test/books";
import { playedGame, serverLog } from "../../../packages/curling/test/logs";
import { games } from "./run-games";

const PLAYED = playedGame({ ends: 3 });
const FILES = {
  log: () => serverLog(PLAYED),
  scores: () => "end,Elm,Oak\n1,2,0\n2,0,1\n",
  stones: () => "x_m,y_m,team\n0,0,R\n",
  book: () => makePdfOfPages(drawBook(makeGame({ ends: 1 }))),
};

test("game takes a log of Digital Curling for one game", () => {
  const { stdout } = games(["curling", "game", "--json"], { input: FILES.log() });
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
])("%s names a file of another kind: %s", (verb, kind, message) => {
  const { status, stderr } = games(["curling", verb], { input: FILES[kind]() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
