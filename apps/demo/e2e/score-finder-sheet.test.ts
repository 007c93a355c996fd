// A results sheet: its files, its columns and its lines.
import { makePdf, makeWorkbook, placeRows, SCAN, sheetXml } from "@games/documents/testing";
import { expect, test } from "vitest";
import { answer, headline, pickRound, round } from "./score-finder-page";
import { PHONE } from "./site";
import {
  button,
  documents,
  downloaded,
  dropFile,
  entryOf,
  field,
  isOff,
  linkTo,
  openFile,
  textOf,
  visit,
  warnings,
} from "./visit";

const lines = (page) => page.getByRole("list", { name: "Verdicts" }).getByRole("listitem");

async function sheetPage(fields = {}, device = undefined) {
  const page = await visit(linkTo("score-finder", { view: "sheet", ...fields }), device);
  await button(page, "Open a file").waitFor();
  return page;
}

test("each dropped or pasted sheet is another document, judged on its own round", async () => {
  const page = await sheetPage();
  const sheet = "\ufeffName;Score;10;9\r\nÅsa;567;33;22\r\nBirch;571;24;21\r\n";
  await dropFile(page, Buffer.from(sheet, "utf16le"));
  await answer(page).toContain("2 lines: 2 unchecked");
  await pickRound(page, "wa18");
  await headline(page).toBe("1 line is impossible");
  await textOf(lines(page).first()).toMatch(/Birch.*24 tens allow at most 564/);
  expect(String(await downloaded(page, "Save CSV"))).toMatch(/^\ufeffline,.*\n2,Åsa,.*,ordinary,/);

  // 845 is far too much for a WA 18 m.
  await openFile(page, "Open a file", "York,\nName,Score\nAsh,845", "york.csv");
  await headline(page).toBe("Every line is ordinary");
  await round(page).toBe("As the sheet says");
  await button(page, "Paste").click();
  await field(page, "Results").fill("Name,Round,Score\nElm,Portsmouth,601");
  await button(page, "Check them").click();
  await textOf(lines(page)).toMatch(/Elm 601 Impossible/);
  expect(await documents(page)).toEqual([expect.stringContaining("Elm"), "york.csv", "dropped"]);

  await button(page, "Edit").click();
  await field(page, "Results").fill("a shopping list");
  await button(page, "Done").click();
  await headline(page).toBe("This is no results sheet");
  await isOff(page, "Save CSV").toBe(true);
});

test("Cards takes the hits at each distance with it, and Back returns to the sheet", async () => {
  // Five-zone hits are odd numbers, so 66 of them cannot make 365.
  const sheet =
    "Name,100y,100y Hits,80y,80y Hits,60y,60y Hits,Hits,Score\nAsh,365,66,300,45,180,24,135,845";
  const page = await sheetPage({ sheet, sheetRound: "york" }, PHONE);
  await button(page, "Cards of Ash").tap();
  await entryOf(page, "Subtotals").toBe("365 300 180");
  await headline(page).toBe("Impossible");
  await textOf(page.locator(".answer")).toContain("The hits at each distance are used");
  await page.goBack();
  await headline(page).toBe("1 line is impossible");
});

test("a decimal score keeps its tenth, in its line and in its cards", async () => {
  const page = await sheetPage({ sheet: "Name,Total\nAsh,635.0", sheetRound: "issf-air-rifle-60" });
  await textOf(lines(page)).toContain("Ash 635.0");
  await button(page, "Cards of Ash").click();
  await entryOf(page, "Score").toBe("635.0");
});

