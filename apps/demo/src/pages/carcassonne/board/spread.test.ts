import { expect, test } from "vitest";
import { spread } from "./spread";

const at = (x, y) => ({ x, y, width: 40, height: 20 });

test("boxes that would cover one another go below and above, and others stay", () => {
  const boxes = [at(0, 0), at(20, 0), at(30, 0), at(100, 0)];
  expect(spread(boxes)).toEqual([at(0, 0), at(20, 20), at(30, -20), at(100, 0)]);
});
