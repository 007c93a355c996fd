import { checkResult } from "@games/score-finder";
import { expect, test } from "vitest";
import { attempt, inWords } from "../../../work/attempt";
import { PAGE } from "../fields";
import { offeredCounts, queryOf } from "./query";

const IDENTIFIER = /\b[a-z]+[A-Z]\w*|\b[a-z]+\.[a-z]+\b|\w\[\d|wa720-70|wa-122|undefined|NaN/;
const JUNK = ["-3", "0", "99999999999", "1.5", "x".repeat(120)];

test.each([
  [
    { score: "650", round: "wa720-70", misses: "at-most" },
    ["score", "xCount", "tens", "nines", "hits", "subtotals", "missCount", "bounds"],
  ],
  [{ score: "20", shots: "3", target: "custom" }, ["shots", "rings"]],
])("junk in any field of %j gets words without a library's name in them", (fields, names) => {
  const messages = names.flatMap((name) =>
    JUNK.flatMap((junk) => {
      const asked = queryOf({ ...PAGE.defaults, ...fields, [name]: junk });
      const { value, problem } = asked.problem ? asked : attempt(() => checkResult(asked.value));
      return problem ? inWords(problem, "Label") : value.reasons;
    }),
  );
  expect(messages.length).toBeGreaterThan(3 * names.length);
  expect(messages.filter((message) => IDENTIFIER.test(message))).toEqual([]);
});

test.each([{ target: "wa-field-80" }, { scoring: "inner-ten" }, { round: "york" }])(
  "with %j no Xs are asked for",
  (fields) => expect(offeredCounts({ ...PAGE.defaults, ...fields })).not.toContain("xCount"),
);

test("an empty place among the subtotals is a pass of unknown score", () => {
  const fields = { round: "wa1440-90", score: "1240", subtotals: "285,312,,334" };
  expect(queryOf({ ...PAGE.defaults, ...fields }).value.subtotals).toEqual([285, 312, null, 334]);
});
