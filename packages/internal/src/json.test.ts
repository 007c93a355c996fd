import * as v from "valibot";
import { expect, test } from "vitest";
import { checkShape, parseJson, respellKeys } from "./json";

test("bad JSON is an input error at its line", () => {
  expect(() => parseJson('{\n"a": 1,\n}')).toThrow(
    expect.objectContaining({ code: "bad-json", line: 3 }),
  );
  expect(() => parseJson("")).toThrow("the input is empty");
  expect(() => parseJson("{“a”: 1}")).toThrow("use straight quotes");
});

test.each([
  ['{"a":1,\n"b":tru}', 'line 2: this is not valid JSON (invalid symbol at "tru}")'],
  ["[1,\n2\n3]", 'line 3: this is not valid JSON (comma expected at "3]")'],
  ["[1,\n2", "line 2: this is not valid JSON (close bracket expected at the end)"],
  ["[".repeat(1e5), "this is not valid JSON"],
])("a fault in JSON is worded alike on every engine (%#)", (text, message) => {
  expect(() => parseJson(text)).toThrow(expect.objectContaining({ code: "bad-json", message }));
});

const schema = v.strictObject({ moves: v.array(v.object({ x: v.number() })) });

test.each([
  [{ moves: [{ x: 1 }, { x: "2" }] }, 'record.moves[1].x is "2"; expected number'],
  [{}, "record.moves is missing"],
  [{ moves: [], extra: 1 }, "record.extra is not a known key"],
])("a wrong shape names its field (%#)", (value, message) => {
  expect(() => checkShape(schema, value, "record")).toThrow(message);
});

test("keys are respelt, but never over one that is already right", () => {
  expect(respellKeys({ First_Hammer: 1, note: 2 }, ["firstHammer"])).toEqual({
    firstHammer: 1,
    note: 2,
  });
  expect(respellKeys({ x: 1, X: 2 }, ["x"])).toEqual({ x: 1, X: 2 });
});
