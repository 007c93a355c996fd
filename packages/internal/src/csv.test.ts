import { expect, test } from "vitest";
import { formatCsv } from "./csv";

test("no CSV cell runs as a formula, and numbers keep their sign", () => {
  expect(formatCsv([["=1+1", " @a", -3, 'a,"b"']])).toBe(`'=1+1,' @a,-3,"a,""b"""\n`);
});
