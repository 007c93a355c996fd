import { Game, greedyBot, replay } from "@games/carcassonne";
import { expect, test } from "vitest";
import { gameLink, turn } from "./carcassonne-page";
import { DESKTOP, PHONE } from "./site";
import {
  button,
  cancelWork,
  choose,
  downloaded,
  field,
  news,
  openFile,
  seriousFindings,
  textOf,
  visit,
} from "./visit";

const savedRecord = async (page) => JSON.parse(await downloaded(page, "Save the record"));

async function startGame(opponent, device = DESKTOP, expansions = []) {
  const page = await visit("#/carcassonne", device);
  await choose(page, "New or saved game");
  await field(page, "Seat 2").selectOption(opponent);
  await field(page, "Seed").fill("7");
  for (const name of expansions) await field(page, name).check();
  await button(page, "Start").click();
  return page;
}

async function press(page, name) {
  await button(page, name).press("Enter");
}

test("a whole game against a bot is played by keyboard, saved, and stepped through", async () => {
  const page = await startGame("greedy");
  for (let played = 0; ; played++) {
    await textOf(turn(page)).toMatch(/Pick one|The game is over/);
    if ((await turn(page).textContent()).includes("over")) break;
    await press(page, "Next place");
    const figures = page.getByRole("group", { name: "Figure" }).getByRole("button");
    if (played % 3 === 0 && (await figures.count()) > 1) await figures.nth(1).press("Enter");
    await press(page, "Place the tile");
  }

  const record = await savedRecord(page);
  const game = replay(record);
  expect([record.moves.length, game.isOver]).toEqual([71, true]);
  expect(game.scores[0]).toBeGreaterThan(0);
  expect(await page.locator(".score").allTextContents()).toEqual(game.scores.map(String));
  expect(
    await page.getByRole("region", { name: "How the points came" }).getByRole("listitem").count(),
  ).toBe(game.events.length);

  const other = await visit("#/carcassonne");
  await openFile(other, "Open a record", JSON.stringify(record));
  await other.getByRole("heading", { name: "Move 71 of 71" }).waitFor();
  await other.keyboard.press("ArrowLeft");
  await other.getByRole("heading", { name: "Move 70 of 71" }).waitFor();
});

test("ticking one river unticks the other, and the inns of 2025 can be chosen", async () => {
  const page = await startGame("person", DESKTOP, [
    "The River",
    "The 2021 River, whose lake has a monastery",
    "Unfinished inns and cathedrals still score, as in the 2025 edition",
  ]);
  expect(await savedRecord(page)).toMatchObject({
    sets: ["base", "river-2021"],
    rules: { innsAtEnd: "plain" },
  });
});

test("two people play with every expansion by touch, and neither reload nor a new tab loses it", async () => {
  const page = await startGame("person", PHONE, [
    "The River",
    "The Abbot",
    "Inns & Cathedrals",
    "Traders & Builders",
  ]);
  await page.getByRole("button", { name: "Place at" }).first().tap();
  await page.getByRole("button", { name: "Spot" }).first().tap();
  await button(page, "Place the tile").tap();
  await page.reload();
  await textOf(turn(page)).toContain("Player 2 to play");
  const record = await savedRecord(page);
  expect([record.sets.length, record.rules]).toEqual([5, { riverStartTile: "removed" }]);
  expect(record.moves).toMatchObject([
    { tile: expect.stringMatching(/^river/), spot: expect.any(String) },
  ]);

  const tab = await page.context().newPage();
  await tab.goto(page.url().split("?")[0]);
  await textOf(turn(tab)).toContain("Player 2 to play");
  await button(tab, "Undo").tap();
  await textOf(turn(tab)).toContain("Player 1 to play");
});

test("with no seed typed, each new game has a deck of its own", async () => {
  const page = await visit("#/carcassonne");
  const deckOfNext = async () => {
    await choose(page, "New or saved game");
    expect(await field(page, "Seed").inputValue()).toBe("");
    await button(page, "Start").click();
    return (await savedRecord(page)).deck;
  };
  expect(await deckOfNext()).not.toEqual(await deckOfNext());
});

