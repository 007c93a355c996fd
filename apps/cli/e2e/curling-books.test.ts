import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makePdf, makePdfOfPages, placeRows } from "@games/documents/testing";
import { expect, test } from "vitest";
import { drawBook, makeGame } from "../../../packages/curling/test/books";
import { folderWith } from "../test/run-games";
import { gamesHere } from "../test/run-here";

const MADE = [makeGame({ ends: 1 }), makeGame({ seed: 2 })];
const bookOf = (games) =>
  makePdfOfPages(
    games.flatMap((game, at) => drawBook(game, { isOld: true, date: `${at + 1} APR 2016` })),
  );
const BOOK = bookOf(MADE);
/** With a few stones in each end, which leaves less to read and to search. */
const shortened = (game) => ({
  ...game,
  ends: game.ends.map((end) => ({ ...end, shots: end.shots.slice(0, 3) })),
});
const SHORT_BOOK = bookOf(MADE.map(shortened));
const POINTS = MADE.map(({ ends }) => ends.map(({ points }) => points));

const curling = async (line, cwd = folderWith({ "book.pdf": SHORT_BOOK })) => ({
  cwd,
  ...(await gamesHere(["curling", ...line.split(" ")], { cwd })),
});
const json = async (line, cwd?) => JSON.parse((await curling(`${line} --json`, cwd)).stdout);

test("game and score give a book's official points, and the same of the table that convert makes", async () => {
  const { cwd } = await curling("convert book.pdf -o shots.csv", folderWith({ "book.pdf": BOOK }));
  const [scores, ends] = [await json("game book.pdf", cwd), await json("score book.pdf", cwd)];
  expect([await json("game shots.csv", cwd), await json("score shots.csv", cwd)]).toEqual([
    scores,
    ends,
  ]);
  expect(scores).toMatchObject(
    POINTS.map((points) => ({ names: { red: "ASH" }, ends: expect.arrayContaining(points) })),
  );
  expect(ends).toMatchObject(
    POINTS.flat().map(([red, yellow]) => ({ red, yellow, official: [red, yellow] })),
  );
});

test("a book and the table that convert makes of it have the same review", async () => {
  const folder = folderWith({
    "book.pdf": bookOf([shortened(MADE[0]), makeGame({ seed: 2, ends: 1 })]),
  });
  const { cwd, status } = await curling("convert book.pdf -o shots.csv", folder);
  const book = await json("review book.pdf --game 2", cwd);
  const table = await json("review shots.csv --game 2", cwd);
  expect([status, book.form, book.date]).toEqual([0, "results-book", "2016-04-02"]);
  expect(book.guardRules).toEqual({ guardStones: 4, noTick: false });
  expect(book.shots[0]).toMatchObject({ player: "ALDER A", task: MADE[1].ends[0].shots[0].task });
  expect(book.turningPoints).not.toEqual([]);
  const { form, columns, warnings, ...review } = book;
  expect(table).toMatchObject(review);
});

test("game --game speaks of that game alone", async () => {
  const { stderr } = await curling("game book.pdf --game 2");
  expect(new Set(stderr.match(/game \d/g))).toEqual(new Set(["game 2"]));
});

test("--first-hammer serves a book that lacks its first pages", async () => {
  const late = makePdfOfPages(drawBook(makeGame({ ends: 3 })).slice(2));
  const cwd = folderWith({ "late.pdf": late });
  expect((await json("game late.pdf --first-hammer red", cwd)).firstHammer).toBe("red");
});

test("flags stand over the date's rules, and every page of the review is A4", async () => {
  const { stdout, stderr, cwd } = await curling(
    "review book.pdf --guard-stones 5 --tick forbidden -o r.pdf",
  );
  expect(stdout).toMatch(/ALDER A.*five-rock rule, and the no-tick rule/s);
  expect(stderr).toContain("this is game 1 of the book");
  const boxes = readFileSync(join(cwd, "r.pdf"), "latin1").match(/MediaBox \[.*\]/g);
  expect(boxes).toEqual(Array(2).fill("MediaBox [0 0 595.28 841.89]"));
});

test("a game that the book lacks is refused, and convert writes nothing for a PDF with no shots", async () => {
  expect(await curling("review book.pdf --game 3")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a number from 1 to 2"),
  });
  const cwd = folderWith({ "other.pdf": makePdf([placeRows([["Ash", 1]], [50, 90])]) });
  const { status } = await curling("convert other.pdf -o shots.csv", cwd);
  expect([status, existsSync(join(cwd, "shots.csv"))]).toEqual([2, false]);
  for (const verb of ["convert", "review", "score"])
    expect((await curling(`${verb} other.pdf`, cwd)).stderr).toContain(
      'no page headed "Game - Shot by Shot"',
    );
});

test("scout shares a book's games among the cores, and counts them once beside their table", async () => {
  const { cwd } = await curling("convert book.pdf -o shots.csv");
  const one = (await curling("scout . --json --jobs 1", cwd)).stdout;
  const two = (await curling("scout . --json --jobs 2", cwd)).stdout;
  expect(two).toBe(one);
  expect(JSON.parse(two)).toMatchObject({
    games: 2,
    loggedGames: 2,
    leftOut: [{ code: "copy" }, { code: "copy" }],
  });
});

test("score asks for a measure where a book's diagram cannot tell", async () => {
  // Red is 3 cm nearer than yellow, and a pixel of a diagram is about 1.5 cm.
  const [end] = makeGame({ ends: 1 }).ends;
  const stones = [
    { x: 0.6, y: 0, team: "red" },
    { x: -0.63, y: 0, team: "yellow" },
  ];
  const shots = [
    { ...end.shots[0], stones: stones.slice(0, 1) },
    { ...end.shots[1], stones },
  ];
  const game = { format: "team", ends: [{ ...end, shots, points: [1, 0] }] };
  const cwd = folderWith({ "book.pdf": bookOf([game]) });
  await curling("convert book.pdf -o shots.csv", cwd);
  const needsMeasure = async (line) => (await json(`score ${line}`, cwd))[0].needsMeasure;
  expect(await needsMeasure("book.pdf")).toBe(true);
  expect(await needsMeasure("shots.csv")).toBe(true);
  expect(await needsMeasure("book.pdf --precision 0.01")).toBe(false);
});
