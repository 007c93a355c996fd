import { expect, test } from "vitest";
import { findScorecards, likelyScorecards, listFaces, listRounds } from "../src/index";
import { text } from "./helpers";

/** Empties every list in a value, and overwrites every other field. */
function spoil(value) {
  for (const [key, item] of Object.entries(value)) {
    if (typeof item === "object" && item !== null) spoil(item);
    else value[key] = "spoilt";
  }
  if (Array.isArray(value)) value.length = 0;
}

test("changing a list's columns or cards changes none of its later answers", () => {
  const cards = findScorecards({ score: 26, xCount: 1, shots: 3, target: "b29" });
  spoil([cards.columns, cards.at(0), cards.sample(2), [...cards], cards.slice(1).columns]);
  expect(cards.columns).toEqual(["X", "10", "9", "8", "7", "M"]);
  expect(text(cards.bytes())).toBe("X,10,9,8,7,M\n1,0,1,0,1,0\n1,0,0,2,0,0\n");
});

test("changing a query after it is counted changes nothing", () => {
  const query = { score: 28, xCount: 1, shots: 3, target: { values: [10, 9, 8] }, misses: {} };
  const cards = findScorecards(query);
  spoil(query);
  expect([cards.sequenceCount, cards.at(0)]).toEqual([9n, [1, 1, 0, 1, 0]]);
});

test.each([
  ["listFaces", listFaces],
  ["listRounds", listRounds],
  ["likelyScorecards", () => likelyScorecards({ score: 590, round: "wa18" })],
])("changing what %s gives changes no later answer", (_, call) => {
  const before = structuredClone(call());
  spoil(call());
  expect(call()).toEqual(before);
  expect(findScorecards({ score: 599, xCount: 0, round: "wa18" }).count).toBe(1n);
});
