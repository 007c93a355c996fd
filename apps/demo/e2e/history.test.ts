// Every change is one step, which Undo takes back whole and Redo makes again.
import { Game, playRandomGame, replay } from "@games/carcassonne";
import { expect, test } from "vitest";
import { gameLink, playTiles, saved } from "./carcassonne-page";
import { STILL } from "./site";
import {
  button,
  choose,
  entryOf,
  field,
  isOff,
  linkTo,
  newTab,
  textOf,
  visit,
  warnings,
} from "./visit";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const RACE = "XGID=-A----B--------------c----:0:0:1:62:0:0:0:0:10";
const ID = "XGID or GNU ID";

const undo = (page) => button(page, "Undo").click();
const redo = (page) => button(page, "Redo").click();
const stonesOn = (page) =>
  expect.poll(() => page.getByRole("button", { name: /^Stone \d/ }).count());

test("Undo after a throw takes back the throw, and no stone that was set up", async () => {
  const page = await visit("#/curling?v=1&target=0,0", STILL);
  await button(page, "Add a stone").click();
  await choose(page, "Throw");
  await button(page, "Throw").click();
  await isOff(page, "Play on from here").toBe(false);
  await undo(page);
  await choose(page, "Score an end");
  await stonesOn(page).toBe(1);
});

test("Undo after playing on brings back the team and the stones left", async () => {
  const page = await visit("#/curling?v=1&view=throw&target=0,0&stonesLeft=5", STILL);
  await button(page, "Throw").click();
  await button(page, "Play on from here").click();
  await entryOf(page, "This throw").toBe("4");
  await undo(page);
  await entryOf(page, "This throw").toBe("5");
  await page.getByRole("heading", { name: "Best shots for red" }).waitFor();
});

test("a pasted line score is one step, and says that it replaced a game", async () => {
  const page = await visit("#/curling?v=1&view=game&redName=Ash&ends=2-0+0-1");
  await page.getByText("Paste or open a line score").click();
  await field(page, "Line score").fill("Elm*,0,3\nFir,1,0");
  await textOf(page.getByRole("status")).toMatch(/Elm 3, Fir 1.*Undo brings/);
  await undo(page);
  await textOf(page.getByRole("status")).toContain("Ash 2, Yellow 1");
  await redo(page);
  await textOf(page.getByRole("status")).toContain("Elm 3, Fir 1");
});

test("no score can follow a concession, and Undo works on a game that is refused", async () => {
  const page = await visit("#/curling?v=1&view=game&ends=2-0");
  await button(page, "Conceded").click();
  await isOff(page, "Red scores 1").toBe(true);
  await field(page, "Ends").fill("2-0 X 1-0");
  await undo(page);
  await entryOf(page, "Ends").toBe("2-0 X");
});

test("a double tap records one end", async () => {
  const page = await visit("#/curling?v=1&view=game");
  await button(page, "Red scores 2").dblclick();
  await button(page, "Yellow scores 1").click();
  await entryOf(page, "Ends").toBe("2-0 0-1");
});

test("a kept game is there in a new tab, and Undo brings it back from under a link", async () => {
  const page = await visit("#/curling?v=1&view=game");
  await button(page, "Red scores 2").click();
  const tab = await newTab(page);
  await entryOf(tab, "Ends").toBe("2-0");
  await tab.goto(`${tab.url().split("?")[0]}?v=1&view=game&ends=0-5`);
  await entryOf(tab, "Ends").toBe("0-5");
  await undo(tab);
  await entryOf(tab, "Ends").toBe("2-0");
});

test("the game that is kept and the ice do not change each other", async () => {
  const page = await visit("#/curling?v=1&view=game&ends=7-0");
  await choose(page, "Throw");
  await field(page, "Game").selectOption("doubles");
  await choose(page, "Keep a game");
  await entryOf(page, "Game").toBe("team");
});

test("typed letters are one step, and the keyboard undoes and redoes it", async () => {
  const page = await visit("#/curling?v=1&view=game&ends=1-0");
  await field(page, "Red’s name").pressSequentially("Ash");
  await button(page, "Redo").press("Control+z");
  await textOf(page.getByRole("status")).toContain("Red 1");
  await page.keyboard.press("Control+Shift+z");
  await textOf(page.getByRole("status")).toContain("Ash 1");
});

test("a position that was built by hand comes back from under a match's", async () => {
  const page = await visit(linkTo("backgammon", { position: RACE, topName: "Ann" }));
  await choose(page, "Match");
  await button(page, "Edit this position").click();
  await entryOf(page, ID).not.toBe(RACE);
  await undo(page);
  await entryOf(page, ID).toBe(RACE);
  await entryOf(page, "Top’s name").toBe("Ann");
});

