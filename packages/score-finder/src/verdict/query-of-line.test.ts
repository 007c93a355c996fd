import { expect, test } from "vitest";
import { checkResult, checkSheet, parseResults, queryOfLine } from "../index";

const lineOf = (text, options) => checkSheet(parseResults(text).lines, options)[0];
const york = (figures) =>
  lineOf(`Name,100y,100y Hits,80y,80y Hits,60y,60y Hits,Hits,Score\nAsh,${figures}`, {
    round: "york",
  });
const misses = (...counts) =>
  counts.map((count, at) => ({ rings: [`p${at + 1}:M`], min: count, max: count }));

test("the hits at each distance become its misses", () => {
  // A York has 72, 48 and 24 arrows.
  expect(queryOfLine(york("365,65,300,46,180,24,135,845"))).toMatchObject({
    round: "york",
    score: 845,
    hits: 135,
    subtotals: [365, 300, 180],
    bounds: misses(7, 2, 0),
  });
});

test.each([
  ["five-zone hits are odd, so 66 of them cannot make 365", "365,66,300,45,180,24,135,845"],
  ["65 + 46 + 24 is not 137", "365,65,300,46,180,24,137,845"],
])("a line stays impossible where %s", (_, figures) => {
  const query = queryOfLine(york(figures));
  expect(checkResult(query).verdict).toBe("impossible");
  expect(checkResult({ ...query, bounds: [] }).verdict).not.toBe("impossible");
});

test("a part round has only the distances that were shot", () => {
  const { round } = queryOfLine(york("365,65,0,0,0,0,65,365"));
  expect(round.passes.map(({ shots }) => shots)).toEqual([72]);
});

test("zeros that were taken as not recorded are left out", () => {
  const sheet = "Name,Score,Hits,Golds\nAsh,561,0,0\nBirch,561,60,29";
  const { score, hits, golds } = queryOfLine(lineOf(sheet, { round: "portsmouth" }));
  expect([score, hits, golds]).toEqual([561, undefined, undefined]);
});

test("a club's own round is the query's", () => {
  const round = { name: "club", passes: [{ shots: 3, target: "wa-40" }] };
  expect(queryOfLine(lineOf("Name,Score\nAsh,27", { round }), { round }).round).toEqual(round);
});

test("an unchecked line has no query, nor has one with more hits than arrows at a distance", () => {
  expect(queryOfLine(lineOf("Name,Score\nAsh,561"))).toBeUndefined();
  expect(queryOfLine(york("365,65,300,46,180,26,137,845"))).toBeUndefined();
});
