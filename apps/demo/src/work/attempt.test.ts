import { expect, test } from "vitest";
import { inWords } from "./attempt";

test.each([
  ["misses.max", "misses.max is -1", "Number of misses", "Number of misses is -1"],
  ["names[1]", "names[1] is too long", "Name 2", "Name 2 is too long"],
  ["subtotals[0]", "subtotals[0] is -3", "Subtotals", "A value in Subtotals is -3"],
  ["checkers.bottom", "checkers.bottom: bottom has 16", undefined, "bottom has 16"],
  ["stonesLeft", "stonesLeft is 17", undefined, "A value is 17"],
  ["score", "a score of 9 is too high", "Score", "a score of 9 is too high"],
  ["score", "scores differ", "Score", "scores differ"],
])("the name %s in “%s” does not show", (field, message, label, words) => {
  expect(inWords({ field, message }, label)).toBe(words);
});
