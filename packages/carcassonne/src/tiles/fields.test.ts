import { expect, test } from "vitest";
import { everyDescription } from "../../test/every-description";
import { gameAfter } from "../../test/helpers";
import { CarcassonneTile, InputError } from "..";

const SIDES = "NESW";

/** A description's fields, with their halves and cities; nothing if it is refused. */
function fieldsOf(description) {
  try {
    return new CarcassonneTile(description).fields;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const inWords = (fields, move = (half) => half) =>
  fields
    ?.map(({ halves, cities }) => `${halves.map(move).sort().join("")}:${cities.join("")}`)
    .sort()
    .join(" ");

// A quarter turn and a mirror make all eight images, and each image is a description in its turn.
test.each([
  ["turned", (side) => (side + 1) % 4, (half) => (half + 2) % 8],
  ["mirrored", (side) => (4 - side) % 4, (half) => (9 - half) % 8],
])("every description, when %s, has its fields so too", (_, moveSide, moveHalf) => {
  const differing = everyDescription().filter((description) => {
    const image = description.replace(/[NESW]/g, (side) => SIDES[moveSide(SIDES.indexOf(side))]);
    return inWords(fieldsOf(image)) !== inWords(fieldsOf(description), moveHalf);
  });
  expect(differing).toEqual([]);
});

test("every tile, once turned, is written without its fields and reads back", () => {
  const tiles = everyDescription().filter(fieldsOf);
  expect(tiles).toContain("city NS, road EW");
  const differing = tiles.filter((description) => {
    const tile = new CarcassonneTile(description).rotate();
    return `${tile}`.includes("field") || inWords(fieldsOf(`${tile}`)) !== inWords(tile.fields);
  });
  expect(differing).toEqual([]);
});

test.each([
  ["city NS, road EW", "2:0 3:0 6:0 7:0"],
  ["city NS, river EW", "2:0 3:0 6:0 7:0"],
  ["city EW, road NS", "0:0 1:0 4:0 5:0"],
  ["river S spring, road NE", "0567: 12: 34:"],
  ["river W, monastery", "01234567:"],
  ["river W, road NS", "07: 1234: 56:"],
  ["river W, road E", "0127: 3456:"],
  ["river W, city E", "014567:0"],
])("%s has the fields %s", (description, fields) => {
  expect(inWords(fieldsOf(description))).toBe(fields);
});

const scoreOn = (description, spot) =>
  gameAfter([`bridge 0 1 0 ${spot}`, "E 0 2 2"], {
    tiles: [{ id: "bridge", count: 1, description }],
    finished: true,
  }).scores[0];

test.each(["F2", "F3", "F6", "F7"])("%s beside a city that a road crosses scores it", (spot) => {
  expect(scoreOn("city NS, road EW", spot)).toBe(3);
});

test("a stored tile that lists its fields keeps them", () => {
  const stored = "city NS, road EW, field 2 by N, field 3, field 6, field 7 by N";
  expect([scoreOn(stored, "F2"), scoreOn(stored, "F3")]).toEqual([3, 0]);
  expect(`${new CarcassonneTile(stored)}`).toBe(stored);
});
