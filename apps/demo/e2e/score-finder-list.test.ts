// Every card of a result.
import { expect, test } from "vitest";
import { cellsOfRow, count } from "./score-finder-page";
import { button, downloaded, entryOf, field, isOff, linkTo, visit, warnings } from "./visit";

const list = (fields) => linkTo("score-finder", { view: "list", ...fields });
const PPC = { score: "1418", xCount: "48", shots: "150" };
const HUGE = { score: "12000", xCount: "100", shots: "1500" };

test("the keys and the scrollbar span the whole list", async () => {
  const page = await visit(list(PPC));
  const cards = page.getByRole("region", { name: "Scorecards" });
  const dragTo = (share) =>
    cards.evaluate((element, to) => element.scrollTo(0, to * element.scrollHeight), share);
  await cards.press("End");
  expect(await cellsOfRow(page, "913,815")).toBe("48,20,82,0,0,0,0,0,0,0,0,0");
  await dragTo(0.5);
  await entryOf(page, "Go to row").toMatch(/^45\d{4}$/);
  await dragTo(1);
  await page.getByRole("rowheader", { name: "913,815" }).waitFor();
  await dragTo(0);
  await entryOf(page, "Go to row").toBe("1");
});

test("the list scrolls on from a row past 2^53, and a new question starts at the top", async () => {
  const page = await visit(list(HUGE));
  await count(page).toBe("447,193,154,423,826,820 scorecards without a miss.");
  await field(page, "Go to row").fill("400,000,000,000,000,001");
  await cellsOfRow(page, "400,000,000,000,000,001");
  await page.getByRole("region", { name: "Scorecards" }).hover();
  for (const row of [251, 501]) {
    await page.mouse.wheel(0, 30 * 250);
    await entryOf(page, "Go to row").toBe(`400000000000000${row}`);
  }
  await cellsOfRow(page, "400,000,000,000,000,505");
  await field(page, "Face").selectOption("b29");
  await entryOf(page, "Go to row").toBe("1");
});

test("the CSV holds every card, and cannot be saved once the question is refused", async () => {
  const page = await visit(list({ ...PPC, target: "b29" }));
  const [header, ...rows] = String(await downloaded(page, "Download CSV"))
    .trimEnd()
    .split("\n");
  expect([header, new Set(rows).size]).toEqual(["X,10,9,8,7,M", 602]);
  const points = (row) =>
    row.split(",").reduce((sum, hits, ring) => sum + hits * [10, 10, 9, 8, 7, 0][ring], 0);
  expect(new Set(rows.map(points))).toEqual(new Set([1418]));
  await field(page, "Score").fill("14x8");
  await isOff(page, "Download CSV").toBe(true);
});

test("a huge CSV is warned of, and limited", async () => {
  const page = await visit(list({ score: "1350", xCount: "20", shots: "150" }));
  await button(page, "Download CSV").click();
  await warnings(page).toContain("52,391,887 rows");
  const csv = await downloaded(page, "Download rows 1 to 1,000,000");
  expect(String(csv).split("\n")).toHaveLength(1_000_002);
});

test("a count can be cancelled, and the page goes on with the focus in it", async () => {
  const page = await visit(list({ ...HUGE, score: "" }));
  await page.route("**/worker-*.js", () => {});
  await field(page, "Score").fill("12000");
  await button(page, "Cancel").click();
  await button(page, "Start again").waitFor();
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
  await page.unrouteAll();
  await field(page, "Score").fill("14999");
  await count(page).toMatch(/^1 scorecard /);
});
