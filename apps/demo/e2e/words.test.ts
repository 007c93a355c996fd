// In a player's words: no name of the library's shows, and no choice is offered that can only fail.
import { expect, test } from "vitest";
import { button, choose, dropFile, entryOf, field, problemOf, textOf, visit } from "./visit";

const IDENTIFIER =
  /\b[a-z]+[A-Z]\w*|\b[a-z]+\.[a-z]+\b|\w\[\d|wa720-70|wa-122|undefined|NaN|Something went wrong/;
const JUNK = ["-3", "0", "99999999999", "1.5", "x".repeat(120)];

const optionsOf = (page, label) => field(page, label).locator("option").allTextContents();

test.each([
  "#/curling?v=1&view=throw",
  "#/curling?v=1&view=game&format=doubles&ends=1-0",
  "#/backgammon?v=1",
  "#/carcassonne?v=1&view=games",
  "#/score-finder?v=1&view=list&score=650&round=wa720-70&misses=at-most",
  "#/score-finder?v=1&view=list&score=20&shots=3&target=custom",
  "#/score-finder?v=1&view=handicap",
])("junk in any field of %s gets a message without a library's name in it", async (hash) => {
  const page = await visit(hash);
  await page
    .locator("details")
    .evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
  const messages = new Set();
  const settled = () => expect.poll(() => page.locator(".job.running").count()).toBe(0);
  await settled();
  const labels = page.locator(".field:has(> input[type=text]:enabled) > label");
  for (const label of await labels.allTextContents()) {
    const input = page.getByRole("textbox", { name: label, exact: true });
    const good = await input.inputValue();
    for (const text of [...JUNK, good]) {
      await input.fill(text);
      await settled();
      for (const message of await page.getByRole("alert").allTextContents()) messages.add(message);
    }
  }
  expect(messages.size).toBeGreaterThan(1);
  expect([...messages].filter((message) => IDENTIFIER.test(message))).toEqual([]);
});

test("a sixteenth checker is refused in plain words", async () => {
  const page = await visit("#/backgammon?v=1");
  await button(page, "Point 5: empty").click();
  await textOf(page.getByRole("alert")).toBe("Bottom has 16 checkers; a side has at most 15");
});

test("a round goes by its title, and a handicap has no tail of nines", async () => {
  const page = await visit(
    "#/score-finder?v=1&round=wa720-70&score=650&handicap=30.3&handicapScore=721",
  );
  await textOf(page.locator(".count")).toContain("WA 720 (70 m) round");
  await choose(page, "Handicap");
  await field(page, "Score").fill("721");
  expect(await problemOf(page, "Score")).toContain("WA 720 (70 m)");
  await page.getByRole("rowheader", { name: "28.3", exact: true }).waitFor();
});

test("doubles offers ten throws, and fewer with stones on the ice", async () => {
  const page = await visit("#/curling?v=1&view=throw&format=doubles");
  expect((await optionsOf(page, "This throw")).at(-1)).toBe("9 to follow");
  await choose(page, "Places yellow");
  for (let stone = 0; stone < 3; stone++) await button(page, "Add a stone").click();
  // Two of the three were thrown, so at least three throws are gone.
  await expect.poll(async () => (await optionsOf(page, "This throw")).at(-1)).toBe("6 to follow");
});

test.each(["target=wa-field-80", "scoring=inner-ten", "round=york"])(
  "with %s no Xs are asked for",
  async (setting) => {
    const page = await visit(`#/score-finder?v=1&score=9&shots=3&${setting}`);
    await field(page, "Score").waitFor();
    expect(await field(page, "Xs").count()).toBe(0);
  },
);

test("Clear leaves the box empty, so that a paste is read", async () => {
  const page = await visit("#/curling");
  await button(page, "Clear").click();
  await field(page, "Stones").focus();
  await page.keyboard.insertText("[(20, 10, 'R')]");
  await textOf(page.getByRole("status")).toContain("Red 1");
});

test("the scrollbar of the list of cards spans all of it", async () => {
  const page = await visit("#/score-finder?v=1&view=list&score=1418&xCount=48&shots=150");
  const list = page.getByRole("region", { name: "Scorecards" });
  const dragTo = (share) =>
    list.evaluate((element, to) => element.scrollTo(0, to * element.scrollHeight), share);
  await dragTo(0.5);
  await entryOf(page, "Go to row").toMatch(/^45\d{4}$/);
  await dragTo(1);
  await page.getByRole("rowheader", { name: "913,815" }).waitFor();
  await dragTo(0);
  await entryOf(page, "Go to row").toBe("1");
});

test("the handicap view takes the round and score that were just entered, once", async () => {
  const page = await visit("#/score-finder?v=1&round=portsmouth");
  await field(page, "Score").fill("560");
  await choose(page, "Handicap");
  await entryOf(page, "Round").toBe("portsmouth");
  await entryOf(page, "Score").toBe("560");
  await field(page, "Score").fill("570");
  await choose(page, "Every card");
  await choose(page, "Handicap");
  await entryOf(page, "Score").toBe("570");
});

test("in a match, → steps on while the list of games has the focus", async () => {
  const page = await visit("#/backgammon?v=1&view=match");
  await field(page, "Game").press("ArrowRight");
  await textOf(page.getByRole("status")).toBe("North rolls 5-2: 24/22 13/8");
});

test("a file of many megabytes is read in a worker, and is too large for a link", async () => {
  const page = await visit("#/curling");
  const reading = page.waitForEvent("worker");
  await page.evaluate(() => {
    const end = () => JSON.stringify([{ x: Math.random(), y: Math.random(), team: "red" }]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([Array.from({ length: 60_000 }, end).join("\n")], "ends.jsonl"),
    );
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await reading;
  await page.getByText("End 1 of 60000").waitFor();
  await page.getByText("This browser cannot keep this work").waitFor();
  await button(page, "Copy link").click();
  await page.getByText("This is too large for a link").waitFor();
});

test("a file of another kind is called that, and not bad JSON", async () => {
  const page = await visit("#/carcassonne");
  await dropFile(page, "event,game\n1,2");
  await textOf(page.getByRole("alert")).toContain("not a whole Carcassonne record");
});
