// One result: its verdict, its likely cards, its round and its handicap.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { answer, cellsOfRow, count, headline, pickRound, round } from "./score-finder-page";
import { PHONE } from "./site";
import {
  button,
  choose,
  documents,
  entryOf,
  field,
  isOff,
  linkTo,
  printed,
  problemOf,
  reload,
  show,
  textOf,
  unfold,
  visit,
} from "./visit";

const link = (fields) => linkTo("score-finder", fields);

test("the likely cards follow what is typed, and are old once it is refused", async () => {
  const page = await visit("#/score-finder");
  await headline(page).toBe("An ordinary result");
  await count(page).toBe("1,558,110 scorecards fit.");
  expect(await cellsOfRow(page, "4.0%")).toBe("48,34,55,12,1,0,0,0,0,0,0,0");
  expect(await page.locator("main").innerText()).not.toMatch(/σ|Bounds|library/);
  expect((await printed(page, "Print")).join()).toContain("1418 with 48 Xs in 150 shots");
  await unfold(page);
  await choose(page, "None");
  await count(page).toBe("913,815 scorecards fit.");
  await choose(page, "Any");
  await field(page, "Bounds on rings").fill("M=2");
  await count(page).toBe("161,554 scorecards fit.");
  await field(page, "Bounds on rings").fill("9+7<=3");
  expect(await problemOf(page, "Bounds on rings")).toMatch(/neighbour/);
  await isOff(page, "Download SVG").toBe(true);
  await isOff(page, "Print").toBe(true);
  await page.locator(".old").getByRole("region", { name: "Likely cards", exact: true }).waitFor();
});

test("no field moves and no verdict flashes while a score is typed on a phone", async () => {
  const page = await visit(link({ round: "wa18", score: "567", tens: "33" }), PHONE);
  await headline(page).toBe("An ordinary result");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const score = field(page, "Score");
  const place = await score.boundingBox();
  // 33 tens are 330 points, so the first two of these cannot be.
  for (const text of ["5", "56"]) {
    await score.fill(text);
    await page.clock.runFor(500);
    await page.locator(".job.running").first().waitFor({ state: "detached" });
    await headline(page).toBe("An ordinary result");
    expect(await score.boundingBox()).toEqual(place);
  }
  await page.clock.resume();
  await headline(page).toBe("Impossible");
  expect(await score.boundingBox()).toEqual(place);
  await score.fill("601");
  await answer(page).toContain("maximum of 600");
});

test("845 on a York is ordinary, though every card for it has a miss", async () => {
  // 144 odd numbers make an even one.
  const page = await visit(link({ view: "list", round: "york", score: "845" }));
  await textOf(page.locator("main")).toContain("Every card for this result has a miss");
  await headline(page).toBe("An ordinary result");
  await button(page, "Allow misses").click();
  await count(page).toMatch(/^[\d,]+ scorecards\.$/);
  await show(page, "Likely cards");
  await page.getByRole("heading", { name: "No one card is likely" }).waitFor();
  await unfold(page);
  await choose(page, "None");
  await headline(page).toBe("Impossible");
});

test("a decimal round takes a decimal score and inner tens", async () => {
  const page = await visit(link({ round: "issf-air-rifle-60", score: "649,0" }));
  await count(page).toMatch(/^204,226 scorecards/);
  await field(page, "Score").fill("628.4");
  await field(page, "Inner tens").fill("3");
  // 3 × 10.9 + 57 × 10.1
  await answer(page).toMatch(/^Impossible.*608\.4/);
});

test("a round is searched for, and its counts and subtotals narrow the cards", async () => {
  const page = await visit(link({ score: "717" }));
  await headline(page).toBe("Choose a round, or enter the shots");
  await pickRound(page, "70m 720");
  await round(page).toBe("WA 720 (70 m)");
  await unfold(page);
  await field(page, "Xs").fill("0");
  // The three dropped points are 9+9+9, 9+8 or 7.
  await count(page).toBe("3 scorecards fit.");
  await field(page, "Subtotals").fill("359 ?");
  await count(page).toBe("2 scorecards fit.");
  await field(page, "Nines").fill("3");
  await count(page).toBe("1 scorecard fits.");
  await headline(page).toBe("Possible, but surprising");
  await field(page, "Hits").fill("71");
  await headline(page).toBe("Impossible");
});

