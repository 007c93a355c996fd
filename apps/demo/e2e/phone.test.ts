// Within a thumb's reach.
import { Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { gameLink } from "./carcassonne-page";
import { PHONE } from "./site";
import { button, choose, entryOf, linkTo, news, textOf, visit } from "./visit";

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

async function isOnScreen(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= locator.page().viewportSize().height;
}

test("a score is announced and outlined beside the board, with the scores on the screen", async () => {
  const game = new Game({ names: ["Ann", "Bo"] }).view({ tile: "E" });
  const page = await visit(gameLink(game), phone(390, 700));
  await button(page, "Place at (0, 1)").tap();
  await button(page, "Spot C2").tap();
  await button(page, "Place the tile").tap();
  await news(page).toBe("Ann +4: completed city of 2 tiles, 2 each.");
  const scores = page.getByRole("list", { name: "Scores in brief" });
  await textOf(scores).toMatch(/Ann4.*Bo0/);
  expect([await isOnScreen(scores), await isOnScreen(page.locator(".news"))]).toEqual([true, true]);

  // Picking the score from the list outlines it, so that must change nothing.
  const board = () => page.getByRole("application").locator("svg").first().innerHTML();
  const announced = await board();
  await page.getByRole("button", { name: /^Ann \+4/ }).tap();
  await page.getByRole("button", { name: /^Ann \+4/, pressed: true }).waitFor();
  expect(await board()).toBe(announced);
});

test("at 320 pixels the table of scores breaks no word", async () => {
  const game = new Game({
    seed: 0,
    names: ["Maximiliane", "Bo"],
    sets: ["base", "inns-cathedrals", "traders-builders"],
  });
  const page = await visit(gameLink(game), phone(320, 640));
  const broken = await page.getByRole("table", { name: "Scores" }).evaluate((table) => {
    const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
      }
    }
    return found;
  });
  expect(broken).toEqual([]);
});

test("after a zoom, the dots for a meeple are still large enough for a finger", async () => {
  const page = await visit("#/carcassonne", PHONE);
  await button(page, "Zoom out").tap();
  await button(page, "Next place").tap();
  const width = async () =>
    (await page.getByRole("button", { name: "Spot" }).first().boundingBox()).width;
  await expect.poll(width).toBeGreaterThan(23.5);
  await button(page, "Zoom out").tap();
  await button(page, "Zoom out").tap();
  await expect.poll(width).toBeCloseTo(24, 0);
});

test("the scoreboard is at full size, and an earlier end is corrected by tapping it", async () => {
  const page = await visit("#/curling?v=1&view=game&ends=2-0+0-1+1-0", PHONE);
  const cell = page.getByRole("region", { name: "Scoreboard" }).getByRole("cell").first();
  expect(await cell.evaluate((element) => getComputedStyle(element).fontSize)).toBe("16px");
  await button(page, "Correct end 2").tap();
  await button(page, "Yellow scores 3").tap();
  await entryOf(page, "Ends").toBe("2-0 0-3 1-0");
});

test("Undo stays on the screen far down a page", async () => {
  const page = await visit("#/curling", PHONE);
  await page.getByText("The same from the library").tap();
  expect(await isOnScreen(button(page, "Undo"))).toBe(true);
});

test("no button moves when one says Copied", async () => {
  const page = await visit("#/backgammon", PHONE);
  await button(page, "Copy GNU ID").scrollIntoViewIfNeeded();
  const before = await button(page, "Copy GNU ID").boundingBox();
  await button(page, "Copy XGID").tap();
  await button(page, "Copied").waitFor();
  expect(await button(page, "Copy GNU ID").boundingBox()).toEqual(before);
});

test("a tap on an opposing stack takes one checker from it", async () => {
  const position = "XGID=-A----B--------------c----:0:0:1:62:0:0:0:0:10";
  const page = await visit(linkTo("backgammon", { position }), PHONE);
  await choose(page, "Adds bottom’s");
  await button(page, "Point 21: 3 of top").tap();
  await button(page, "Point 21: 2 of top").waitFor();
  await entryOf(page, "XGID or GNU ID").toBe(position.replace("c", "b"));
});

test("at a table, the board comes into sight for a tile, and a double tap draws no other", async () => {
  const page = await visit("#/carcassonne?v=1&view=table", phone(390, 700));
  await button(page, "Start").tap();
  await page.getByRole("button", { name: "Draw C:" }).tap();
  expect(await isOnScreen(page.getByRole("application"))).toBe(true);
  await button(page, "Place at (0, 1)").tap();
  await button(page, "Place the tile").dblclick({ delay: 40 });
  await page.getByText("Which tile was drawn?").waitFor();
});
