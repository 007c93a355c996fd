import { expect, test } from "vitest";
import { checkNumber, checkObject } from "../checks";
import { sweepJunk } from "./junk";

const area = (box) => checkNumber(checkObject(box, "box").side, "box.side") ** 2;

test("a function that checks its arguments passes the sweep", async () => {
  expect(await sweepJunk({ area }, { area: () => [{ side: 2 }] })).toEqual([]);
});

test("the sweep finds a TypeError, a NaN, and an export or method that it was not shown", async () => {
  class Box {
    grow(by) {
      return by;
    }
  }
  const library = { area: (box) => box.side ** 2, Box, other: () => {} };
  expect(await sweepJunk(library, { area: () => [{ side: 2 }], Box: () => [] })).toEqual([
    "Box.grow has no call to sweep",
    "other has no call to sweep",
    expect.stringMatching(/^area, with undefined as argument 0, throws TypeError/),
    "area, with undefined as argument 0.side, gives a result with NaN or undefined in it",
  ]);
});

test("an example that is refused as it stands is an error", async () => {
  await expect(sweepJunk({ area }, { area: () => [{}] })).rejects.toThrow("box.side is missing");
});
