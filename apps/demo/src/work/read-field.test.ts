import { expect, test } from "vitest";
import { readNumber, readWhole } from "./read-field";

test("a field takes the numbers that the command takes", () => {
  expect(["1e3", "−0,5", " +2 "].map((text) => readNumber(text, "speed"))).toEqual([1000, -0.5, 2]);
  expect(["1e3", "+7", "1,418"].map((text) => readWhole(text, "score"))).toEqual([
    1000n,
    7n,
    1418n,
  ]);
});

test.each(["1.000", "1e-1", "ten"])("%s is not a whole number", (text) => {
  expect(() => readWhole(text, "score")).toThrow("is not a whole number");
});
