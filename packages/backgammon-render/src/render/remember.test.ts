import { expect, test } from "vitest";
import { remember } from "./remember";

test("each owner and key is made once", () => {
  const made = [];
  const recall = remember([2, 3], (owner, flag, number) =>
    made.push(`${owner.name} ${flag} ${number}`),
  );
  const [a, b] = [{ name: "a" }, { name: "b" }];
  expect([recall(a, true, 0), recall(a, false, 2), recall(b, true, 0), recall(a, true, 0)]).toEqual(
    [1, 2, 3, 1],
  );
});

test.each([3, -1, 0.5, Number.NaN])("a part of %d, which could collide, throws", (part) => {
  expect(() => remember([3], () => "")({}, part)).toThrow(RangeError);
});
