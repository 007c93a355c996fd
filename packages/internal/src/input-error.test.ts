import { expect, test, vi } from "vitest";
import { InputError } from "./input-error";

test("the message starts with the place, which is also kept in fields", () => {
  const error = new InputError("bad-team", "team is blue", { line: 4, field: "team" });
  expect(error.message).toBe("line 4: team is blue");
  expect({ ...error }).toEqual({
    name: "InputError",
    code: "bad-team",
    reason: "team is blue",
    line: 4,
    field: "team",
  });
  expect(new InputError("illegal", "no fit", { move: 17 }).message).toBe("move 17: no fit");
});

test("instanceof holds across bundled copies, and for nothing else", async () => {
  vi.resetModules();
  const copy = await import("./input-error");
  expect(copy.InputError).not.toBe(InputError);
  expect(new copy.InputError("a", "b") instanceof InputError).toBe(true);
  for (const other of [new Error("b"), { name: "InputError" }, null, "text"]) {
    expect(other instanceof InputError).toBe(false);
  }
});
