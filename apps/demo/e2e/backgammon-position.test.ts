import { expect, test } from "vitest";
import {
  ANALYSIS,
  boardText,
  drag,
  engineLoads,
  ID,
  move,
  OPENING,
  paste,
  point,
  visitWith,
} from "./backgammon-page";
import { PHONE } from "./site";
import {
  button,
  choose,
  documents,
  entryOf,
  field,
  news,
  problemOf,
  reload,
  textOf,
  visit,
} from "./visit";

const UNROLLED = OPENING.replace(":31:", ":00:");

test("a roll is played by dragging, legal moves alone, and the engine judges it", async () => {
  const page = await visitWith({ position: OPENING }, PHONE);
  await drag(page, point(page, 13), point(page, 12));
  await drag(page, point(page, 8), point(page, 5), -18);
  await news(page).toBe("8/5, and more to move.");
  await button(page, "Take back").tap();
  await drag(page, point(page, 24), point(page, 20));
  await news(page).toMatch(/^24\/20 Blunder 0\.\d{3} Best: 8\/5 6\/5\.$/);
  await page.getByRole("list", { name: "Best choices" }).getByRole("button").first().tap();
  await boardText(page).toContain("Arrows show 8/5 6/5");
  await button(page, "Make the play").tap();
  await entryOf(page, ID).toBe("XGID=-b---BD-B---eE---c-e----B-:0:0:-1:00:0:0:0:0:10");
});

test("a tap beside a checker or its target is for it, and one far from both is for nothing", async () => {
  const page = await visitWith({ position: OPENING }, PHONE);
  await point(page, 14).tap();
  await point(page, 17).tap();
  expect(await point(page, 13).getAttribute("aria-pressed")).toBe(null);
  await point(page, 23).tap();
  await point(page, 19).tap();
  await news(page).toMatch(/^24\/20 Blunder/);
});

test("a cube's choices show the equities that the line speaks of, and the next step is a roll", async () => {
  const position = `${UNROLLED}
Cubeful Equities:
       No double:     +0.711 (-0.089)
       Double/Take:   +0.800
       Double/Pass:   +1.000 (+0.200)`;
  const page = await visitWith({ position }, PHONE);
  await textOf(page.getByRole("list", { name: "Best choices" })).toBe(
    "No double Equity +0.711Double, take Best +0.800Double, pass Equity +1.000",
  );
  await button(page, "Give a roll").tap();
  await button(page, "5-2").tap();
  await textOf(page.locator(".stage-score")).toContain("White to play 5-2");
});

test("a refused ID calls no side top or bottom", async () => {
  const page = await visitWith({ position: OPENING }, PHONE);
  await paste(page, OPENING.replace("----B-:", "----F-:"));
  expect(await problemOf(page, "ID, analysis or match")).toMatch(/^One side has 19 checkers/i);
});

test("the dice and the cube are tapped on the board, and the sides go by their colours", async () => {
  const page = await visitWith({ position: UNROLLED }, PHONE);
  await button(page, "Black’s dice").tap();
  await button(page, "5-2").tap();
  await textOf(page.locator(".stage-score")).toContain("Black to play 5-2");
  await button(page, "Cube").tap();
  await choose(page, "White");
  await choose(page, "4");
  await entryOf(page, ID).toContain(":2:1:-1:52:");
  await textOf(page.locator(".panel")).toContain("equities are Black’s");
  expect(await page.locator("main").textContent()).not.toMatch(/Bottom|Top\b/);
});

test("a position is set up by touch on a mirrored board, and by keyboard", async () => {
  const page = await visitWith({ position: OPENING, home: "left", hide: "bar" }, PHONE);
  await button(page, "Set up").tap();
  await choose(page, "Add White");
  await point(page, 5).tap();
  await news(page).toBe("White has all 15 checkers on the board.");
  await button(page, "Clear").tap();
  await point(page, 5).tap();
  await button(page, "Black’s bar: empty").tap();
  await entryOf(page, ID).toContain("XGID=-----A-------------------A:");
  await choose(page, "Add Black");
  await point(page, 24).focus();
  for (const key of ["ArrowRight", "Enter", "Enter", "Enter", "Delete"])
    await page.keyboard.press(key);
  await entryOf(page, ID).toContain("XGID=-----A-----------------b-A:");
  await choose(page, "Add White");
  await point(page, 23).tap();
  await entryOf(page, ID).toContain("XGID=-----A-----------------a-A:");
  await choose(page, "Move");
  await move(page, 5, 2);
  await drag(page, point(page, 23), button(page, "Black’s bar: empty"));
  await entryOf(page, ID).toContain("XGID=a-A----------------------A:");
});

test("a pasted ID is another document, without the old play and names, and Back returns", async () => {
  const page = await visitWith({ position: OPENING, play: "8/5 6/5", topName: "Ann" });
  await field(page, ID).fill(OPENING.replace(":31:", ":62:"));
  await boardText(page).toContain("6-2");
  await entryOf(page, "Play").toBe("");
  await boardText(page).not.toContain("Ann");
  await page.goBack();
  await boardText(page).toMatch(/Ann.*Arrows show 8\/5 6\/5/);
  await paste(page, "Position ID: 4HPwATDgc/ABMA\nMatch ID   : cIkFAAAAAAAE");
  await entryOf(page, "Play").toBe("");
  await boardText(page).toContain("3-1");
  await boardText(page).not.toContain("Ann");
  expect(await documents(page)).toHaveLength(3);
});

