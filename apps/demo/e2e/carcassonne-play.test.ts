import { Game, greedyBot, playRandomGame, replay } from "@games/carcassonne";
import { expect, test } from "vitest";
import { fieldIn, gameLink, movesLink, playTiles, savedRecord, still } from "./carcassonne-page";
import { DESKTOP, phone, STILL } from "./site";
import { button, documents, field, news, textOf, visit } from "./visit";

const SMALL = still(phone(375, 553));
const press = (page, name) => button(page, name).press("Enter");
const first = (page, name) => page.getByRole("button", { name }).first();

function lateGame() {
  const game = new Game({ seed: 7 });
  while (game.moves.length < 60) game.play(game.legalMoves().find(({ spot }) => !spot));
  return game;
}

async function isOnBoard(page, locator) {
  const [board, box] = [
    await page.locator(".table-top").boundingBox(),
    await locator.boundingBox(),
  ];
  const within = (axis, size) =>
    box[axis] >= board[axis] && box[axis] + box[size] <= board[axis] + board[size];
  return within("x", "width") && within("y", "height");
}

test("a game is played to its end by keyboard, and a rematch is another", async () => {
  const start = replay(playRandomGame({ seed: 1, record: true }).record, { move: 66 });
  const record = { ...start.toRecord(), names: ["Ann", "Greedy bot"] };
  const page = await visit(gameLink(replay(record), { seats: "person,greedy" }), STILL);
  for (let turn = 0; turn < 3; turn++) {
    await textOf(page.locator(".notes")).toBe(`${4 - 2 * turn} tiles left`);
    await press(page, "Next place");
    await first(page, /^Meeple/).press("Enter");
    await press(page, "Place the tile");
  }
  await button(page, "Rematch").waitFor();
  const { scores, isOver } = replay(await savedRecord(page));
  expect(isOver).toBe(true);
  await news(page).toContain(`won ${Math.max(...scores)} to ${Math.min(...scores)}`);
  expect(await page.locator(".score").allTextContents()).toEqual(scores.map(String));

  await button(page, "Rematch").click();
  await news(page).toContain("Ann to play");
  const next = await savedRecord(page);
  expect([next.names, next.moves.length]).toEqual([["Greedy bot", "Ann"], 1]);
  expect(await documents(page)).toHaveLength(2);
});

test("by touch, a city is closed and claimed, and its score shows where it is", async () => {
  const page = await visit(movesLink([], { tileInHand: "E" }), SMALL);
  await page.getByText("Not the original deck", { exact: true }).waitFor();
  await button(page, "Place at (0, 1)").tap();
  await button(page, "Spot C2").tap();
  await news(page).toContain("Meeple on city");
  const tile = await button(page, "Turn the tile here").boundingBox();
  expect(tile.width).toBeGreaterThan(95);
  await button(page, "Place the tile").tap();
  await news(page).toContain("Ann +4: completed city");
  await textOf(page.locator(".gains")).toContain("+4");
  expect(await isOnBoard(page, page.locator(".gains span"))).toBe(true);
  expect(await isOnBoard(page, page.getByText("Not the original deck", { exact: true }))).toBe(
    true,
  );
});

test("the bar's figures go from spot to spot, and one takes another's place", async () => {
  const more = { sets: ["base", "inns-cathedrals"], tileInHand: "E" };
  const page = await visit(movesLink([], more), SMALL);
  await button(page, "Place at (0, 1)").tap();
  const lines = [];
  for (const name of ["Meeple, 7 left", "Meeple, 7 left", "Big meeple, 1 left"]) {
    await button(page, name).tap();
    lines.push(/\. (.*?),/.exec(await page.locator(".stage-line").textContent())[1]);
  }
  expect(lines).toEqual(["Meeple on city", "Meeple on field", "Big meeple on field"]);
  await button(page, "Place the tile").tap();
  await button(page, "Details").tap();
  expect((await savedRecord(page)).moves).toMatchObject([{ figure: "big" }]);
});

test("late in a game on a phone, the board follows at a finger's size, and Fit shows it all", async () => {
  const page = await visit(gameLink(lateGame()), SMALL);
  const cells = page.getByRole("button", { name: "Place at" });
  expect((await cells.first().boundingBox()).width).toBeGreaterThan(40);
  for (let place = 0; place < 3; place++) {
    await button(page, "Next place").tap();
    await expect.poll(() => isOnBoard(page, button(page, "Turn the tile here"))).toBe(true);
  }
  await button(page, "Zoom out").tap();
  expect((await first(page, "Spot").boundingBox()).width).toBeGreaterThan(23.5);
  await button(page, "Fit the whole board").tap();
  await expect.poll(() => first(page, "Spot").count()).toBe(0);
  for (const cell of await cells.all()) expect(await isOnBoard(page, cell)).toBe(true);
});

