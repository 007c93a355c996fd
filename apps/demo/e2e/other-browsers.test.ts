import { analyzePosition } from "@games/backgammon-render/engine";
import { Game } from "@games/carcassonne";
import { makePdf, makeWorkbook, placeRows, sheetXml } from "@games/documents/testing";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { encodeLink } from "../src/link/codec";
import { DRIVERS } from "./drivers";
import { BACKGAMMON_BUILD, serveSite } from "./site";

const SHOWN = `document.body.innerText.replace(/\\s+/g, " ")`;

const VIEWS = {
  curling: {
    "Score an end": "Yellow 1",
    Throw: "Aim and throw",
    "Keep a game": "Red 5, Yellow 3",
    Play: "your throw",
    Review: "Review a game",
  },
  backgammon: {
    Position: "To play 6-3",
    Match: "Ratings and errors",
    Quiz: "How do you play",
    "Classic board": "600 × 520",
  },
  carcassonne: {
    Play: "You to play",
    Review: "Loss a move",
    "Score a table game": "your own tiles",
    "New or saved game": "Start a game",
  },
  "score-finder": {
    "Likely cards": "The most likely cards",
    "Every card": "Go to row",
    Handicap: "earns handicap",
    "Results sheet": "1 impossible",
  },
};

describe.for(Object.entries(DRIVERS))("%s", ([name, start]) => {
  // CI installs both, so that there a missing one is a failure.
  if (!start && !process.env.CI) return test.skip(`${name} is not installed`, () => {});
  let site;
  let browser;
  beforeAll(async () => {
    site = await serveSite();
    browser = await start();
  }, 120_000);
  afterAll(() => Promise.all([browser?.close(), site.close()]));
  afterEach(async () => expect(await browser.evaluate("faults")).toEqual([]));

  const shows = (text) => expect.poll(() => browser.evaluate(SHOWN)).toContain(text);
  const press = (label) =>
    browser.click(
      `//button[@aria-label="${label}" or normalize-space()="${label}" or span/span[1]="${label}"]`,
    );

  async function open(hash) {
    await browser.open("about:blank");
    await browser.open(site.url + hash);
    await browser.evaluate(`void (faults = [],
      addEventListener("error", ({ message }) => faults.push(message)),
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason))))`);
    await shows("Copy link");
  }

  test.for(Object.entries(VIEWS))("opens every view of %s", async ([path, views]) => {
    await open(`#/${path}`);
    expect(await browser.evaluate("document.querySelectorAll('.tabs input').length")).toBe(
      Object.keys(views).length,
    );
    for (const [view, text] of Object.entries(views)) {
      await browser.click(`//fieldset[@class="tabs"]//label[span="${view}"]`);
      await shows(text);
      expect(
        await browser.evaluate("document.querySelector('[role=alert]')?.textContent ?? ''"),
      ).toBe("");
    }
  });

  test("finds a curling shot, and throws it", async () => {
    await open("#/curling?v=1&view=throw&stones=0,20,R%0A40,0,Y&team=yellow");
    await press("Find the best shots");
    await shows(" points: ");
    await browser.click('//ol[@aria-label="Best shots"]//button');
    await shows("Yellow scores 2");
  });

  test("makes a backgammon play, and undoes it", async () => {
    await open("#/backgammon?v=1&position=4HPwATDgc/ABMA:cIkFAAAAAAAE&play=8/5+6/5");
    await press("Make the play");
    await shows("Pips 163");
    await press("Undo");
    await shows("To play 3-1");
  });

  test("runs the backgammon engine, with the figures that Node gets", async () => {
    const id = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:2:4:0:7:10";
    const library = await serveSite(BACKGAMMON_BUILD);
    await open("#/backgammon");
    await browser.evaluate(`void import("${library.url}engine.js").then(({ analyzePosition }) =>
      document.body.append(Object.assign(document.createElement("pre"), {
        id: "analysis", textContent: JSON.stringify(analyzePosition("${id}")) })))`);
    await expect
      .poll(() => browser.evaluate(`document.querySelector("#analysis")?.textContent`))
      .toBe(JSON.stringify(analyzePosition(id)));
    await library.close();
  });

  test("plays a Carcassonne tile against a bot, and copies the game's packed link", async () => {
    const record = JSON.stringify(
      new Game({ seed: 7, names: ["A person", "The computer"] }).toRecord(),
    );
    const link = await encodeLink("carcassonne", { record, seats: "person,expert-4" });
    expect(link).toContain("record.z=");
    await open(link);
    await press("Next place");
    await press("Place the tile");
    await shows("68 tiles left");
    await press("Copy link");
    await shows("Copied");
  });

  test("counts scorecards", async () => {
    await open("#/score-finder?v=1&view=list&score=1418&xCount=48&shots=150");
    await browser.click('//label[span="Any"]');
    await shows("1,558,110 scorecards");
  });

  const SHEET = [["Portsmouth"], ["Name", "Score"], ["Ann Ash", 561]];
  test.for([
    ["workbook", makeWorkbook({ Sheet1: sheetXml(SHEET) })],
    ["PDF", makePdf([placeRows(SHEET, [50, 150])])],
  ])("opens a %s", async ([, bytes]) => {
    await open("#/score-finder?v=1&view=sheet");
    await shows("Open a file");
    await browser.evaluate(`(() => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array([${bytes}])], "results"));
      const picker = document.querySelector("input[type=file]");
      Object.assign(picker, { files: chosen.files }).dispatchEvent(new Event("change"));
    })()`);
    await shows("1 line: 1 ordinary");
  });

  test("takes a text that is too long for an address", async () => {
    await open("#/curling?v=1&stones=0,0,R");
    await browser.evaluate(`void Object.assign(document.querySelector("textarea"), {
      value: Array.from({ length: 60000 }, () => JSON.stringify([{ x: Math.random(), y: Math.random(), team: "red" }])).join("\\n"),
    }).dispatchEvent(new InputEvent("input"))`);
    await shows("End 1 of 60000");
    await expect.poll(() => browser.evaluate("location.hash")).toBe("#/curling");
  });
});
