import { expect, test } from "vitest";
import { gameAfter } from "../../test/helpers";
import { describeResult } from "..";

const TWO = { names: ["Ann", "Bob"], finished: true };
const THREE = { names: ["Ann", "Bob", "Cy"], players: 3, finished: true };
const rules = { tie: "starter-loses" };
const CITY = ["E 0 1 2 C2"];
const annResigns = (afterMove) => ({ resignations: [{ player: 0, afterMove }] });

test.each([
  [undefined, CITY, {}],
  ["Ann wins", CITY, { ...TWO, rules }],
  ["Ann and Bob tie and share the win", [], TWO],
  ["Bob wins, as the starter loses a tie", [], { ...TWO, rules }],
  ["Bob and Cy tie and share the win, as the starter loses a tie", [], { ...THREE, rules }],
  ["Bob wins, as Ann resigned", CITY, { names: TWO.names, ...annResigns(1) }],
  ["Bob and Cy tie and share the win", [], { ...THREE, ...annResigns(0) }],
])("the result is %s", (words, moves, options) => {
  expect(describeResult(gameAfter(moves, options))).toBe(words);
});
