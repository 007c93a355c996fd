import { expect, test } from "vitest";
import { parseResults, toSeasonSheets } from "../index";

const HEAD = "Date,Name,Round,Score";

test("each sheet of a workbook has its own name and row numbers", () => {
  const text = [HEAD, "2026-10-04,Ann,Portsmouth,540", HEAD, "", "2026-11-01,Ben,Portsmouth,500"];
  const starts = [
    { name: "October", line: 1 },
    { name: "November", line: 3 },
  ];
  const sheets = toSeasonSheets(parseResults(text.join("\n")), "club.xlsx", starts);
  expect(sheets.map(({ name, lines }) => [name, lines.map(({ line }) => line)])).toEqual([
    ['club.xlsx "October"', [2]],
    ['club.xlsx "November"', [3]],
  ]);
});

test("a line that the season will leave out is not warned of twice", () => {
  const results = parseResults(
    `${HEAD}\n2026-10-04,Ann,Portsmouth,540\n2026-10-04,Ben,Nowhere,500`,
  );
  expect(results.warnings.map(({ code }) => code)).toEqual(["unknown-round"]);
  expect(toSeasonSheets(results, "club.csv")).toMatchObject([{ name: "club.csv", warnings: [] }]);
});

test("a file is refused while its dates can be read two ways", () => {
  const text = `${HEAD}\n03/10/2026,Ann,Portsmouth,540`;
  expect(() => toSeasonSheets(parseResults(text), "club.csv")).toThrow(
    expect.objectContaining({ field: "dateOrder", line: 2 }),
  );
  const [sheet] = toSeasonSheets(parseResults(text, { dateOrder: "day-first" }), "club.csv");
  expect(sheet.lines[0].date).toBe("2026-10-03");
});
