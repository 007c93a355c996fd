import { expect, test } from "vitest";
import { fieldsAdding, refusedFile } from "./files";

const named = (...values) => values.map((value) => ({ name: "a.mat", value }));

test("no file takes the place of another, though a mended one takes that of its refusal", () => {
  const bad = refusedFile("it is empty");
  expect(fieldsAdding({}, named(bad, "one"))).toEqual({
    "file.a.mat": bad,
    "file.a.mat (2)": "one",
  });
  expect(fieldsAdding({ "file.a.mat": "one" }, named("two"))).toEqual({ "file.a.mat (2)": "two" });
  expect(fieldsAdding({ "file.a.mat": "one" }, named("one"))).toEqual({ "file.a.mat": "one" });
  expect(fieldsAdding({ "file.a.mat": bad }, named("one"))).toEqual({ "file.a.mat": "one" });
});
