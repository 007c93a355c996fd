import { expect, test } from "vitest";
import { parseNumber, percent, percentChance, plural, signed, signedInPrint } from "./numbers";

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

test.each([
  [0.374, {}, "37%"],
  [1, {}, "100%"],
  [0, { decimals: 1 }, "0.0%"],
  [0.004, { isEstimate: true }, "<1%"],
  [0.006, { isEstimate: true }, "1%"],
  [0.996, { isEstimate: true }, ">99%"],
  [0, { isEstimate: true, decimals: 1 }, "<0.1%"],
  [1, { isEstimate: true, decimals: 1 }, ">99.9%"],
])("the share %d with %j reads %s", (share, options, text) => {
  expect(percent(share, options)).toBe(text);
});

test.each([
  [2, {}, "+2"],
  [-0.54, { decimals: 1 }, "-0.5"],
  [-0.04, { decimals: 1 }, "0.0"],
])("%d with %j is signed as %s", (value, options, text) => {
  expect(signed(value, options)).toBe(text);
});

test("counts are grouped and take the right noun", () => {
  expect([plural(1, "city", "cities"), plural(0, "end"), plural(913815n, "card")]).toEqual([
    "1 city",
    "0 ends",
    "913,815 cards",
  ]);
});

test("print has the true minus", () => {
  expect([signedInPrint(-3), signedInPrint(0.25, 2)]).toEqual(["−3", "+0.25"]);
});

test("only a settled chance reads as 0% or 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percentChance)).toEqual([
    "0%",
    "<1%",
    "50%",
    ">99%",
    "100%",
  ]);
});