test("a line's cards are in sight, and Back returns to that line of a long sheet", async () => {
  const rows = Array.from({ length: 30 }, (_, at) => `Archer ${at},270,${270 - at},${540 - at}`);
  const sheet = ["Name,1st half,2nd half,Score", ...rows].join("\n");
  const page = await sheetPage({ sheet, sheetRound: "wa18" }, PHONE);
  const isInSight = (locator) =>
    expect.poll(async () => (await locator.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
  await button(page, "Cards of Archer 25").tap();
  await entryOf(page, "Subtotals").toBe("270 245");
  await isInSight(page.locator(".drawing"));
  await page.goBack();
  await isInSight(button(page, "Cards of Archer 25"));
});

test("the menus settle two candidates for the score, mark a guess, and change a role", async () => {
  const sheet = "Who,Score,Total,Inners\nAsh,540,571,24\nBirch,530,551,22";
  const page = await sheetPage({ sheet, sheetRound: "portsmouth" }, PHONE);
  const chosen = (label) => textOf(field(page, label).locator("option:checked"));
  await headline(page).toBe("Say what the columns hold");
  await chosen("Column 2, Score").toBe("Score?");
  await field(page, "Column 3, Total").selectOption("score");
  await textOf(lines(page).first()).toContain("Ash 571 Ordinary");
  await chosen("Column 2, Score").toBe("Left out");
  await textOf(page.locator(".column-menus li").first()).toMatch(/^Name\?.*a guess/);
  await field(page, "Column 4, Inners").selectOption("golds");
  await textOf(lines(page).first()).toContain("24 golds allow at most 564");
  await button(page, "Forget my choices").tap();
  await headline(page).toBe("Say what the columns hold");
});

test("every warning can be reached", async () => {
  const absent = Array.from({ length: 10 }, (_, at) => `Archer ${"ABCDEFGHIJ"[at]},DNS`);
  const sheet = ["Name,Score", "Ash,561", ...absent].join("\n");
  const page = await sheetPage({ sheet, sheetRound: "portsmouth" }, PHONE);
  await page.getByText("10 warnings").tap();
  await page.getByText("And 2 more").tap();
  await page.getByText("Archer J has no score").waitFor();
});

test("an empty or blank file, or a picture, is refused for what it is", async () => {
  const page = await sheetPage({ sheet: "Name,Round,Score\nAsh,York,845" });
  for (const [content, words] of [
    ["", "it is empty"],
    [" \n,,\n", "it is blank"],
    [Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), "this is a picture"],
  ]) {
    await dropFile(page, content);
    await textOf(page.getByRole("alert")).toContain(words);
    await button(page, "Close").click();
  }
  await textOf(lines(page)).toContain("Ash 845");
});

test("a workbook, a web page and a PDF are checked, and only the PDF fetches its reader", async () => {
  const page = await sheetPage();
  const rows = (name) => [["Portsmouth"], ["Name", "Club", "Score"], [name, "", 561]];
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const hasPdfReader = () => fetched.some((url) => /text-items|read-pdf/.test(url));

  await openFile(page, "Open a file", makeWorkbook({ Sheet1: sheetXml(rows("Ann Ash")) }));
  await textOf(lines(page)).toContain("Ann Ash 561 Ordinary");
  const cells = rows("Ben Birch").map((row) => `<tr><td>${row.join("<td>")}`);
  await openFile(page, "Open a file", `<table>${cells.join("")}`);
  await textOf(lines(page)).toContain("Ben Birch 561 Ordinary");
  expect(hasPdfReader()).toBe(false);

  await openFile(page, "Open a file", makePdf([placeRows(rows("Cat Elm"), [50, 150, 250]), SCAN]));
  await warnings(page).toContain("Page 2 has no text");
  await textOf(page.locator(".checked-lines")).toContain("Ben Birch");
  await button(page, "Open the rest").click();
  await textOf(lines(page)).toContain("Cat Elm 561 Ordinary");
  expect(hasPdfReader()).toBe(true);
});

test("stored work that ran through two sheets opens as two documents", async () => {
  const page = await visit("#/");
  const step = (sheet) => ({ view: "sheet", fields: { sheet, sheetRound: "york" } });
  const [first, second] = [step("Name,Score\nAsh,845"), step("Name,Score\nElm,901")];
  const work = JSON.stringify({ version: 1, past: [first], present: second, future: [] });
  await page.evaluate((text) => localStorage.setItem("games:work:score-finder:sheet", text), work);
  await page.goto(`${page.url()}score-finder`);
  await page.reload();
  await textOf(lines(page)).toContain("Elm 901");
  await isOff(page, "Undo").toBe(true);
  expect(await documents(page)).toEqual(["Name Score, Elm 901", "Name Score, Ash 845"]);
});
