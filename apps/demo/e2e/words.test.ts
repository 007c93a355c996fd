// In a player's words: no name of the library's shows.
import { expect, test } from "vitest";
import { unfold, visit } from "./visit";

const IDENTIFIER =
  /\b[a-z]+[A-Z]\w*|\b[a-z]+\.[a-z]+\b|\w\[\d|wa720-70|wa-122|undefined|NaN|Something went wrong/;
const JUNK = ["-3", "0", "99999999999", "1.5", "x".repeat(120)];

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
  await page.locator(".stage").waitFor();
  await unfold(page);
  const messages = new Set();
  const settled = () =>
    expect.poll(() => page.locator(".job.running, .answer[aria-busy=true]").count()).toBe(0);
  await settled();
  const labels = page.locator(".field:has(> input[type=text]:enabled) > label");
  for (const label of await labels.allTextContents()) {
    const input = page.getByRole("textbox", { name: label, exact: true });
    const good = await input.inputValue();
    for (const text of [...JUNK, good]) {
      await input.fill(text);
      await input.blur();
      await settled();
      for (const message of await page.getByRole("alert").allTextContents()) messages.add(message);
    }
  }
  expect(messages.size).toBeGreaterThan(1);
  expect([...messages].filter((message) => IDENTIFIER.test(message))).toEqual([]);
});
