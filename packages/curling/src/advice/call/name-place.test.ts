import { expect, test } from "vitest";
import { placeName } from "./name-place";

test.each([
  [0.2, 0.1, "the button"],
  [0, -0.7, "the top four-foot"],
  [-0.78, 0.9, "the back eight-foot, left"],
  [1.6, 0.1, "the right twelve-foot"],
  [0.1, -2.3, "a guard on the centre line, tight"],
  [0.4, -3.5, "a guard just right of centre, halfway"],
  [-1.2, -5, "a guard in the left corner, long"],
  [2, 1, "the right, outside the house"],
])("(%d, %d) is %s", (x, y, name) => {
  expect(placeName({ x, y })).toBe(name);
});
