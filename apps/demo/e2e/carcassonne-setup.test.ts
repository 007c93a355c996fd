import { spawnSync } from "node:child_process";
import { replay } from "@games/carcassonne";
import { expect, test } from "vitest";
import { fieldIn, playTiles, savedRecord, visitSetup } from "./carcassonne-page";
import { STILL } from "./site";
import {
  button,
  documents,
  dropFile,
  field,
  news,
  openDocument,
  openFile,
  problemOf,
  reload,
  show,
  textOf,
  visit,
  warnings,
} from "./visit";

const step = (page) => textOf(page.locator(".notes"));
const box = (page, name, edition) =>
  page.getByRole("group", { name }).getByRole("radio", { name: edition }).check();

test("the new boxes are chosen, and each game is one document with a deck of its own", async () => {
  const page = await visitSetup(STILL);
  await field(page, "Name 1").fill("Åsa <b>");
  await box(page, "The River", "Classic");
  await box(page, "The River", "2021 box");
  await box(page, "Inns & Cathedrals", "2025 box");
  await reload(page);
  await button(page, "Start").click();
  await news(page).toContain("Åsa <b> to play");
  expect(await savedRecord(page)).toMatchObject({
    sets: ["base", "river-2021", "inns-cathedrals"],
    rules: { innsAtEnd: "plain" },
  });
  const decks = [];
  for (let game = 0; game < 2; game++) {
    await button(page, "New game").click();
    await button(page, "Start").click();
    decks.push((await savedRecord(page)).deck);
  }
  expect(decks[0]).not.toEqual(decks[1]);
  expect(await documents(page)).toHaveLength(3);
});

test("a bot called Robo is still a bot in another browser", async () => {
  const page = await visitSetup(STILL);
  expect(await field(page, "Seat 2").locator("option").count()).toBe(4);
  await (await fieldIn(page, "More", "Any bot for seat 2")).selectOption("greedy");
  await field(page, "Name 2").fill("Robo");
  await button(page, "Start").click();
  const record = await savedRecord(page);
  expect(replay(record).names).toEqual(["You", "Robo (Greedy bot)"]);

  const other = await visit("#/carcassonne", STILL);
  await openFile(other, "Open a file", JSON.stringify(record));
  await step(other).toBe("The start");
  await show(other, "Play");
  await playTiles(other, 1);
  await step(other).toBe("68 tiles left");
  expect(await other.locator(".stage-score .name").allTextContents()).toEqual(["You", "Robo"]);
});

test("a log's warning stays with its game, and with no other", async () => {
  const tile = (player_id, x, y, type, ori) => ({
    type: "playTile",
    args: { player_id, x, y, type, ori },
  });
  const points = { type: "winPoints", args: { player_id: 1, score: 4 } };
  const data = [tile(1, 0, -1, 11, 3), points, tile(2, 1, 0, 16, 4)];
  const log = { status: 1, data: { data: [{ packet_id: 1, data }] } };
  const page = await visitSetup(STILL);
  await openFile(page, "Open a file", JSON.stringify(log), "final.json");
  await warnings(page).toMatch(/^Move 1: .* the log has/);

  const payload = { tileId: "BA/C", position: [0, -1], rotation: "R180" };
  const save = {
    appVersion: "5.12.1",
    setup: { sets: { "basic:1": 1 }, elements: { "small-follower": 7, farmers: true } },
    players: [{ name: "Ann" }, { name: "Bo" }],
    replay: [{ type: "PLACE_TILE", payload }, { type: "COMMIT" }],
  };
  await dropFile(page, JSON.stringify(save));
  await step(page).toMatch(/^Move 1 of 1/);
  await textOf(page.locator("main")).not.toContain("the log has");
  await reload(page);
  await openDocument(page, "final.json");
  await warnings(page).toMatch(/^Move 1: .* the log has/);
});

test("a file of another kind is named for what it is", async () => {
  const page = await visitSetup();
  for (const [content, words] of [
    ["event,game\n1,2", "not a whole Carcassonne record"],
    ["[{}]", "not a whole Carcassonne record"],
    ["%PDF-1.7", "this is a PDF, not a game"],
    [[0x89, 0x50, 0x4e, 0x47, 0xff], "this is a picture, not a game"],
    ["PK\x03\x04", "this is a workbook"],
  ]) {
    await openFile(page, "Open a file", content);
    await textOf(page.getByRole("alert")).toContain(words);
    await button(page, "Close").click();
  }
  expect(await documents(page)).toEqual([]);
});

test("a pasted link takes a rule for ties, has no deck, and is dealt one to play on", async () => {
  const page = await visitSetup(STILL);
  await button(page, "Paste a link").click();
  const paste = async (text, problem) => {
    await field(page, "CarcassonneLab link").fill(text);
    await button(page, "Open the link").click();
    if (problem) await textOf(page.getByRole("alert")).toContain(problem);
  };
  const lab = (route) => `https://www.carcassonnelab.com/#/0/${route}?players=Ann,Bob`;
  await paste(lab("0/Fg/34L5"), "is no legal game");
  await paste("round 2", "has no CarcassonneLab link");
  await paste("512345678", "has no CarcassonneLab link");
  await page.getByRole("dialog").getByLabel("The first player loses a tie").check();
  // A mail program has wrapped it.
  await paste(lab("0.1/wyH/12b1\n2143"));
  await step(page).toMatch(/^Move \d of 3/);
  const { deck, rules, moves } = await savedRecord(page);
  expect([deck, rules, moves.length]).toEqual([undefined, { tie: "starter-loses" }, 3]);
  await button(page, "Play on from here").click();
  await step(page).toContain("Not the original deck");
});

test("what a link gets wrong is said, and a setup beside a game leaves that game", async () => {
  const page = await visit("#/carcassonne?v=1&view=games&players=person,ace&rules=no-roads");
  expect(await problemOf(page, "Seat 2")).toContain("“ace”");
  await page.getByText("“no-roads”, which is not a rule").waitFor();

  const record = `{"format":"carcassonne-record","version":1,"players":2,"sets":["base"],"moves":[]}`;
  await page.goto(`${page.url().split("?")[0]}?v=1&view=games&names=Cy&record=${record}`);
  await button(page, "Go to the game: Player 1: 0, Player 2: 0").waitFor();
  await button(page, "Start").click();
  await news(page).toContain("Cy to play");
  expect(await documents(page)).toContain("Player 1: 0, Player 2: 0; 70 tiles left");
});

test("the code under More gives the example's scores", async () => {
  const page = await visit("#/carcassonne");
  const input = await page.locator(".library-call code").textContent();
  const env = { ...process.env, FORCE_COLOR: "0" };
  const run = spawnSync(process.execPath, ["--input-type=module"], {
    input,
    env,
    encoding: "utf8",
  });
  expect(run.stdout, run.stderr).toMatch("[ 12, 6 ]");
});