test("a mistyped ID says so, and its mending drops the old play and names", async () => {
  const page = await visitWith({
    position: OPENING.replace("E-C", "E-"),
    play: "13/7 8/7",
    topName: "Ann",
  });
  expect(await problemOf(page, ID)).toMatch(/XGID/);
  await field(page, ID).fill(OPENING);
  await news(page).toContain("Undo brings them back");
  await entryOf(page, "Play").toBe("");
  await entryOf(page, "Black’s name").toBe("");
  await paste(page, "XGID=-b----E-C");
  expect(await problemOf(page, "ID, analysis or match")).toMatch(/XGID/);
});

test("a change of score leaves a legal play, and what else it changes is told", async () => {
  const position = OPENING.replace(":0:0:0:0:10", ":6:2:1:7:10");
  const page = await visitWith({ position, play: "8/5 6/5" });
  await field(page, "Black’s score").selectOption("3");
  await entryOf(page, ID).toContain(":31:6:3:1:7:");
  await field(page, "Match length").first().selectOption("9");
  await news(page).toContain("This cannot be the Crawford game");
  await entryOf(page, "Play").toBe("8/5 6/5");
  await field(page, "Match length").first().selectOption("0");
  await news(page).toContain("no Crawford game");
  await field(page, "Play").fill("13/12 8/5");
  expect(await problemOf(page, "Play")).toMatch(/blocked|holds/i);
});

test("a table shows each level and whole losses, and says whose equities they are", async () => {
  const page = await visitWith({ position: ANALYSIS });
  const table = page.getByRole("table", { name: "Play" });
  await textOf(table).toBe("PlayEquityLoss8/5 6/5+0.2003-ply24/23 13/10−0.010−0.2102-ply");
  await textOf(page.getByRole("list", { name: "Best choices" })).toBe(
    "8/5 6/5 Best · 3-ply24/23 13/10 −0.210 · 2-ply",
  );
  const [card, loss] = await Promise.all(
    [page.getByRole("region", { name: "Analysis" }), table.getByText("−0.210")].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(loss.x + loss.width).toBeLessThan(card.x + card.width);
  await paste(page, OPENING.replace(":1:31:", ":-1:D:"));
  await textOf(page.locator(".stage-score")).toContain("White to take or pass");
  await page.getByRole("table", { name: "Cube, for Black" }).waitFor();
  await news(page).toContain("Equities are for Black");
});

test("the example starts the engine only when asked, and says if it cannot be loaded", async () => {
  const page = await visit("#/");
  const loads = engineLoads(page);
  await page.route("**/engine-worker-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "(" }),
  );
  await page.goto(`${page.url()}backgammon`, { waitUntil: "networkidle" });
  await button(page, "Analyse").waitFor();
  expect(loads).toEqual([]);
  await page.evaluate(() => addEventListener("error", (event) => event.preventDefault()));
  await button(page, "Analyse").click();
  await news(page).toContain("The engine could not be loaded");
  await page.unrouteAll();
  await button(page, "Analyse").click({ delay: 600 });
  await page.getByRole("table", { name: "Play" }).waitFor();
});

test("a position's analysis is kept, and is not that of the next, which a mouse plays", async () => {
  const page = await visitWith({ position: OPENING });
  const best = () => textOf(page.getByRole("list", { name: "Best choices" }));
  await best().toMatch(/^8\/5 6\/5 Best/);
  const loads = engineLoads(page);
  await reload(page);
  await best().toMatch(/^8\/5 6\/5 Best/);
  expect(loads).toEqual([]);
  await button(page, "White’s dice").click();
  await button(page, "6-1").click();
  await best().toMatch(/^13\/7 8\/7 Best/);
  await point(page, 13).dragTo(point(page, 6));
  await news(page).toMatch(/^13\/6 Blunder/);
});

test("a checker enters from the bar and bears off, and a roll that cannot be played is passed", async () => {
  const page = await visitWith(
    { position: "XGID=-A----------------------bA:0:0:1:21:0:0:0:0:10" },
    PHONE,
  );
  await drag(page, button(page, "White’s bar: 1"), point(page, 22));
  await entryOf(page, "Play").toBe("bar/22");
  await paste(page, "XGID=-AA---------------------b-:0:0:1:21:0:0:0:0:10");
  await boardText(page).toContain("1 on 2");
  await drag(page, point(page, 2), button(page, "White’s tray: 13"));
  await point(page, 1).click();
  await button(page, "White’s tray: 14").click();
  await entryOf(page, "Play").toBe("2/off 1/off");
  await paste(page, "XGID=-A---------------------bbA:0:0:1:21:0:0:0:0:10");
  await button(page, "Pass the turn").tap();
  await entryOf(page, ID).toContain("bbA:0:0:-1:00:");
});
