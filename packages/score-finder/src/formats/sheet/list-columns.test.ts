import { expect, test } from "vitest";
import { listColumns, parseResults } from "../../index";

const pick = (text, field, columns) =>
  listColumns(text, { columns }).map((table) => table.map((column) => column[field]));

test("each different header has its columns, with their first cells", () => {
  const sheet = "Name,Score\nA,1\nB,2\nC,3\nD,4\nName,Score\nE,5\nName,Hits,Total\nF,6,60";
  expect(pick(sheet, "role")).toEqual([
    ["name", "score"],
    ["name", "hits", "score"],
  ]);
  expect(pick(sheet, "cells")[0]).toEqual([
    ["A", "B", "C"],
    ["1", "2", "3"],
  ]);
});

test("both candidates for a role are in doubt, until the key of one states it", () => {
  const sheet = "Name,Score,Score\nAsh,561,570";
  expect(pick(sheet, "isInDoubt")).toEqual([[false, true, true]]);
  expect(pick(sheet, "key")).toEqual([["Name", "#2", "#3"]]);
  const columns = { "#3": "score" };
  expect(pick(sheet, "isInDoubt", columns)).toEqual([[false, false, false]]);
  expect(parseResults(sheet, { columns }).lines[0].score).toBe(570);
});

test("a sheet with no header has its columns by place", () => {
  const sheet = "Ash,60,561\nBirch,59,540";
  expect(() => parseResults(sheet)).toThrow("no row is a header");
  expect(pick(sheet, "key")).toEqual([["#1", "#2", "#3"]]);
  expect(pick(sheet, "source", { "#3": "score" })).toEqual([["guessed", "known", "stated"]]);
});

test("text with no figures has no columns", () => {
  expect(listColumns("eggs\nmilk")).toEqual([]);
});
