import { expect, test } from "vitest";
import { movesLink, playTiles, savedRecord, still } from "./carcassonne-page";
import { phone, STILL } from "./site";
import { button, documents, field, news, printed, reload, show, textOf, visit } from "./visit";

// The start tile's city can be closed for 4 points. Ann passes that over, and Bo takes it.
const MOVES = [
  { tile: "E", x: 0, y: -1, rotation: 2 },
  { tile: "E", x: 0, y: 1, rotation: 2, spot: "C2" },
];
const step = (page) => textOf(page.locator(".notes"));

test("a review opens on who won and what cost most, with the better move in sight", async () => {
  const page = await visit(movesLink(MOVES, { finished: true }), still(phone(375, 553)));
  await button(page, "Review the game").tap();
  await textOf(page.locator(".stage-score")).toBe("Bo won 4 to 0Cost most");
  await step(page).toBe("Move 1 of 2");
  await news(page).toContain("The better move scores 4 at once with a city");
  const frame = (label) => page.locator(".frame", { hasText: label }).boundingBox();
  const [played, better] = [await frame("Played"), await frame("Better")];
  expect(better.width).toBeGreaterThan(60);
  expect((played.y - better.y) / better.height).toBeCloseTo(2, 1);
  await button(page, "Better move").tap();
  await news(page).toMatch(/^Not played Ann, the better move scores 4/);
  expect((await frame("Better")).width).toBeGreaterThan(99);

  await page.route("**/worker-*.js", () => {});
  await reload(page);
  await news(page).toContain("The better move scores 4");
});

test("a better move that is far from the played one shows in a corner", async () => {
  // A road runs far to the east, and Ann puts there the tile that would close the first city.
  const road = [1, 2, 3, 4, 5, 6].map((x) => ({ tile: "U", x, y: 0, rotation: 0 }));
  road[0].spot = "R1";
  const moves = [...road, { tile: "E", x: 6, y: -1, rotation: 2 }];
  const more = { rules: { farmers: false } };
  const fields = { view: "review", move: "7" };
  const page = await visit(movesLink(moves, more, fields), still(phone(375, 553)));
  const inset = await page.locator(".better-inset").boundingBox();
  const played = await page.locator(".frame", { hasText: "Played" }).boundingBox();
  expect(inset.x + inset.width).toBeLessThan(played.x);
});

test("a review is of one player if asked, prints, and is made again for a changed game", async () => {
  const page = await visit(movesLink(MOVES, { seed: 1 }, { view: "review" }), STILL);
  await page.getByRole("list", { name: "Mistakes" }).getByText("Move 1, Ann").waitFor();
  await step(page).toBe("Move 2 of 2");
  await field(page, "Whose mistakes").selectOption("Ann");
  await step(page).toBe("Move 1 of 2");
  const pages = await printed(page, "Print the review");
  expect(pages).toEqual([expect.stringContaining("Bo"), expect.stringContaining("Move 1")]);
  await field(page, "Whose mistakes").selectOption("Bo");
  await page.getByText("No move cost enough").waitFor();
  await show(page, "Play");
  await playTiles(page, 1);
  await show(page, "Review");
  await page.getByText("unfinished after 3 moves").waitFor();
});

test("playing on from a bot's turn makes one other game, and leaves the first whole", async () => {
  const fields = { view: "review", seats: "person,greedy" };
  const page = await visit(movesLink(MOVES, { seed: 1 }, fields), STILL);
  await step(page).toBe("Move 2 of 2");
  await page.keyboard.press("ArrowLeft");
  await step(page).toBe("Move 1 of 2");
  await button(page, "Play on from here").click();
  await news(page).toContain("Ann to play");
  await playTiles(page, 1);
  expect(await documents(page)).toHaveLength(2);
  await page.goBack();
  await step(page).toBe("Move 1 of 2");
  expect((await savedRecord(page)).moves).toEqual(MOVES);
});

test.each([
  ["here", { seed: 1 }],
  ["at a table", { draws: "manual" }],
])("a mistake in a game played %s is tried again with its tile", async (_, more) => {
  const page = await visit(movesLink(MOVES, more, { view: "review", move: "1" }), STILL);
  await button(page, "Try this move again").click();
  await button(page, "Place at (0, 1)").click();
  await button(page, "Spot C2").click();
  await button(page, "Place the tile").click();
  await news(page).toContain("Ann +4: completed city");
  expect(await documents(page)).toHaveLength(2);
});

test("no verdict is cut on a small phone, upright or sideways", async () => {
  const names = ["Annabelle Featherstonehaugh-Cholmondeley of Carcassonne", "Bo"];
  const link = movesLink(MOVES, { names, finished: true }, { view: "review", move: "1" });
  const page = await visit(link, still(phone(320, 553)));
  await news(page).toContain("The better move");
  const hidden = () =>
    page.locator(".stage-line").evaluate((line) => line.scrollHeight - line.clientHeight);
  expect(await hidden()).toBe(0);
  await page.setViewportSize({ width: 667, height: 375 });
  expect(await hidden()).toBe(0);
});
