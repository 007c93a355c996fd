import { expect, test } from "vitest";
import { xgFile } from "../../../packages/backgammon-render/test/write-xg";
import { RTF, sampleRecords } from "../../../packages/backgammon-render/test/xg-sample";
import {
  BARE_MATCH,
  boardText,
  engineLoads,
  paste,
  TWO_ERRORS,
  visitWith,
} from "./backgammon-page";
import { PHONE } from "./site";
import {
  button,
  documents,
  dropFile,
  entryOf,
  field,
  linkOf,
  news,
  openFile,
  printed,
  reload,
  textOf,
  visit,
} from "./visit";

const analysis = (page) => textOf(page.getByRole("region", { name: "Analysis", exact: true }));

test("a bare match is stepped through while it is analysed, and is analysed once", async () => {
  const page = await visitWith({ view: "match", match: "" }, PHONE);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/engine-worker-*.js", (route) => released.then(() => route.continue()));
  await openFile(page, "Open", BARE_MATCH);
  await news(page).toContain("Åsa rolls 3-1: 24/20");
  await page.getByRole("progressbar", { name: "Analysing" }).waitFor();
  await button(page, "Next move").tap();
  await news(page).toContain("Bo rolls 4-2: 8/4 6/4");
  release();
  await news(page).toBe("Bo rolls 4-2: 8/4 6/4 Best");
  const loads = engineLoads(page);
  await reload(page);
  await news(page).toBe("Bo rolls 4-2: 8/4 6/4 Best");
  await button(page, "Next move").tap();
  await news(page).toMatch(/Blunder.*Better: no double/);
  expect(loads).toEqual([]);
});

test("a review opens on who won and the move that cost most, with the better one a tap away", async () => {
  const page = await visit("#/backgammon", PHONE);
  await paste(page, TWO_ERRORS.replace("PW", "RE[W+1]PW"));
  await textOf(page.locator(".stage-score")).toBe("Ann wins 1-0Cost most");
  await news(page).toBe("Bob rolls 4-2: 24/18 Blunder 0.300 Better: 8/4 6/4");
  await button(page, "Better move").tap();
  await boardText(page).toContain("Arrows show 8/4 6/4");
  await news(page).toContain("Not played: 8/4 6/4");
  await button(page, "Next mistake").tap();
  await boardText(page).toContain("Arrows show 24/21 21/20");
  // Ann’s one decision gives 500 times its loss. Whether Bob should have doubled is not analysed.
  await textOf(page.locator(".ratings tbody")).toBe("Ann25.0010Bob–11");
});

test("Edit this position opens another document with the theme and the analysis, and Back returns", async () => {
  const page = await visitWith({ view: "match", match: TWO_ERRORS, theme: "walnut" });
  await button(page, "Edit this position").click();
  await news(page).toBe("24/20 Error 0.050 Best: 8/5 6/5.");
  await entryOf(page, "Theme").toBe("walnut");
  await entryOf(page, "Black’s name").toBe("Ann");
  expect(await documents(page)).toHaveLength(2);
  await page.goBack();
  await news(page).toContain("Ann rolls 3-1: 24/20");
});

test("whose errors are listed belongs to one match, and the booklet prints those", async () => {
  const page = await visitWith({ view: "match", match: TWO_ERRORS });
  await field(page, "Whose errors").selectOption({ label: "Ann" });
  const booklet = (await printed(page, "Print the mistakes")).join();
  expect(booklet).toContain("Game 1, move 1. Ann rolls 3-1: 24/20");
  expect(booklet).not.toContain("Bob rolls");
  await openFile(page, "Open", TWO_ERRORS.replace("PW[Ann]PB[Bob]", "PW[Cy]PB[Ann]"));
  await news(page).toContain("Ann rolls 4-2");
  await entryOf(page, "Whose errors").toBe("");
});

test("a match that is analysed in part has no rating, until the engine does it all", async () => {
  const page = await visitWith({ view: "match", match: `${TWO_ERRORS.slice(0, -1)};W[65xrrm])` });
  await textOf(page.getByRole("region", { name: "Ratings" })).toContain("has no PR");
  await button(page, "Analyse the whole match").click();
  await textOf(page.locator(".ratings tbody")).toMatch(/^Ann\d.*Bob\d/);
});

test("a file of another kind is named, and loses nothing", async () => {
  const page = await visitWith({ view: "match", match: TWO_ERRORS });
  for (const [start, kind] of [
    ["\x89PNG\r\n\x1a\n", "a picture"],
    ["%PDF-1.4\n\xe2\xe3", "a PDF"],
    ["PK\x03\x04\0\0\xc8", "a workbook"],
  ]) {
    await dropFile(page, Buffer.from(start, "latin1"));
    await textOf(page.getByRole("alert")).toContain(`this is ${kind}`);
  }
  await button(page, "Close").click();
  await page.keyboard.press("ArrowRight");
  await news(page).toContain("Bob rolls 4-2");
});

test("a match in another encoding opens once that is chosen, and a nameless side has its colour", async () => {
  const page = await visit("#/backgammon");
  const match = "3 point match\nGame 1\n\xc8\xe2\xe0\xed : 0             : 0\n1) 31: 8/5 6/5\n";
  await openFile(page, "Open", Buffer.from(match, "latin1"));
  await field(page, "Encoding").selectOption("windows-1251");
  await button(page, "Open in this encoding").click();
  await page.getByRole("heading", { name: "Иван v White, 3-point match" }).waitFor();
});

test("an .xg file keeps its analysis through another link and a reload, and in its own link", async () => {
  const page = await visit("#/backgammon");
  await button(page, "Open").waitFor();
  await dropFile(page, xgFile(sampleRecords(), { comments: [RTF] }));
  await page.getByRole("list", { name: "Moves" }).getByRole("button").first().click();
  await analysis(page).toContain("Très bien");
  await analysis(await visit(new URL(await linkOf(page)).hash)).toContain("Très bien");
  await page.goto(page.url().replace(/#.*/, "#/backgammon?v=1&view=match&step=2"));
  await news(page).toContain("North rolls 5-2");
  await reload(page);
  await page.goBack();
  await analysis(page).toContain("Très bien");
});
