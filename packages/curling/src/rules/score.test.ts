import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, inHouse, score, validPositions } from "../index";

const RADIUS = 18 / Math.PI;
const INCHES = [
  [20, 10],
  [25, 22],
  [42, 37],
];
const METRES = [
  [0.508, 0.254],
  [0.635, 0.5588],
  [1.0668, 0.9398],
];
const colored = (points, colors) => points.map(([x, y], index) => [x, y, colors[index]]);
const inMetres = (stones) => stones.map(([x, y, color]) => [x * 0.0254, y * 0.0254, color]);
const row = (count, color, y = 0) =>
  Array.from({ length: count }, (_, at) => [at * 12 - 48, y, color]);

describe("inHouse", () => {
  test.each([
    [70, 0, true, true],
    [70, 0, false, false],
    [78, 0, true, false],
    [0, -72 - RADIUS, true, true],
    [0, (72 + RADIUS) * 0.0254, false, true],
    [72 + RADIUS + 1e-8, 0, true, false],
  ])("(%d, %d) with inch %s is %s", (x, y, inch, expected) => {
    expect(inHouse(x, y, inch)).toBe(expected);
  });

  test("refuses what is not a number", () => {
    expect(() => inHouse(Number.NaN, 0)).toThrow("x is NaN; expected a number");
  });
});

describe("validPositions", () => {
  test.each([
    ["no stones", [], true],
    ["eight of each", [...row(8, "R"), ...row(8, "Y", 20)], true],
    [
      "touching stones",
      [
        [1, 0, "R"],
        [1 + 2 * RADIUS, 0, "Y"],
      ],
      true,
    ],
    [
      "overlapping stones",
      [
        [0, 0, "R"],
        [2 * RADIUS - 1e-6, 0, "Y"],
      ],
      false,
    ],
    ["nine of a colour", row(9, "Y"), false],
    ["another colour", [[0, 0, "r"]], false],
    ["an infinite coordinate", [[0, Infinity, "R"]], false],
    ["text for a coordinate", [["0", 0, "R"]], false],
    ["null for a stone", [null], false],
    ["no list", undefined, false],
  ])("%s", (_, stones, expected) => {
    expect(validPositions(stones)).toBe(expected);
  });
});

describe("score", () => {
  test.each([
    ["RYR", [1, 0]],
    ["RRY", [2, 0]],
    ["RRR", [3, 0]],
    ["YYR", [0, 2]],
  ])("%s scores %j in either unit", (colors, expected) => {
    expect(score(colored(INCHES, colors))).toEqual(expected);
    expect(score(colored(METRES, colors), false)).toEqual(expected);
  });

  test("an empty house and a tie for nearest are blanks", () => {
    expect(score([])).toEqual([0, 0]);
    expect(score([[0, -100, "R"]])).toEqual([0, 0]);
    expect(
      score(
        inMetres([
          [30, 40, "R"],
          [-50, 0, "Y"],
        ]),
        false,
      ),
    ).toEqual([0, 0]);
  });

  test("a later tie stops the count", () => {
    expect(
      score([
        [0, 0, "Y"],
        [30, 40, "Y"],
        [-50, 0, "R"],
      ]),
    ).toEqual([0, 1]);
  });

  test("invalid positions throw an AssertionError that is an InputError", () => {
    const throwing = () =>
      score([
        [0, 0, "R"],
        [1, 1, "Y"],
      ]);
    expect(throwing).toThrow(InputError);
    expect(throwing).toThrow(
      expect.objectContaining({
        name: "AssertionError",
        message: "invalid stone positions",
        cause: "stones[1] overlaps stones[0]",
      }),
    );
  });

  test.each([0, "false", null])("%j is refused for inch", (inch) => {
    expect(() => score([], inch)).toThrow("expected true or false");
    expect(() => validPositions([], inch)).toThrow("expected true or false");
    expect(() => inHouse(0, 0, inch)).toThrow("expected true or false");
  });

  test("neither the order of the stones nor the unit matters", () => {
    const cell = fc.integer({ min: -7, max: 7 }).map((step) => step * 12);
    const stone = fc.tuple(cell, cell, fc.constantFrom("R", "Y"));
    const stones = fc.uniqueArray(stone, { maxLength: 8, selector: ([x, y]) => `${x},${y}` });
    const property = fc.property(stones, (list) => {
      expect(score(inMetres(list).reverse(), false)).toEqual(score(list));
    });
    fc.assert(property, { seed: testSeed(1) });
  });
});
