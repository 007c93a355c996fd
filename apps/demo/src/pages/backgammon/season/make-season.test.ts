import { expect, test } from "vitest";
import { makeSeason } from "./make-season";

const match = (first, second) =>
  `3 point match\nGame 1\n${first} : 0            ${second} : 0\n1) 31: 8/5 6/5\n`;

test("a name in another case is the same player's, who is then in most files", () => {
  const files = { "file.a": match("Bo", "ann"), "file.b": match("Cy", "Ann") };
  const ask = (names) => makeSeason({ files, names, reviews: {} }, () => {});
  expect(ask([]).people).toHaveLength(3);
  expect(ask([]).names).toEqual(["ann"]);
  expect(ask(["ANN"])).toMatchObject({ names: ["ann"], warnings: [] });
});