test("Undo after a paste keeps the edit before it", async () => {
  const page = await visit(linkTo("backgammon", { position: RACE }));
  await button(page, "Point 2: empty").click();
  await field(page, ID).fill(OPENING);
  await undo(page);
  await entryOf(page, ID).toBe(RACE.replace("-A-", "-AA"));
});

test("the dice and the match length leave a legal play, and a score leaves Crawford", async () => {
  const position = OPENING.replace(":31:0:0:0:0", ":00:6:2:1:7");
  const page = await visit(linkTo("backgammon", { position, play: "8/5 6/5" }));
  await page.getByText("Dice, cube, score and names").click();
  await field(page, "Dice").first().selectOption("3-1");
  await field(page, "Top’s score").selectOption("3");
  await field(page, "Match length").first().selectOption("9");
  await entryOf(page, ID).toContain(":31:6:3:1:9:");
  await entryOf(page, "Play").toBe("8/5 6/5");
  await field(page, "Match length").first().selectOption("0");
  await warnings(page).toContain("no Crawford game");
});

test("taking back a game's last move leaves its saved result, and can be redone", async () => {
  const { record } = playRandomGame({ seed: 1, record: true });
  const page = await visit(gameLink(replay(record, { move: record.moves.length - 1 })));
  await playTiles(page, 1);
  const [result] = await saved(page);
  expect(result).toContain("finished");
  await undo(page);
  expect(await saved(page)).toEqual([result]);
  await redo(page);
  await page.getByText("The game is over.", { exact: true }).waitFor();
});

test("a move that replaces one that was taken back leaves one saved game", async () => {
  const page = await visit(gameLink(new Game({ seed: 7 })));
  await playTiles(page, 2);
  await undo(page);
  await button(page, "Previous place").click();
  await button(page, "Place the tile").click();
  expect(await saved(page)).toHaveLength(1);
});

test("going back in the browser shows the game as it stands, and does not split it", async () => {
  const page = await visit(gameLink(new Game({ seed: 7 })));
  await playTiles(page, 1);
  await page.getByRole("link", { name: "Curling" }).click();
  await button(page, "Add a stone").waitFor();
  await page.getByRole("link", { name: "Carcassonne" }).click();
  await playTiles(page, 3);
  await page.goBack();
  await button(page, "Add a stone").waitFor();
  await page.goBack();
  await page.getByText("66 tiles left").waitFor();
  await playTiles(page, 1);
  expect(await saved(page)).toHaveLength(1);
});

test("an old link to a game says that the game went on, and leads there", async () => {
  const link = gameLink(new Game({ seed: 7 }));
  const page = await visit(link);
  await playTiles(page, 2);
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0] + link);
  await button(tab, "Go to move 2").click();
  await tab.getByText("68 tiles left").waitFor();
});

test("undoing a jump to a saved game does not take back its moves", async () => {
  const link = gameLink(new Game({ seed: 7 }));
  const page = await visit(link);
  await playTiles(page, 3);
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0] + link);
  await button(tab, "Go to move 3").click();
  await undo(tab);
  await playTiles(tab, 1);
  expect(await saved(tab)).toHaveLength(2);
});

test("going back past a link to another view shows the game as it stands", async () => {
  const page = await visit("#/curling?v=1&view=game&ends=1-0");
  await page.getByRole("link", { name: "Backgammon" }).click();
  await button(page, "Opening").waitFor();
  await page.getByRole("link", { name: "Curling" }).click();
  await button(page, "Yellow scores 2").click();
  await page.goto(`${page.url().split("?")[0]}?v=1&view=throw`);
  await button(page, "New end").waitFor();
  await page.evaluate(() => history.go(-3));
  await entryOf(page, "Ends").toBe("1-0 0-2");
});

test("going back from one link to another opens it, and says what it replaced", async () => {
  const page = await visit("#/curling?v=1&view=game&ends=1-0");
  await page.goto(page.url().replace("1-0", "0-4"));
  await entryOf(page, "Ends").toBe("0-4");
  await page.goBack();
  await entryOf(page, "Ends").toBe("1-0");
  await page.getByText("Undo brings that back").waitFor();
});

test("a tab that is behind does not lose what another tab added", async () => {
  const page = await visit("#/curling?v=1&view=game");
  await button(page, "Red scores 1").click();
  await expect.poll(() => page.url()).toContain("ends=1-0");
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("?")[0]);
  await button(tab, "Yellow scores 2").click();
  await expect.poll(() => tab.url()).toContain("ends=1-0+0-2");
  await button(page, "Blank").click();
  await button(page, "Open the other tab’s").click();
  await entryOf(page, "Ends").toBe("1-0 0-2");
  await undo(page);
  await entryOf(page, "Ends").toBe("1-0 0-0");
});
