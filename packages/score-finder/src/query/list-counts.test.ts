import { expect, test } from "vitest";
import { listCounts } from "../index";

test.each([
  [{}, "hits tens nines xCount"],
  [{ round: "york" }, "hits golds nines"],
  [{ round: "wa18-compound" }, "hits tens nines"],
  [{ round: "lancaster" }, "hits tens nines xCount"],
  [{ round: "issf-air-rifle-60" }, "hits tens nines xCount"],
  [{ target: "wa-field-80" }, "hits golds"],
  [{ target: "nfaa-indoor" }, "hits golds xCount"],
  [{ target: "wa-122", scoring: "five-zone" }, "hits golds nines"],
  [{ target: { values: [12, 10, 8] } }, "hits tens golds xCount"],
])("%j has the counts %s", (setting, counts) => {
  expect(listCounts(setting).join(" ")).toBe(counts);
});