test("the board pans by dragging, and zooms by pinch and by keyboard", async () => {
  const page = await visit("#/carcassonne", still(phone(390, 720)));
  const touch = await page.context().newCDPSession(page);
  async function swipe(...fingers) {
    for (const [type, share] of [
      ["touchStart", 0],
      ["touchMove", 0.5],
      ["touchMove", 1],
    ]) {
      const touchPoints = fingers.map(([x, by], id) => ({ id, x: x + by * share, y: 350 }));
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const cell = () => first(page, "Place at").boundingBox();
  const before = await cell();
  await swipe([100, 80]);
  await expect.poll(async () => (await cell()).x - before.x).toBeCloseTo(80, 0);
  await swipe([150, -50], [250, 50]);
  await expect.poll(async () => (await cell()).width / before.width).toBeCloseTo(2, 1);
  await page.getByRole("application").press("-");
  await expect.poll(async () => (await cell()).width / before.width).toBeLessThan(1.6);
  await news(page).toContain("Tap one");
});

test("a hint is marked as one on the stage, and a late one leaves the chosen place", async () => {
  // A bend fits most cells in two ways.
  const page = await visit(movesLink([], { tileInHand: "V" }), SMALL);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/worker-*.js", (route) => held.then(() => route.continue()));
  await button(page, "Hint").tap();
  await page.locator(".stage-line").getByRole("progressbar").waitFor();
  await button(page, "Next place").tap();
  release();
  await news(page).toContain("At (-1, 0)");
  expect(await page.locator(".frame").count()).toBe(0);

  await button(page, "Hint").tap();
  await news(page).toMatch(/^Hint 1 of 4 .* It .*wins \d+%/);
  await expect.poll(() => isOnBoard(page, page.locator(".frame").getByText("Hint"))).toBe(true);
  const names = await page.locator(".tile-hints li").allTextContents();
  expect(new Set(names.map((text) => /At \(.*?(?=It )/.exec(text)[0])).size).toBe(4);
  await button(page, "Next hint").tap();
  await news(page).toContain("Hint 2 of 4");
  await button(page, "Next place").tap();
  await news(page).not.toContain("Hint");
});

test("a bot's name follows its seat, and Undo to its turn waits", async () => {
  const game = new Game({ seed: 7, names: ["Ann", "Greedy bot"] });
  const page = await visit(gameLink(game, { seats: "person,greedy" }), STILL);
  const seat = await fieldIn(page, "Players and ties", "Seat 2");
  await seat.selectOption("expert");
  await textOf(page.locator(".stage-score")).toContain("Expert bot");
  await page.route("**/worker-*.js", () => {});
  await playTiles(page, 1);
  await news(page).toContain("Expert bot to play. Thinking");
  await seat.selectOption("person");
  await news(page).toContain("Player 2 to play");
  await page.unrouteAll();
  await button(page, "Undo").click();
  await button(page, "Resume").click();
  await news(page).toContain("Ann to play");
  await button(page, "Undo").click();
  await page.getByText("70 tiles left").first().waitFor();
  expect(await documents(page)).toHaveLength(1);
});

test("a game of bots alone can be paused", async () => {
  const page = await visit(gameLink(new Game({ seed: 7 }), { seats: "random,greedy" }));
  // Any one count is on the page too briefly to be waited for.
  await page
    .getByText(/\b[1-6]\d tiles left/)
    .first()
    .waitFor();
  await button(page, "Pause").click();
  await news(page).toContain("waits for Resume");
});

test("resigning asks first, even of a double tap, and can be undone", async () => {
  const game = new Game({ seed: 7, names: ["You", "Robo"] });
  const page = await visit(gameLink(game, { seats: "person,greedy" }), DESKTOP);
  await button(page, "Resign").dblclick();
  await button(page, "Yes, resign").click();
  await news(page).toContain("Robo won by resignation");
  await button(page, "Undo").click();
  await news(page).toContain("You to play");
  expect(await documents(page)).toHaveLength(1);
});

test("a builder's second turn and a discard are announced", async () => {
  const game = new Game({ seed: 1, sets: ["base", "traders-builders"] });
  const bot = greedyBot({ seed: 1 });
  for (let mover; mover !== game.player; ) {
    mover = game.player;
    const builder = game.legalMoves().find(({ figure }) => figure === "builder");
    game.play(builder ?? bot.chooseMove(game.view()));
  }
  await news(await visit(gameLink(game))).toContain("again, for the builder");
  // Once the start tile's city is closed, the tile that is all city fits nowhere.
  const moves = [{ tile: "E", x: 0, y: 1, rotation: 2 }, { discard: "C" }];
  await news(await visit(movesLink(moves))).toContain("1 tile fitted nowhere");
});

test("a gap on the board tells which tiles still fit it", async () => {
  const page = await visit(movesLink([], { draws: "manual" }), STILL);
  await page.locator("summary").getByText("71 tiles left").click();
  await field(page, "Count them in each gap, and tap a gap to see which").check();
  await button(page, "What fits (0, 1)").click();
  // Of the 71, the 28 of kinds A, B, U, V, W and X have no city.
  await news(page).toContain("43 tiles to come fit (0, 1)");
  expect(await page.getByRole("list", { name: "Tiles to come" }).locator("li").count()).toBe(18);
});
