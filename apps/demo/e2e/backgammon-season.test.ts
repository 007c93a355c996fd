import { expect, test } from "vitest";
import {
  addFiles,
  BARE_MATCH,
  engineLoads,
  OPENING,
  TWO_ERRORS,
  visitWith,
} from "./backgammon-page";
import { PHONE } from "./site";
import { button, entryOf, field, news, printed, reload, textOf, unfold } from "./visit";

const section = (page, name) => textOf(page.getByRole("region", { name, exact: true }));
const ANNS = BARE_MATCH.replace("Åsa", "Ann");

test("many files make a season, in which a bad one is listed and a bare one is analysed once", async () => {
  const page = await visitWith({ view: "season" }, PHONE);
  await addFiles(page, {
    "photo.png": Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    "first.mat": ANNS,
    "position.txt": OPENING,
    "empty.mat": "",
    "second.mat": ANNS.replace("Bo", "Cy").replace("42: 8/4 6/4", "61: 13/7 8/7"),
  });
  await button(page, "Open the rest").tap();
  await entryOf(page, "Whose season").toBe("Ann");
  await section(page, "The season of Ann").toContain("2 matches");
  const loads = engineLoads(page);
  await reload(page);
  await section(page, "Matches").toMatch(/first\.mat.*second\.mat/);
  await section(page, "Left out").toMatch(
    /photo\.png: this is a picture.*position\.txt: this is one position.*empty\.mat: it is empty/,
  );
  expect((await printed(page, "Print the report")).join()).toMatch(
    /The season of Ann.*photo\.png/s,
  );
  await field(page, "Whose season").selectOption("Cy");
  await section(page, "The season of Cy").toContain("1 match");
  await section(page, "Left out").toContain("first.mat: it is between");
  expect(loads).toEqual([]);
});

test("an opponent without a name goes by their colour", async () => {
  const page = await visitWith({ view: "season" }, PHONE);
  await addFiles(page, { "first.mat": BARE_MATCH.replace("Åsa", "   ") });
  await section(page, "Matches").toContain("Black");
});

test("a file's own analysis is used, a namesake is kept beside it, and an example opens on the board", async () => {
  const cube = "DA[E ver 3 2C 1 0.000 1 0.5 0.1 0.0 0.1 0.0 0.0 0.0 0.5 0.1 0.0 0.1 0.0 0.0 -0.3]";
  const whole = TWO_ERRORS.replace("B[42aeeg]", `B[42aeeg]${cube}`);
  const page = await visitWith({ view: "season", "file.club.sgf": whole, seasonNames: "Bob" });
  // One decision that loses 0.3 is a rating of 500 × 0.3.
  await section(page, "The season of Bob").toContain("PR 150.00 in 1 decision");
  await addFiles(page, { "club.sgf": ANNS });
  await section(page, "Left out").toContain("club.sgf (2): it is between");
  await unfold(page);
  await page.getByRole("button", { name: /^24\/18/ }).click();
  await news(page).toBe("24/18 Blunder 0.300 Best: 8/4 6/4.");
  await page.goBack();
  await page.getByRole("button", { name: /^24\/18.*club\.sgf/ }).waitFor();
});
