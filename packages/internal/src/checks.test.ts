import { expect, test } from "vitest";
import * as checks from "./checks";

const { checkArray, checkBoolean, checkInteger, checkNumber, checkOneOf, checkOptions } = checks;

test.each([
  [() => checkInteger(1.5, "shots"), "shots is 1.5; expected a whole number"],
  [() => checkInteger(2 ** 53, "n"), "n is 9007199254740992; expected a whole number"],
  [
    () => checkInteger(7, "die", { min: 1, max: 6 }),
    "die is 7; expected a whole number from 1 to 6",
  ],
  [() => checkNumber("3", "x"), 'x is "3"; expected a number'],
  [() => checkNumber(Number.NaN, "x", { min: 0 }), "x is NaN; expected a number of at least 0"],
  [() => checkBoolean(undefined, "inch"), "inch is missing; expected true or false"],
  [() => checkArray({}, "stones"), "stones is an object; expected a list"],
  [() => checkOneOf("\x1b[2J", "turn", ["cw", "ccw"]), 'turn is " [2J"; expected one of cw, ccw'],
  [() => checkOptions(null, "options", []), "options is null; expected an object"],
  [
    () => checkOptions({ widht: 1 }, "options", ["width"]),
    'options has the unknown key "widht"; expected any of width',
  ],
])("a refusal says what came and what was expected (%#)", (check, message) => {
  expect(check).toThrow(expect.objectContaining({ name: "InputError", message }));
});

test("both ends of a range are allowed", () => {
  expect([1, 6].map((die) => checkInteger(die, "die", { min: 1, max: 6 }))).toEqual([1, 6]);
});
