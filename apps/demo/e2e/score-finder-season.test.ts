// A club's season. Handicaps are those of Archery GB's tables: on a Portsmouth, 540 is 45 and 551 is 42.
import { makeWorkbook, sheetXml } from "@games/documents/testing";
import { expect, test } from "vitest";
import { answer, headline, pickRound } from "./score-finder-page";
import { PHONE } from "./site";
import {
  button,
  documents,
  downloaded,
  entryOf,
  field,
  linkTo,
  openFile,
  printed,
  problemOf,
  reload,
  show,
  textOf,
  visit,
  warnings,
} from "./visit";

const HEADER = "Date,Name,Round,Bow,Class,Score";
const OCTOBER = `${HEADER}
2026-10-04,Ann Ash,Portsmouth,Recurve,Women,540
2026-10-18,Ann Ash,Portsmouth,Recurve,Women,551`;

const archers = (page) => textOf(page.getByRole("list", { name: "Archers" }));
const season = (fields = {}) => visit(linkTo("score-finder", { view: "season", ...fields }), PHONE);

test("a file and a score by hand make a handicap and a class, to keep, save and print", async () => {
  const page = await visit("#/score-finder", PHONE);
  await show(page, "Season");
  await headline(page).toBe("3 archers, 9 scores");
  await openFile(page, "Open files", OCTOBER, "october.csv");
  await headline(page).toBe("1 archer, 2 scores");
  await archers(page).toMatch(/^Ann Ash.*2 rounds.*not yet$/);

  await button(page, "Add a score").tap();
  await field(page, "Archer").fill("ann ash");
  await entryOf(page.getByRole("dialog"), "Bow").toBe("recurve");
  await pickRound(page, "fita 18");
  await field(page, "Date").fill("2026-11-01");
  await field(page, "Score").fill("612");
  await button(page, "Add").click();
  expect(await problemOf(page, "Score")).toContain("maximum of 600");
  await field(page, "Score").fill("512");
  await button(page, "Add").press("Enter");
  await headline(page).toBe("1 archer, 3 scores");
  await reload(page);
  // The mean of 45, 42 and 42, and three rounds of 60 arrows at that class.
  await archers(page).toMatch(/Enough arrows for I-B2 Handicap 43$/);
  expect(await documents(page)).toEqual(["1 score by hand, october.csv"]);
  expect(String(await downloaded(page, "Save CSV"))).toContain("2026-11-01,wa18,512,60,42,43,");
  expect((await printed(page, "Print")).join()).toContain("Ann Ash: recurve, indoors 2026/27");

  await page.getByRole("button", { name: /^Ann Ash/ }).tap();
  await textOf(page.getByRole("dialog")).toContain("2026-10-18Portsmouth551best42");
});

test("no file replaces another of its name, a copy is told of, and one can be removed", async () => {
  const page = await season({ "file.scores.csv": OCTOBER });
  await openFile(page, "Add files", OCTOBER, "again.csv");
  await warnings(page).toContain("“again.csv” is in the season already");
  await openFile(
    page,
    "Add files",
    `${HEADER}\n2026-11-01,Ben Birch,York,Longbow,Men,301`,
    "scores.csv",
  );
  await headline(page).toBe("2 archers, 3 scores");
  await page.getByText("2 files").tap();
  await button(page, "Remove scores.csv").tap();
  await button(page, "Remove").press("Enter");
  await headline(page).toBe("1 archer, 1 score");
  await archers(page).toContain("Ben Birch");
});

test("a file is not counted until its dates and its columns are settled", async () => {
  const page = await season({
    "file.a.csv": "Date,Name,Round,Score,Total\n04/10/2026,Ann Ash,York,540,845",
  });
  await answer(page).toContain("1 file is not counted");
  await page.getByRole("button", { name: "a.csv Not counted" }).tap();
  await field(page, "Column 5, Total").selectOption("score");
  await button(page, "Close").tap();
  await button(page, "The month is first").tap();
  await headline(page).toBe("1 archer, 1 score");
  expect(String(await downloaded(page, "Save CSV"))).toContain("2026-04-10,york,845");
});

test("a score on two sheets of a workbook counts once, and is named by its own row", async () => {
  const rows = OCTOBER.split("\n").map((line) => line.split(","));
  const page = await season();
  const book = makeWorkbook({ Sheet1: sheetXml(rows), Sheet2: sheetXml(rows.slice(0, 2)) });
  await openFile(page, "Add files", book, "club.xlsx");
  await answer(page).toBe("1 archer, 2 scores1 line is left out.");
  await page.getByText("1 line left out").tap();
  await warnings(page).toContain('club.xlsx "Sheet2" line 2');
});
