import { Game, greedyBot, replay } from "@games/carcassonne";
import { expect, test } from "vitest";
import { DESKTOP, PHONE } from "./site";
import { button, cancelWork, choose, downloaded, field, openFile, textOf, visit } from "./visit";

const turn = (page) => page.getByRole("region", { name: "This turn" }).getByRole("status");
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
  expect(await page.locator(".events li").count()).toBe(game.events.length);

  const other = await visit("#/carcassonne");
  await openFile(other, "Open a record", JSON.stringify(record));
  await other.getByRole("heading", { name: "Move 71 of 71" }).waitFor();
  await other.keyboard.press("ArrowLeft");
  await other.getByRole("heading", { name: "Move 70 of 71" }).waitFor();
});

test("two people play with every expansion by touch, and neither reload nor a new tab loses it", async () => {
  const page = await startGame("person", PHONE, [
    "The River",
    "Inns & Cathedrals",
    "Traders & Builders",
  ]);
  await page.getByRole("button", { name: "Place at" }).first().tap();
  await page.getByRole("button", { name: "Spot" }).first().tap();
  await button(page, "Place the tile").tap();
  await page.reload();
  await textOf(turn(page)).toContain("Player 2 to play");
  const record = await savedRecord(page);
  expect(record.sets).toHaveLength(4);
  expect(record.moves).toMatchObject([
    { tile: expect.stringMatching(/^river/), spot: expect.any(String) },
  ]);

  const tab = await page.context().newPage();
  await tab.goto(page.url().split("?")[0]);
  await textOf(turn(tab)).toContain("Player 2 to play");
  await button(tab, "Undo").tap();
  await textOf(turn(tab)).toContain("Player 1 to play");
});

test("a hint can be played, the search bot stopped and restarted, and its move undone", async () => {
  const page = await startGame("mcts");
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

const linkTo = (game, seats = "") =>
  `#/carcassonne?${new URLSearchParams({ v: "1", record: JSON.stringify(game.toRecord()), seats })}`;

test("late in a game on a phone, the chosen tile comes close enough to pick a spot", async () => {
  const game = new Game({ seed: 7 });
  while (game.moves.length < 60) game.play(game.legalMoves().find(({ spot }) => !spot));
  const page = await visit(linkTo(game), PHONE);
  await page.getByRole("button", { name: "Place at" }).first().tap();
  const spot = page.getByRole("button", { name: "Spot" }).first();
  expect((await spot.boundingBox()).width).toBeGreaterThanOrEqual(24);
  const place = await button(page, "Place the tile").boundingBox();
  expect(place.y + place.height).toBeLessThan(PHONE.viewport.height);
  await button(page, "Fit").tap();
  await expect.poll(async () => (await spot.boundingBox()).width).toBeLessThan(12);
});

test("a builder's second turn is announced", async () => {
  const game = new Game({ seed: 1, sets: ["base", "traders-builders"] });
  const bot = greedyBot({ seed: 1 });
  for (let mover; mover !== game.player; ) {
    mover = game.player;
    const builder = game.legalMoves().find(({ figure }) => figure === "builder");
    game.play(builder ?? bot.chooseMove(game.view()));
  }
  await textOf(turn(await visit(linkTo(game)))).toContain("again, for the builder");
});

test("a game of quick bots alone can be stopped", async () => {
  const page = await visit(linkTo(new Game({ seed: 7 }), "random,greedy"));
  await page.getByText("68 tiles left").waitFor();
  await button(page, "Cancel").click();
  await button(page, "Start again").waitFor();
});
