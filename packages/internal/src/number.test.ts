import { expect, test } from "vitest";
import { parseNumber } from "./number";

test.each([
  [" 12 ", 12],
  ["+1.5", 1.5],
  ["-0,25", -0.25],
  ["\u2212.5", -0.5],
  ["2.", 2],
  ["1E-3", 0.001],
  ["-0", 0],
])("%j is %d", (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each(["", "-", "0x10", "Infinity", "1e999", "1,2,3", "1 2", "12in"])(
  "%j is no number",
  (text) => {
    expect(parseNumber(text)).toBeUndefined();
  },
);
