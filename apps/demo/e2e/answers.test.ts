// What is shown answers what is asked.
import { formatRecord, Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { gameLink, turn } from "./carcassonne-page";
import { STILL } from "./site";
import {
  button,
  choose,
  entryOf,
  field,
  isOff,
  linkTo,
  news,
  openFile,
  textOf,
  visit,
  warnings,
} from "./visit";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const ID = "XGID or GNU ID";

test.each([
  ["Score", "1501"],
  ["Bounds on rings", "9+7<=3"],
])(
  "after a refused %s, the last cards are marked as old and cannot be saved",
  async (label, text) => {
    const page = await visit("#/score-finder?v=1&score=95&shots=10&bounds=9<=9");
    await isOff(page, "Download SVG").toBe(false);
    await field(page, label).fill(text);
    await page.getByRole("alert").waitFor();
    await isOff(page, "Download SVG").toBe(true);
    await page.locator(".old").getByRole("region", { name: "Likely cards" }).first().waitFor();
    await choose(page, "Every card");
    await isOff(page, "Download CSV").toBe(true);
  },
);

test("after a mistyped ID, nothing can be copied or saved", async () => {
  const page = await visit(linkTo("backgammon", { position: OPENING }));
  await field(page, ID).fill(OPENING.replace("E-C", "E-"));
  await page.getByText("Old: not for what is entered now").waitFor();
  for (const name of ["Copy XGID", "Copy embed code", "Download SVG", "Download PNG"]) {
    await isOff(page, name).toBe(true);
  }
});

test("a refused width saves no picture, and leaves the IDs to copy", async () => {
  const page = await visit("#/backgammon?v=1&width=9000");
  await isOff(page, "Download PNG").toBe(true);
  await isOff(page, "Copy XGID").toBe(false);
});

test("a newly pasted ID does not get the last one's play and names", async () => {
  const page = await visit(
    linkTo("backgammon", { position: OPENING, play: "8/5 6/5", topName: "Ann" }),
  );
  await field(page, ID).fill(OPENING.replace("-b----E", "-a----E"));
  await entryOf(page, "Play").toBe("");
  await textOf(page.locator(".board")).not.toContain("Ann");
  await warnings(page).toContain("Undo");
});

test.each([
  [":0:0:1:31:0:0:1:7:", "Crawford"],
  [":0:1:1:31:0:0:0:0:", "cube of 1"],
  [":0:0:1:31:5:0:0:5:", "the match is over"],
])("the state %s gets a warning", async (state, words) => {
  const position = OPENING.replace(":0:0:1:31:0:0:0:0:", state);
  await warnings(await visit(linkTo("backgammon", { position }))).toContain(words);
});

test("a throw keeps to the free guard zone", async () => {
  const fields = {
    stones: "x_m,y_m,team\n0,-3,yellow",
    target: "0,-3",
    weight: "peel",
    stonesLeft: "15",
  };
  const page = await visit(linkTo("curling", { view: "throw", ...fields }), STILL);
  await button(page, "Throw").click();
  await textOf(page.getByRole("status")).toContain("free guard zone");
  await button(page, "Play on from here").click();
  await choose(page, "Score an end");
  await entryOf(page, "Stones").toBe(fields.stones);
});

test("a ninth stone is not thrown, and the page says why", async () => {
  const stones = Array.from({ length: 8 }, (_, at) => `${20 * at - 70},-100,R`).join("\n");
  const page = await visit(linkTo("curling", { view: "throw", stones, target: "0,1" }), STILL);
  await textOf(page.getByRole("alert")).toContain("Red has no stone left to throw");
  await isOff(page, "Throw").toBe(true);
});

test("a best shot that is a hit shows a hit's weight", async () => {
  const stones = "x_m,y_m,team\n0,0,yellow\n1.2,1,red";
  const page = await visit(linkTo("curling", { view: "throw", stones }), STILL);
  await button(page, "Find the best shots").click();
  await page
    .getByRole("button", { name: /^(Hit and|Take-out)/ })
    .first()
    .click();
  await entryOf(page, "Weight").not.toBe("draw");
});

test("a live game is never won for certain", async () => {
  const page = await visit("#/curling?v=1&view=game&ends=5-0+5-0+5-0");
  await textOf(page.getByRole("status")).toContain("wins >99%");
});

test("a record that is opened again has its bots", async () => {
  const game = new Game({ seed: 7, names: ["Search bot", "You"] });
  const page = await visit("#/carcassonne");
  await openFile(page, "Open a record", formatRecord(game.toRecord()));
  await page.getByRole("heading", { name: "The start" }).waitFor();
  await choose(page, "Play");
  await textOf(turn(page)).toContain("You to play");
});

test("a hint that comes late leaves the chosen place, and no two hints have one name", async () => {
  // A bend fits most cells in two ways.
  const page = await visit(gameLink(new Game({ seed: 7 }).view({ tile: "V" })));
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/worker-*.js", (route) => held.then(() => route.continue()));
  await button(page, "Hint").click();
  await button(page, "Next place").click();
  const chosen = await turn(page).textContent();
  release();
  const hints = page.getByRole("region", { name: "Hints" }).getByRole("button");
  await hints.first().waitFor();
  expect(await turn(page).textContent()).toBe(chosen);
  const names = (await hints.allTextContents()).map((text) => /At \(.*?(?=It )/.exec(text)[0]);
  expect([...new Set(names)]).toEqual(names);
});

test("a discard is mentioned", async () => {
  // Once the start tile's city is closed, the tile that is all city fits nowhere.
  const moves = [{ tile: "E", x: 0, y: 1, rotation: 2 }, { discard: "C" }];
  const record = JSON.stringify({
    format: "carcassonne-record",
    version: 1,
    players: 2,
    sets: ["base"],
    moves,
  });
  await news(await visit(linkTo("carcassonne", { record }))).toContain("1 tile fitted nowhere");
});

test.each(["curling", "backgammon", "carcassonne", "score-finder"])(
  "the example of %s says that it is one",
  async (path) => {
    await textOf((await visit(`#/${path}`)).locator(".example")).toContain("example");
  },
);

test("work is no longer called an example once it is changed", async () => {
  const page = await visit("#/curling");
  await page.getByText("These stones are an example").waitFor();
  await button(page, "Add a stone").click();
  await expect.poll(() => page.locator(".example").count()).toBe(0);
});
