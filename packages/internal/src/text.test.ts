import { expect, test } from "vitest";
import { cleanName, cleanText } from "./text";
import { fitText, textWidth } from "./text-width";

test("cleaning removes controls and direction overrides, and keeps every script", () => {
  expect(cleanText("Åsa\t山田\x1b\x9b\u202e\ud800🥌")).toBe("Åsa 山田🥌");
});

test("a width is a little over Arial's", () => {
  // B, a, c, k, g, a, m, m, o, n in Arial's advance widths.
  const arial = 667 + 556 + 500 + 500 + 556 + 556 + 833 + 833 + 556 + 556;
  expect(textWidth("Backgammon", 1000) / arial).toBeGreaterThan(1);
  expect(textWidth("Backgammon", 1000) / arial).toBeLessThan(1.12);
});

test("only text that does not fit is cut", () => {
  expect(fitText("0123456789", 10, 60)).toBe("0123456789");
  expect(fitText("0123456789", 10, 30)).toBe("012…");
});

test("a name is cut after 200 characters, and shows it", () => {
  expect(cleanName("a".repeat(200))).toBe("a".repeat(200));
  expect(cleanName(`${"a".repeat(199)}🥌`)).toBe(`${"a".repeat(199)}…`);
});
