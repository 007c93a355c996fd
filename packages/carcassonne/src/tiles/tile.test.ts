import { describe, expect, test } from "vitest";
import { errorOf, turned } from "../../test/helpers";
import {
  CarcassonneTile,
  E,
  knownSets,
  N,
  S,
  tile01,
  tile03,
  tile07,
  tile08,
  tile11,
  tileSet,
  W,
} from "..";
import { NUMBERED_TILES } from "../sets/numbered-tiles";
import { distinctRotations } from "./symmetry";

const LETTERS = { grass: "F", "grass+road": "R", city: "C", "grass+river": "V" };
const edgesOf = (tile) => [N, E, S, W].map((side) => LETTERS[tile.getEdge(side)]).join("");

test("tile01 to tile16 have their edges", () => {
  expect(Object.values(NUMBERED_TILES).map(edgesOf).join(" ")).toBe(
    "CRFR CCFC RRRR CRRF CCCC RFRF FCFC FCFC CCFF FRRR CRRC CFRR CRRR CCFF FFRR CFFF",
  );
});

test("a tile says what joins on it", () => {
  expect([tile11.roadGetConnection(E), tile03.roadGetConnection(E)]).toEqual([S, -1]);
  expect([tile11.hasCrossroads(), tile03.hasCrossroads()]).toEqual([false, true]);
  expect([tile07.cityConnects(E, W), tile08.cityConnects(E, W)]).toEqual([false, true]);
  expect([tile07.cityConnects(E, E), tile07.cityConnects(N, N)]).toEqual([true, false]);
  expect(errorOf(() => tile01.roadGetConnection(N)).code).toBe("wrong-edge");
});

test.each([-1, 4, 1.5, "1", undefined, Number.NaN])("side %s is refused", (side) => {
  expect(errorOf(() => tile01.getEdge(side)).field).toBe("side");
  expect(errorOf(() => tile01.cityConnects(S, side)).field).toBe("side");
});

test("rotate gives a new tile a quarter turn clockwise, and nothing can change one", () => {
  expect([edgesOf(tile01.rotate()), edgesOf(tile01)]).toEqual(["RCRF", "CRFR"]);
  expect(turned(tile11, 4)).toStrictEqual(tile11);
  expect(() => tile01.rotate().roads[0].sides.push(1)).toThrow(TypeError);
  expect(() => Object.assign(tile01, { monastery: true })).toThrow(TypeError);
});

test.each([
  ["monastery", 1],
  ["road NS", 2],
  ["road NS inn, road EW", 2],
  ["road N inn, road E, road S, road W", 4],
])("%s has %i rotations that differ", (description, count) => {
  expect(distinctRotations(new CarcassonneTile(description))).toBe(count);
});

describe("a description", () => {
  const fieldsOf = (description) =>
    new CarcassonneTile(description).fields
      .map(({ halves, cities }) => `${halves.join("")}:${cities.join("")}`)
      .join(" ");

  test.each([
    ["monastery, road S", "01234567:"],
    ["city N, road E, road S, road W", "27:0 34: 56:"],
    ["city NEW, road S", "4:0 5:0"],
    ["city EW, road N, road S", "0:0 1:0 4:0 5:0"],
    ["city N, river EW, road S", "2:0 34: 56: 7:0"],
    ["city EW, city S", "01:0 :01"],
    ["  City  n ; FIELD 23 by N, field 4567", "23:0 4567:"],
  ])("%s has the fields %s", (description, fields) => {
    expect(fieldsOf(description)).toBe(fields);
  });

  test("is written so that it reads back, for every kind in every rotation", () => {
    const sorted = (tile) => ({ ...tile, fields: new Set(tile.fields) });
    for (const { tile } of knownSets.flatMap(tileSet)) {
      for (const lying of [0, 1, 2, 3].map((turns) => turned(tile, turns))) {
        expect(sorted(new CarcassonneTile(`${lying}`))).toEqual(sorted(lying));
      }
    }
    expect(`${tile01.rotate()}`).toBe("city E, road NS");
  });

  test.each([
    ["", "not a part"],
    ["castle N", "not a part"],
    ["road NES", "not a part"],
    ["city N, road NS", "N is used twice"],
    ["city NN", "N is used twice"],
    ["city N wine grain", "one kind of goods"],
    ["monastery, monastery", "at most one"],
    ["city NS, city EW", "right across"],
    ["city N, field 234", 'each of "234567" once'],
    ["city N, field 2, field 34567", "E is grass"],
    ["city N, field 234567 by S", "has no city"],
    ["city N, field 234567, field inner by N", "inner field"],
  ])("%j is refused", (description, reason) => {
    expect(errorOf(() => new CarcassonneTile(description)).message).toContain(reason);
  });
});
