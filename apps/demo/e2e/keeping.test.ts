// What a user must never lose: their place on the page, their text and their games.
import { expect, test } from "vitest";
import { playTiles, saved } from "./carcassonne-page";
import {
  button,
  cancelWork,
  choose,
  copied,
  entryOf,
  field,
  openFile,
  textOf,
  visit,
} from "./visit";

const hasFocus = (page) =>
  expect.poll(() => page.evaluate(() => document.activeElement.closest("main") !== null));

async function startTwoPlayers(page) {
  await choose(page, "New or saved game");
  await field(page, "Seat 2").selectOption("person");
  await button(page, "Start").press("Enter");
}

test("the focus stays in the page when its control goes", async () => {
  const curling = await visit("#/curling");
  await curling.getByRole("button", { name: "Stone 7," }).press("Delete");
  await hasFocus(curling).toBe(true);

  const game = await visit("#/carcassonne");
  await startTwoPlayers(game);
  await button(game, "Rotate").waitFor();
  await hasFocus(game).toBe(true);

  const finder = await visit("#/score-finder?v=1&view=handicap&score=95&shots=10");
  await cancelWork(finder, () => choose(finder, "Every card"));
  await hasFocus(finder).toBe(true);
});

test("after a click on Match, the arrow keys step through it", async () => {
  const page = await visit("#/backgammon");
  await choose(page, "Match");
  await button(page, "Next action").waitFor();
  await page.keyboard.press("ArrowRight");
  await textOf(page.getByRole("status")).toBe("South rolls 6-5: 24/13");
});

test("a move from an old link overwrites no later saved game", async () => {
  const page = await visit("#/carcassonne");
  await startTwoPlayers(page);
  const oldLink = await copied(page, "Copy link");
  await playTiles(page, 2);
  expect(await saved(page)).toHaveLength(1);
  const tab = await page.context().newPage();
  await tab.goto(oldLink);
  await playTiles(tab, 1);
  expect(await saved(tab)).toHaveLength(2);
});

test("a new game's names outlive a reload", async () => {
  const page = await visit("#/carcassonne");
  await choose(page, "New or saved game");
  await field(page, "Name 1").fill("Åsa 山田 <script>");
  await page.reload();
  expect(await field(page, "Name 1").inputValue()).toBe("Åsa 山田 <script>");
});

test("with storage switched off, typed text outlives a visit to another page", async () => {
  const page = await visit("#/backgammon");
  await page.evaluate(() => {
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await field(page, "Play").fill("half typ");
  await page.getByRole("link", { name: "Curling" }).click();
  await button(page, "Add a stone").waitFor();
  await page.getByRole("link", { name: "Backgammon" }).click();
  await entryOf(page, "Play").toBe("half typ");
});

test("a copied link holds its own view's fields and no others", async () => {
  const page = await visit("#/curling");
  await choose(page, "Keep a game");
  expect(new URL(await copied(page, "Copy link")).hash).toBe(
    "#/curling?v=1&view=game&firstHammer=yellow&ends=0-2+1-0+1-0+0-0+0-1+3-0",
  );
});

test("a very long file is read without being laid out, and clears an older message", async () => {
  const page = await visit("#/curling");
  for (let red = 4; red <= 9; red++) await button(page, "Add a stone").click();
  await textOf(page.getByRole("alert")).toContain("ninth red stone");
  const end = JSON.stringify({ stones: [{ x: 0, y: 0.5, team: "yellow" }] });
  await openFile(page, "Open a file", `${end}\n`.repeat(6000));
  await page.getByText("End 1 of 6000").waitFor();
  expect(await field(page, "Stones").inputValue()).toBe("");
  expect(await page.getByRole("alert").count()).toBe(0);
});
