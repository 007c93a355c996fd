import { expect, test } from "vitest";
import { formatCsv, formatTable } from "./table";

test("a table lines up numbers and wide characters, and drops controls", () => {
  const rows = [
    ["Name", "Pts"],
    ["山田", 7],
    ["Åsa\x1b", 12n],
  ];
  expect(formatTable(rows)).toBe("Name  Pts\n山田    7\nÅsa    12");
});

test("no CSV cell runs as a formula, and numbers keep their sign", () => {
  expect(formatCsv([["=1+1", " @a", -3, 'a,"b"']])).toBe(`'=1+1,' @a,-3,"a,""b"""\n`);
});
