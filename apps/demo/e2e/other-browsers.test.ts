import { analyzePosition } from "@games/backgammon-render/engine";
import { Game } from "@games/carcassonne";
import { makePdf, makeWorkbook, placeRows, sheetXml } from "@games/documents/testing";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { encodeLink } from "../src/link/codec";
import { DRIVERS } from "./drivers";
import { PAGES } from "./pages";
import { BACKGAMMON_BUILD, serveSite } from "./site";
import { faultsOfStage } from "./stage-faults";

const SHOWN = `document.body.innerText.replace(/\\s+/g, " ")`;

const SCREENS = Object.entries(PAGES).flatMap(([path, page]) =>
  Object.entries(page.SCREENS).flatMap(([name, screen]) =>
    screen.prepare ? [] : [[`${path} ${name}`, screen]],
  ),
);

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
  beforeEach(() => browser.resize(1280, 1000));
  afterEach(async () => expect(await browser.evaluate("faults")).toEqual([]));

  const shows = (text) => expect.poll(() => browser.evaluate(SHOWN)).toContain(text);
  const holds = (condition) => expect.poll(() => browser.evaluate(condition), condition).toBe(true);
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
    await holds(`document.querySelector("main[aria-busy=false] .stage") !== null`);
  }

  test.for(SCREENS)("shows %s on one screen, and accessibly", async ([, screen]) => {
    await browser.resize(500, 800);
    await open(screen.hash);
    await expect
      .poll(() => browser.evaluate(`document.querySelector("main").textContent`))
      .toContain(screen.shows);
    expect(await browser.evaluate(`(${faultsOfStage})(${screen.hasBoard})`)).toEqual([]);
    await browser.resize(1280, 1000);
    await browser.evaluate(`(() => { ${axe.source}
      ;axe.run().then(({ violations }) => (window.findings = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => id + ": " + nodes[0].html.slice(0, 200))));
    })()`);
    await holds(`"findings" in window`);
    expect(await browser.evaluate("findings")).toEqual([]);
  });

  test("is worked by keyboard alone, and keeps a document through a reload", async () => {
    const focused = `(document.activeElement.ariaLabel ?? document.activeElement.textContent).trim()`;
    async function pressByKeys(label) {
      for (let tabs = 0; (await browser.evaluate(focused)) !== label; tabs++) {
        expect(tabs, `Tab does not reach ${label}`).toBeLessThan(60);
        await browser.press("Tab");
      }
      await browser.press("Enter");
    }
    await open("#/curling?v=1&view=game&redName=Keys&ends=1-0");
    await pressByKeys("Menu");
    await shows("Your documents");
    await browser.press("Escape");
    await holds(`${focused} === "Menu"`);
    await pressByKeys("Keys scores 3");
    await holds(`document.querySelector(".bar").ariaBusy === "false"`);
    await open("#/curling");
    await shows("Keys 4");
    await pressByKeys("Undo");
    await shows("Keys 1");
  });

  test("finds a curling shot, and throws it", async () => {
    await open("#/curling?v=1&view=throw&stones=0,20,R%0A40,0,Y&team=yellow");
    await press("Advice");
    await shows("Best:");
    await press("Throw");
    await shows("Yellow scores 2");
  });

  test("makes a backgammon play, and undoes it", async () => {
    await open("#/backgammon?v=1&position=4HPwATDgc/ABMA:cIkFAAAAAAAE&play=8/5+6/5");
    await press("Make the play");
    await shows("Pips 163");
    await press("Undo");
    await shows("White to play 3-1");
  });

  test("runs the backgammon engine, with the figures that Node gets", async () => {
    const id = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:2:4:0:7:10";
    const library = await serveSite(BACKGAMMON_BUILD);
    await open(`#/backgammon?v=1&position=${id}`);
    await shows(analyzePosition(id).plays[1].play);
    await browser.evaluate(`void import("${library.url}engine.js").then(({ analyzePosition }) =>
      (window.analysis = JSON.stringify(analyzePosition("${id}"))))`);
    await expect
      .poll(() => browser.evaluate("window.analysis"))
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
    await press("Menu");
    await shows("Copy link");
    await press("Copy link");
    await shows("Copied");
  });

  test("counts scorecards", async () => {
    await open("#/score-finder?v=1&view=list&score=1418&xCount=48&shots=150");
    await shows("Allow misses");
    await press("Allow misses");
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
