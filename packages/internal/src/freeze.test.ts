import { expect, test } from "vitest";
import { deepFreeze } from "./freeze";

test("nothing inside frozen data can be changed", () => {
  const table = deepFreeze({ rows: [[1, 2]] });
  expect(() => table.rows[0].push(3)).toThrow(TypeError);
  expect(table).toEqual({ rows: [[1, 2]] });
});
