// Review, Scout, and the results books that they open.
import { readFileSync } from "node:fs";
import { makePdfOfPages } from "@games/documents/testing";
import { expect, test } from "vitest";
import { drawBook, makeGame } from "../../../packages/curling/test/books";
import { answer, open, paste, score, TOUCH, valueIn } from "./curling-page";
import { shotLogOf } from "./pages/curling";
import {
  button,
  documents,
  downloaded,
  dropFile,
  field,
  news,
  printed,
  problemOf,
  reload,
  show,
  textOf,
  unfold,
  visit,
  warnings,
} from "./visit";

const BOOK = makePdfOfPages(drawBook(makeGame(), { isOld: true }));
const LINE_SCORE = "Ash * 0 2 0 0 1 0 3 X 6\nBirch 0 0 1 1 0 1 0 X 3";

async function turnTo(page, title) {
  await page.getByRole("button", { name: /^Game \d of/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: title }).click();
}

test("a review opens on who won and the costliest shot, draws the better one, and prints", async () => {
  const page = await open({ view: "review" }, TOUCH);
  await dropFile(page, shotLogOf("Final"));
  await score(page).toMatch(/Yellow beat Red 1–0.*Cost most/);
  await news(page).toMatch(
    /^End 1, shot 16: Red fell from \d\d% to 0%\. Best call: .*, worth \d\d%/,
  );
  await button(page, "Better shot").tap();
  await news(page).toMatch(/^Better: (In|Out)-turn/);
  expect(await page.locator(".ice .way").count()).toBeGreaterThan(0);
  await button(page, "Details").tap();
  const pages = await printed(page, "Print the review");
  expect(pages.map((svg) => svg.includes("Unofficial: Yellow beat Red"))).toEqual([true, true]);
  expect(pages[1]).toMatch(/<text[^>]*>End 1\b/);
});

test("a score from the stones is unofficial until the official one is typed as ends", async () => {
  const page = await open({ view: "review", shotLog: shotLogOf("Final") });
  await score(page).toMatch(/^Unofficial: Yellow beat Red 1–0/);
  await field(page, "Official score").fill("0-2 2");
  expect(await problemOf(page, "Official score")).toContain("“2” is not an end");
  await field(page, "Official score").fill("0-2");
  await score(page).toMatch(/^Yellow beat Red 2–0/);
  expect((await printed(page, "Print the review"))[1]).toMatch(/<text[^>]*>End 1\b/);
  await field(page, "Official score").fill("0-2 2-0");
  await score(page).toMatch(/^Red and Yellow are tied 2–2/);
});

test("each game of a log keeps its own official score, names and place", async () => {
  const officialScore = "end,Ash,Birch\n1,0,2";
  const page = await open({
    view: "review",
    shotLog: shotLogOf("Semi", "Final"),
    officialScore,
    shot: "3",
  });
  await score(page).toMatch(/Birch .* Ash 2–0/);
  await turnTo(page, "Final");
  await score(page).toMatch(/^Unofficial: Yellow beat Red 1–0/);
  await valueIn(page, "Official score").toBe("");
  await news(page).toContain("shot 16");
  await turnTo(page, "Semi");
  await score(page).toMatch(/Birch .* Ash 2–0/);
  await news(page).toContain("shot 3, Birch");
});

test("a book is reviewed by name, and its doubts and its review outlive a reload", async () => {
  const page = await open({ view: "review" });
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await dropFile(page, shotLogOf("Final"), "log.csv");
  await score(page).toContain("Yellow beat Red");
  expect(fetched.join()).not.toMatch(/pdf|read-pages/);
  await dropFile(page, BOOK, "book.pdf");
  await page.getByRole("heading", { name: /^Ashland v Birch Islands/ }).waitFor();
  expect(fetched.join()).toMatch(/pdf|read-pages/);
  await score(page).not.toContain("Unofficial");
  await news(page).toMatch(/^End \d, shot \d+, [A-Z', -]+: /);
  expect(await documents(page)).toEqual(["book.pdf", "log.csv"]);
  await page.route("**/worker-*.js", () => {});
  await reload(page);
  await warnings(page).toMatch(/took In for clockwise/i);
  await score(page).toMatch(/ASH.*BIR|BIR.*ASH/);
});

test("a book gives the other views its score and its stones", async () => {
  const page = await open({ view: "game" });
  await dropFile(page, BOOK);
  await score(page).toMatch(/ASH.*BIR|BIR.*ASH/);
  await warnings(page).toMatch(/took In for clockwise/i);
  await show(page, "Score an end");
  await dropFile(page, BOOK);
  await page.getByText(/game Ashland.*end 1/).waitFor();
});

test("a file of the wrong kind is named for what it is, and nothing is opened", async () => {
  const page = await open({ view: "review" });
  for (const [file, name] of [
    [readFileSync(new URL("../public/icon-192.png", import.meta.url)), "this is a picture"],
    [LINE_SCORE, "a file of line scores; open it under Keep a game"],
    ["x_m,y_m,team\n0,0,red", "a file of stones; open it under Score an end"],
  ]) {
    await dropFile(page, file);
    await textOf(page.getByRole("dialog")).toContain(name);
    await answer(page, "Close");
  }
  expect(await documents(page)).toEqual([]);
});

test("the first review is an example, which is not saved", async () => {
  const page = await visit("#/curling");
  await show(page, "Review");
  await page.getByRole("heading", { name: "The computer against itself" }).waitFor();
  expect(await documents(page)).toEqual([]);
});

test("an event is scouted from line scores and a book, a team at a time, and printed", async () => {
  const page = await open({ view: "scout" }, TOUCH);
  await paste(page, "Games to add", LINE_SCORE);
  await score(page).toContain("From 1 game, with no shot data");
  await paste(page, "Games to add", "Team,1,2,Stones,Total\nCedar *,1,0,16,1\nAsh,0,3,16,3");
  await score(page).toContain("From 2 games");
  await warnings(page).toContain("Columns left out: Stones (Pasted (2))");
  await button(page, "Ash").first().tap();
  await page.getByText("2 games: won 2, lost 0. Scored 9 and gave up 4 in 9 ends.").waitFor();

  await dropFile(page, BOOK, "book.pdf");
  await score(page).toContain("From 3 games, 1 of them with shot data");
  await field(page, "Team").selectOption("BIR");
  await page.getByRole("heading", { name: "Percentage by turn" }).waitFor();
  await warnings(page).toMatch(/book\.pdf: took In for clockwise/);
  expect(String(await downloaded(page, "Download CSV"))).toContain("BIR");
  expect((await printed(page, "Print the report")).join()).toContain("Scouting report: BIR");

  await field(page, "Team").selectOption("");
  await unfold(page);
  await button(page, "Remove book.pdf").tap();
  await answer(page, "Remove");
  await score(page).toContain("From 2 games");
  await warnings(page).not.toContain("book.pdf");
  expect(await documents(page)).toEqual(["Pasted, Pasted (2)"]);
});
