import { expect, test } from "vitest";
import { parsePosition } from "../index";
import { cubeKind } from "./cube-kind";
import { positionKind } from "./position-kind";

/** Such as `25 13x2`, in the player's own numbers. */
const side = (text) =>
  Object.fromEntries(
    text
      .split(" ")
      .map((stack) => stack.split("x"))
      .map(([point, count = 1]) => [point, Number(count)]),
  );
const START = "24x2 13x5 8x3 6x5";

test.each([
  ["the first roll", 1, START, START, "opening"],
  ["the fourth exchange", 8, "24 21 13x4 8x3 6x4 5x2", START, "opening"],
  ["the fifth exchange", 9, "24 21 13x4 8x3 6x4 5x2", START, "other"],
  ["an attack after double fives", 4, "25 23 13x4 11 8x3 6x5", "24x2 13x5 8 6x3 3x2 1x2", "blitz"],
  [
    "the same attack once there is an anchor",
    9,
    "25 20x2 13x4 8x3 6x5",
    "24x2 13x5 8 6x3 3x2 1x2",
    "other",
  ],
  ["a checker that is hit in the bear-off", 60, "25 3x4 2x4", "14 9 8 6x3 5x3 4x3 3x3", "other"],
  [
    "a five-point anchor against an escaped side",
    15,
    "20x2 13x3 8x3 6x3 5x2 4x2",
    "13x4 8x4 6x5 4x2",
    "holding-game",
  ],
  [
    "an ace-point game behind five points",
    30,
    "24x2 6x3 5x3 4x3 3x2 2x2",
    "8x3 7x3 6x3 5x3 4x3",
    "holding-game",
  ],
  ["two high anchors", 15, "20x2 13x3 8x3 6x5 4x2", "21x2 13x4 8x4 6x5", "holding-game"],
  ["five points in a row", 15, "24 13x3 8x2 7x2 6x3 5x2 4x2", "24 23 13x5 8x3 6x5", "prime"],
  [
    "four points against four",
    15,
    "23x2 13x3 8x3 7x2 6x3 5x2",
    "22x2 13x4 7x2 6x3 5x2 4x2",
    "prime",
  ],
  ["four points against none", 15, "23x2 13x3 8x3 7x2 6x3 5x2", START, "other"],
  [
    "two anchors, far behind",
    25,
    "24x2 22x3 13x2 8x2 6x4 5x2",
    "13x3 9x2 8x3 6x3 5x2 4x2",
    "back-game",
  ],
  ["two anchors, level", 15, "24x2 20x2 8x3 6x4 4x2 3x2", "23x2 13x5 8x3 6x5", "other"],
  ["no contact", 30, "12 9 8x3 6x5 5x3 4x2", "11x2 8x3 6x5 5x5", "race"],
  ["checkers that have just passed", 30, "12 6x5 5x5 4x4", "12 6x5 5x5 4x4", "race"],
  ["checkers that have yet to pass", 30, "13 6x5 5x5 4x4", "13 6x5 5x5 4x4", "other"],
  ["both sides home", 40, "6x3 5x3 2x4", "6x2 4x5 1", "bear-off"],
])("%s, for either player on roll", (_, move, top, bottom, kind) => {
  const checkers = { top: side(top), bottom: side(bottom) };
  for (const turn of ["top", "bottom"]) expect(positionKind({ checkers, turn }, move)).toBe(kind);
});

test.each([
  ["an anchor", "23x2 6x4 5x4 4x3 3x2", "holding-game"],
  ["a side that runs for home", "15 6x5 5x5 4x4", "race"],
])("against %s, only the side that is home bears off", (_, top, kind) => {
  const checkers = { top: side(top), bottom: side("6x5 5x5 4x5") };
  const kinds = ["bottom", "top"].map((turn) => positionKind({ checkers, turn }, 40));
  expect(kinds).toEqual(["bear-off", kind]);
});

test.each([
  ["move", 0.7, 0.9, 0.2, "missed-double"],
  ["double", 0.7, 0.9, 0, "missed-double"],
  ["double", 1.2, 1.9, 0.2, "too-good"],
  ["move", 1.2, 1.9, 0, "too-good"],
  ["double", 0.5, 0.4, 0.1, "wrong-double"],
  ["move", 0.5, 0.4, 0, "wrong-double"],
  ["take", 0.9, 1.3, 0.3, "wrong-take"],
  ["drop", 0.9, 1.3, 0, "wrong-take"],
  ["drop", 0.7, 0.9, 0.1, "wrong-pass"],
  ["take", 0.7, 0.9, 0, "wrong-pass"],
  ["take", 0.1, -0.2, 0.2, "beaver"],
  ["beaver", 0.5, 0.4, 0.4, "beaver"],
])("a %s at %d and %d that loses %d counts under %s", (type, noDouble, doubleTake, loss, kind) => {
  const offer = type === "move" || type === "double" ? null : "double";
  const position = { ...parsePosition("4HPwATDgc/ABMA"), beavers: true, offer };
  const analysis = { cube: { noDouble, doubleTake, doublePass: 1 } };
  expect(cubeKind({ type, position, analysis, loss })).toBe(kind);
});
