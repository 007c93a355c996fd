import { expect, test } from "vitest";
import { BARE_MATCH, boardText, drag, move, point, TWO_ERRORS, visitWith } from "./backgammon-page";
import { PHONE } from "./site";
import { button, downloaded, field, isOff, news, reload, textOf, unfold } from "./visit";

const QUIZ = { view: "quiz", match: TWO_ERRORS, card: "" };
const heading = (page) => textOf(page.locator(".stage-score"));

/** One button follows another in its place, and a second tap within half a second would not count. */
const press = (page, name) => button(page, name).click({ delay: 520 });

test("a quiz starts with the worst error, repeats the miss, and ends with a second try", async () => {
  const page = await visitWith(QUIZ, PHONE);
  await heading(page).toBe("How do you play 4-2?1 of 2");
  expect(await page.locator("main").textContent()).not.toContain("8/4");
  await drag(page, point(page, 24), point(page, 20));
  await isOff(page, "Answer").toBe(true);
  await drag(page, point(page, 20), point(page, 18));
  await button(page, "Answer").tap();
  await news(page).toBe("Missed Best: 8/4 6/4. Your 24/18 loses 0.300. You have 0 of 1 right.");
  await boardText(page).toContain("Arrows show 8/4 6/4");
  await press(page, "Next");
  await move(page, 6, 5);
  await move(page, 8, 5);
  await press(page, "Answer");
  await news(page).toMatch(/^Right.*1 of 2 right/);
  await press(page, "Next");
  await heading(page).toBe("How do you play 4-2?1 of 2, again");
  await move(page, 8, 4);
  await move(page, 6, 4);
  await press(page, "Answer");
  await press(page, "Next");
  await heading(page).toBe("1 of 2 right1 more at the second try");
  await press(page, "Try the misses again");
  await heading(page).toBe("How do you play 4-2?1 of 2");
});

test("the engine judges a play that the file does not list", async () => {
  // Every book has 8/5 6/5 as the best 3-1, and 6/2 as far worse. This file lists neither.
  const match = TWO_ERRORS.replace("[hefe ", "[xwmj ");
  const page = await visitWith({ ...QUIZ, match, player: "top" }, PHONE);
  await move(page, 6, 2);
  await press(page, "Answer");
  await news(page).toMatch(
    /^Missed .* By the engine, your 6\/2 loses 0\.[2-6]\d\d\. You have 0 of 1/,
  );
  await press(page, "Next");
  await move(page, 8, 5);
  await move(page, 6, 5);
  await press(page, "Answer");
  await news(page).toMatch(/^Right .* your 8\/5 6\/5 loses 0\.000/);
  await reload(page);
  await news(page).toMatch(/^Right/);
});

test("a bare match is analysed for its quiz, where the cube is answered by buttons", async () => {
  const page = await visitWith({ ...QUIZ, match: BARE_MATCH, player: "bottom" });
  await heading(page).toBe("Take or pass?1 of 1");
  await button(page, "Take").click();
  await news(page).toMatch(/^Right Best: take/);
  await unfold(page);
  expect(String(await downloaded(page, "Download the Anki deck"))).toContain("#deck:Åsa v Bo");
});

test("answers outlast a change of filter and a reload", async () => {
  const page = await visitWith(QUIZ);
  await button(page, "Show the answer").click();
  await field(page, "Whose errors").selectOption({ label: "Ann" });
  await heading(page).toBe("How do you play 3-1?1 of 1");
  await field(page, "Whose errors").selectOption("");
  await reload(page);
  await textOf(page.getByRole("list", { name: "Questions" })).toContain("4-2? Missed");
});

test("a link's card and answers count in the order of play, also after a change of filter", async () => {
  // The choices of a card are in the order of their numbers: 8/5 6/5 and then 24/20.
  const page = await visitWith({ ...QUIZ, card: "2", answers: "1" });
  await heading(page).toBe("How do you play 4-2?1 of 2");
  const list = textOf(page.getByRole("list", { name: "Questions" }));
  await list.toBe("1. How do you play 4-2? 2. How do you play 3-1? Missed");
  await field(page, "Whose errors").selectOption({ label: "Bob" });
  await textOf(page.getByRole("list", { name: "Questions" })).toBe("1. How do you play 4-2? ");
  await field(page, "Whose errors").selectOption({ label: "Ann" });
  await page.getByRole("list", { name: "Questions" }).getByRole("button").click();
  await news(page).toContain("Your 24/20 loses 0.050");
});
