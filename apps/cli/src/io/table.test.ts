import { expect, test } from "vitest";
import { formatTable } from "./table";

test("a table lines up numbers and wide characters, and drops controls", () => {
  const rows = [
    ["Name", "Pts"],
    ["山田", 7],
    ["Åsa\x1b", 12n],
  ];
  expect(formatTable(rows)).toBe("Name  Pts\n山田    7\nÅsa    12");
});