test("a hint can be played, the expert stopped and restarted, and its move undone", async () => {
  const page = await startGame("expert");
  await button(page, "Hint").click();
  await page
    .getByRole("region", { name: "Hints" })
    .getByRole("button", { pressed: true })
    .waitFor();
  await cancelWork(page, () => button(page, "Place the tile").click());
  expect((await savedRecord(page)).moves).toHaveLength(1);
  await button(page, "Start again").click();
  await textOf(turn(page)).toContain("You to play");
  await button(page, "Undo").click();
  expect((await savedRecord(page)).moves).toEqual([]);
});

test("the board pans by dragging and zooms by keyboard", async () => {
  const page = await visit("#/carcassonne");
  const cell = page.getByRole("button", { name: "Place at" }).first();
  const before = await cell.boundingBox();
  await page.mouse.move(before.x + 10, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x + 90, before.y + 10, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await cell.boundingBox()).x - before.x).toBeCloseTo(80, 0);
  await textOf(turn(page)).toContain("Pick one");
  await page.getByRole("application").press("+");
  await expect
    .poll(async () => (await cell.boundingBox()).width)
    .toBeGreaterThan(before.width * 1.2);
});

test("late in a game on a phone, the chosen tile comes close enough to pick a spot", async () => {
  const game = new Game({ seed: 7 });
  while (game.moves.length < 60) game.play(game.legalMoves().find(({ spot }) => !spot));
  const page = await visit(gameLink(game), PHONE);
  await page.getByRole("button", { name: "Place at" }).first().tap();
  const spot = page.getByRole("button", { name: "Spot" }).first();
  expect((await spot.boundingBox()).width).toBeGreaterThanOrEqual(24);
  const place = await button(page, "Place the tile").boundingBox();
  expect(place.y + place.height).toBeLessThan(PHONE.viewport.height);
  await button(page, "Fit").tap();
  await expect.poll(() => spot.count()).toBe(0);
});

test("a builder's second turn is announced", async () => {
  const game = new Game({ seed: 1, sets: ["base", "traders-builders"] });
  const bot = greedyBot({ seed: 1 });
  for (let mover; mover !== game.player; ) {
    mover = game.player;
    const builder = game.legalMoves().find(({ figure }) => figure === "builder");
    game.play(builder ?? bot.chooseMove(game.view()));
  }
  await textOf(turn(await visit(gameLink(game)))).toContain("again, for the builder");
});

test("a game of quick bots alone can be stopped", async () => {
  const page = await visit(gameLink(new Game({ seed: 7 }), { seats: "random,greedy" }));
  // Any one count is on the page too briefly to be waited for.
  await page.getByText(/\b[1-6]\d tiles left/).waitFor();
  await button(page, "Cancel").click();
  await button(page, "Start again").waitFor();
});

test("a review marks a move that gave points away, and shows the better one", async () => {
  // The start tile's city can be closed for 4 points, and is passed over.
  const game = new Game({ seed: 7, names: ["Ann", "Bo"] }).view({ tile: "E" });
  game.play({ x: 0, y: -1, rotation: 2 });
  const page = await visit(gameLink(game, { view: "review" }));
  await page.getByRole("list", { name: "Costliest moves" }).getByText("Move 1, Ann").click();
  await textOf(page.locator(".verdict")).toContain("The better move scores 4 at once with a city");
  await choose(page, "The better move");
  await news(page).toMatch(/At \(0, 1\), upside down, meeple on city/);
  expect(await seriousFindings(page)).toEqual([]);
});

test("a gap on the board tells which tiles still fit it", async () => {
  const page = await visit(gameLink(new Game({ draws: "manual" })));
  await page.getByText("71 tiles left").click();
  await field(page, "Count them in each gap, and tap a gap to see which").check();
  await button(page, "What fits (0, 1)").click();
  // Of the 71, the 28 of kinds A, B, U, V, W and X have no city.
  await news(page).toContain("43 tiles to come fit (0, 1)");
  expect(await page.getByRole("list", { name: "Tiles to come" }).locator("li").count()).toBe(18);
});