test("the picker has the rounds in groups, the recent ones first, and only those that fit", async () => {
  const page = await visit(link({ score: "500" }), PHONE);
  const dialog = page.getByRole("dialog");
  await field(page, "Round").tap();
  await dialog.getByText("Imperial outdoor").tap();
  await dialog.getByRole("button", { name: "York 144 shots at 100 yd, 80 yd, 60 yd" }).tap();
  for (const search of ["air pistol", "fita 18"]) await pickRound(page, search);
  await round(page).toBe("WA 18 m");
  await reload(page);
  await show(page, "Handicap");
  await field(page, "Round").tap();
  await dialog.getByRole("list", { name: "Recent" }).waitFor();
  const recent = await dialog
    .getByRole("list", { name: "Recent" })
    .getByRole("button")
    .allTextContents();
  expect(recent.map((text) => text.replace(/ \d+ shots.*/, ""))).toEqual(["WA 18 m", "York"]);
  expect(await dialog.textContent()).not.toMatch(/PPC|ISSF/);
});

test("only the scorings that a face has are offered", async () => {
  const page = await visit(link({ target: "issf-air-pistol", scoring: "five-zone" }));
  await textOf(field(page, "Scoring")).toBe("Whole ringsDecimal (to 10.9)");
});

test("a handicap is a document of its own, which no result overwrites", async () => {
  const page = await visit(link({ view: "handicap", handicapScore: "644", handicap: "30" }));
  await answer(page).toMatch(/644 earns handicap 20.*Handicap 30 scores 597/);
  await page.goto(page.url().replace(/#.*/, link({ round: "portsmouth", score: "540" })));
  await headline(page).toBe("An ordinary result");
  await reload(page);
  await show(page, "Handicap");
  await headline(page).toBe("644 earns handicap 20");
  await show(page, "Likely cards");
  await button(page, "Handicap of this score").click();
  await headline(page).toBe("540 earns handicap 45");
  expect((await documents(page)).sort()).toEqual([
    "540, Portsmouth",
    "540, Portsmouth",
    "644, handicap 30, WA 720 (70 m)",
  ]);
  await field(page, "Score").fill("601");
  expect(await problemOf(page, "Score")).toContain("Portsmouth");
  await page.getByRole("textbox", { name: "Handicap" }).fill("30.3");
  await page.getByRole("rowheader", { name: "28.3", exact: true }).waitFor();
  await page.goBack();
  await entryOf(page, "Score").toBe("540");
});

test("a known card is reviewed, and one that does not add up is refused", async () => {
  const page = await visit(link({ view: "card", round: "wa18", card: "X=20 10=25 9=14 M=1" }));
  await headline(page).toBe("576 with 20 Xs in 60 shots");
  expect((await printed(page, "Print")).join()).toContain("Of 24 points dropped");
  await field(page, "Card").fill("X=20 10=25 9=14");
  expect(await problemOf(page, "Card")).toContain("59 shots, not 60");
  await isOff(page, "Print").toBe(true);
});

test("the code that each view offers runs", async () => {
  const page = await visit("#/score-finder");
  for (const [view, call, output] of [
    ["Likely cards", "likelyScorecards", /48,\s+34,\s+55/],
    ["Every card", "findScorecards", /913815n/],
    ["Handicap", "handicapForScore", /^30\n644/],
  ]) {
    await show(page, view);
    const input = await page.locator(".library-call code", { hasText: call }).textContent();
    const options = { input, env: { ...process.env, FORCE_COLOR: "0" }, encoding: "utf8" };
    const run = spawnSync(process.execPath, ["--input-type=module"], options);
    expect(run.stdout, run.stderr).toMatch(output);
  }
});
