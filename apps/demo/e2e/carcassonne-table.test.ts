import { expect, test } from "vitest";
import {
  button,
  choose,
  downloaded,
  dropFile,
  field,
  news,
  newTab,
  openFile,
  problemOf,
  seriousFindings,
  textOf,
  visit,
} from "./visit";

const draw = (page, kind) => page.getByRole("button", { name: `Draw ${kind}:` }).click();

test("a table game is opened and played on, with a discard and a recalled abbot", async () => {
  const moves = [{ tile: "Eg", x: 0, y: 1, rotation: 2, spot: "G", figure: "abbot" }];
  const header = { format: "carcassonne-record", version: 1, players: 2, sets: ["base", "abbot"] };
  const page = await visit("#/carcassonne");
  await openFile(page, "Open a record", JSON.stringify({ ...header, draws: "manual", moves }));
  await page.getByRole("heading", { name: "Move 1 of 1" }).waitFor();
  await choose(page, "Play");
  await draw(page, "C");
  await news(page).toContain("1 tile fitted nowhere");
  expect(await seriousFindings(page)).toEqual([]);
  for (const choice of ["No figure", "Recall the abbot"]) {
    await draw(page, "U");
    await button(page, "Next place").click();
    await button(page, choice).click();
    await button(page, "Place the tile").click();
  }
  const record = JSON.parse(await downloaded(page, "Save the record"));
  expect(record.moves.slice(1)).toMatchObject([{ discard: "C" }, { tile: "U" }, { recall: true }]);
  await textOf(page.locator(".events")).toContain("the abbot is recalled");
});

test("a log whose scores differ opens with a warning that names the move", async () => {
  const tile = (player_id, x, y, type, ori) => ({
    type: "playTile",
    args: { player_id, x, y, type, ori },
  });
  const points = { type: "winPoints", args: { player_id: 1, score: 4 } };
  const data = [tile(1, 0, -1, 11, 3), points, tile(2, 1, 0, 16, 4)];
  const page = await visit("#/carcassonne");
  const log = { status: 1, data: { data: [{ packet_id: 1, data }] } };
  await openFile(page, "Open a record", JSON.stringify(log));
  await textOf(page.getByRole("list", { name: "Warnings" })).toMatch(/^Move 1: .* the log has/);
});

test("a pasted link is reviewed and saved with no deck, and is dealt one to play on", async () => {
  const page = await visit("#/carcassonne");
  await choose(page, "New or saved game");
  const paste = async (route) => {
    const link = `https://www.carcassonnelab.com/#/0/${route}?players=Ann,Bob&colors=red,blue`;
    await field(page, "CarcassonneLab link").fill(link);
    await button(page, "Open the link").click();
  };
  await paste("0/Fg/34L5");
  await page.getByText("is no legal game").waitFor();
  await paste("0.1/wyH/12b12143");
  await page.getByRole("heading", { name: "Move 3 of 3" }).waitFor();
  const record = JSON.parse(await downloaded(page, "Save the record"));
  expect(Object.keys(record)).toEqual(["format", "version", "players", "sets", "names", "moves"]);
  await button(page, "Play on from here").click();
  await page.getByText("were dealt here").waitFor();
  await page.getByText("It fits in").waitFor();
});

test("a table game is scored to its end, and is still there in a new tab", async () => {
  const page = await visit("#/carcassonne");
  await choose(page, "Score a table game");
  await field(page, "Name 1").fill("Ann");
  await button(page, "Start").click();
  await choose(page, "1");
  await draw(page, "E");
  await button(page, "Place at (0, 1)").click();
  await page.getByRole("button", { name: /^City/ }).click();
  await button(page, "Place the tile").click();
  await news(page).toBe("Ann +4: completed city of 2 tiles, 2 each.");
  const tab = await newTab(page);
  await button(tab, "End the game here").click();
  await news(tab).toContain("Ann wins");
  await choose(tab, "Play");
  await tab.getByText("This is an example").waitFor();
  await choose(tab, "Score a table game");
  await choose(tab, "Review");
  await tab.getByRole("heading", { name: "Move 1 of 1" }).waitFor();
});

test("a dropped JCloisterZone save opens", async () => {
  const payload = { tileId: "BA/C", position: [0, -1], rotation: "R180" };
  const save = {
    appVersion: "5.12.1",
    setup: { sets: { "basic:1": 1 }, elements: { "small-follower": 7, farmers: true } },
    players: [{ name: "Ann" }, { name: "Bo" }],
    replay: [{ type: "PLACE_TILE", payload }, { type: "COMMIT" }],
  };
  const page = await visit("#/carcassonne?v=1&view=games");
  await dropFile(page, JSON.stringify(save));
  await page.getByRole("heading", { name: "Move 1 of 1" }).waitFor();
  await textOf(page.getByRole("table", { name: "Scores" })).toMatch(/Ann.*Bo/);
});

test("a link that a mail has wrapped is pasted whole, and other text is said to have no link", async () => {
  const page = await visit("#/carcassonne");
  await choose(page, "New or saved game");
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field(page, "CarcassonneLab link").fill("");
    await page.keyboard.press("ControlOrMeta+V");
    await button(page, "Open the link").click();
  };
  for (const text of ["round 2", "512345678"]) {
    await paste(text);
    expect(await problemOf(page, "CarcassonneLab link")).toContain("has no CarcassonneLab link");
  }
  await paste("https://www.carcassonnelab.com/#/0/0.1/wyH/12b1\n2143?players=Ann,Bob");
  await page.getByRole("heading", { name: "Move 3 of 3" }).waitFor();
});
