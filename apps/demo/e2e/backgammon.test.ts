import { expect, test } from "vitest";
import { PHONE } from "./site";
import {
  button,
  choose,
  copied,
  downloaded,
  field,
  openFile,
  problemOf,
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
 \xc5sa : 0                        Bo : 0
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2)  Doubles => 2                Drops
      Wins 1 point
`;

test("a match file is stepped through with the arrow keys, and a bad one loses nothing", async () => {
  const page = await visit("#/backgammon?v=1&view=match");
  await openFile(page, "Open a match", Buffer.from(MATCH, "latin1"));
  await textOf(page.getByRole("status")).toBe("Åsa rolls 3-1: 8/5 6/5");
  await page.keyboard.press("ArrowRight");
  await textOf(page.getByRole("status")).toBe("Bo rolls 4-2: 8/4 6/4");
  await openFile(page, "Open a match", "a shopping list");
  await textOf(page.getByRole("alert")).toContain("file.txt");
  await page.keyboard.press("ArrowRight");
  await textOf(page.getByRole("status")).toContain("Åsa doubles");
});
