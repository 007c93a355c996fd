import { expect, test } from "vitest";
import { xgFile } from "../../../packages/backgammon-render/test/write-xg";
import { RTF, sampleRecords } from "../../../packages/backgammon-render/test/xg-sample";
import { DESKTOP, PHONE } from "./site";
import {
  button,
  choose,
  copied,
  downloaded,
  dropFile,
  entryOf,
  field,
  newTab,
  openFile,
  problemOf,
  seriousFindings,
  textOf,
  visit,
} from "./visit";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const AT_OPENING = `#/backgammon?v=1&position=${OPENING}`;
const id = (page) => field(page, "XGID or GNU ID");
const pngSize = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

test("a pasted ID takes a play, and gives both IDs and both files", async () => {
  const page = await visit("#/backgammon");
  await id(page).fill("Position ID: 4HPwATDgc/ABMA\nMatch ID   : cIkFAAAAAAAE");
  await field(page, "Play").fill("13/12 8/5");
  expect(await problemOf(page, "Play")).toMatch(/blocked|holds/i);
  await field(page, "Or pick one").selectOption("8/5 6/5");
  expect(await copied(page, "Copy XGID")).toBe(OPENING);
  expect(await copied(page, "Copy GNU ID")).toBe("4HPwATDgc/ABMA:cIkFAAAAAAAE");
  expect(String(await downloaded(page, "Download SVG"))).toMatch(/^<svg.*8\/5 6\/5/s);
  expect(pngSize(await downloaded(page, "Download PNG"))[0]).toBe(960);
  await button(page, "Make the play").click();
  expect(await id(page).inputValue()).toBe("XGID=-b---BD-B---eE---c-e----B-:0:0:-1:00:0:0:0:0:10");
});

test("a position is set up by touch on a mirrored board, and by keyboard", async () => {
  const page = await visit(`${AT_OPENING}&home=left`, PHONE);
  await button(page, "Point 5: empty").tap();
  await textOf(page.getByRole("alert")).toContain("15");
  await button(page, "Clear").tap();
  await button(page, "Point 5: empty").tap();
  await choose(page, "Adds top’s");
  await button(page, "Point 24: empty").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  expect(await id(page).inputValue()).toContain("XGID=-----A-----------------a--:");
});

test("the embed code draws the board on another page", async () => {
  const page = await visit(`${AT_OPENING}&play=8/5+6/5&topName=%3Cb%3E%22%C3%85sa`);
  const code = await copied(page, "Copy embed code");
  await page.setContent(code);
  await textOf(page.locator("backgammon-board svg")).toContain('<b>"Åsa');
});

test("the classic board is a click away, at any cell size", async () => {
  const page = await visit("#/backgammon");
  await choose(page, "Classic board");
  await field(page, "Pixels per grid cell").fill("25");
  expect(pngSize(await downloaded(page, "Download PNG"))).toEqual([375, 325]);
});

const MATCH = `5 point match

 Game 1
 Åsa : 0                        Bo : 0
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2)  Doubles => 2                Drops
      Wins 1 point
`;

test("a match file is stepped through with the arrow keys, and a bad one loses nothing", async () => {
  const page = await visit("#/backgammon?v=1&view=match");
  await openFile(page, "Open a match", MATCH);
  await textOf(page.getByRole("status")).toBe("Åsa rolls 3-1: 8/5 6/5");
  await page.keyboard.press("ArrowRight");
  await textOf(page.getByRole("status")).toBe("Bo rolls 4-2: 8/4 6/4");
  await openFile(page, "Open a match", "a shopping list");
  await textOf(page.getByRole("alert")).toContain("file.txt");
  await page.keyboard.press("ArrowRight");
  await textOf(page.getByRole("status")).toContain("Åsa doubles");
});

const ANALYSIS = `${OPENING}
    1. 3-ply  8/5 6/5       eq:+0.200
    2. 3-ply  24/23 13/10   eq:-0.010 (-0.210)

Make the five point.`;

test("a pasted analysis shows its table, whose plays are drawn and saved with it", async () => {
  const page = await visit("#/backgammon");
  await id(page).fill(ANALYSIS);
  await textOf(page.getByRole("row", { name: "24/23 13/10" })).toContain("−0.010−0.210");
  await button(page, "24/23 13/10").click();
  await entryOf(page, "Play").toBe("24/23 13/10");
  expect(String(await downloaded(page, "Download SVG"))).toContain("Make the five point.");
  expect(await seriousFindings(page)).toEqual([]);
});

test("a dropped analysed match gives ratings, errors, a quiz and a deck", async () => {
  const page = await visit("#/backgammon");
  const plays =
    "[hefe E ver 3 0.55 0.17 0.01 0.12 0.01 0.20 2C][xuut E ver 3 0.50 0.12 0.01 0.13 0.01 -0.01 2C]";
  await dropFile(page, `(;GM[6]PW[Ann]PB[Bob];W[31xuut]A[1]${plays})`);
  // One decision that loses 0.21 is a rating of 500 × 0.21.
  await textOf(page.getByRole("row", { name: "Ann" })).toBe("Ann105.0011");
  await textOf(page.getByRole("list", { name: "Errors, worst first" })).toContain(
    "0.210 Ann rolls",
  );
  await button(page, "Quiz me on 1 error").click();
  expect(await page.locator("main").textContent()).not.toContain("Best");
  await button(page, "24/20").click();
  await textOf(page.getByRole("status")).toBe("Wrong Best: 8/5 6/5. You have 0 of 1 right.");
  await button(page, "Start over").click();
  await button(page, "8/5 6/5").click();
  await textOf(page.getByRole("status")).toContain("1 of 1 right");
  expect(String(await downloaded(page, "Download the Anki deck"))).toContain("#deck:Ann v Bob");
});

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("a table of plays shows its losses without scrolling on a %s", async (_, device) => {
  const page = await visit("#/backgammon", device);
  const list =
    "[hghgfefe E ver 3 0.55 0.17 0.01 0.12 0.01 0.2 2C][xwhgfefe E ver 3 0.5 0.12 0.01 0.13 0.01 -0.4 2C]";
  await dropFile(page, `(;GM[6];W[11xwhgfefe]A[1]${list};B[21lnst])`);
  const table = page.getByRole("region", { name: "Plays, best first" });
  await textOf(table).toContain("0.600");
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await textOf(page.getByRole("region", { name: "Ratings and errors" })).toContain("has no PR");
});

test("an .xg file keeps its analysis in a link and in a new tab", async () => {
  const page = await visit("#/backgammon");
  await dropFile(page, xgFile(sampleRecords(), { comments: [RTF] }));
  const analysis = (tab) => textOf(tab.getByRole("region", { name: "Analysis", exact: true }));
  await analysis(page).toContain("Très bien");
  await analysis(await visit(new URL(await copied(page, "Copy link")).hash)).toContain("Très bien");
  await analysis(await newTab(page)).toContain("Très bien");
});
