import { expect, test } from "vitest";
import { findCommentedHeader, findHeader, readRows } from "./table";

const cellsOf = (text) => readRows(text).map((row) => row.cells);

test.each([",", ";", "\t", "|", "  ", " , "])("cells may be parted by %j", (mark) => {
  expect(cellsOf(`x${mark}y\n1.5${mark}2\n`)).toEqual([
    ["x", "y"],
    ["1.5", "2"],
  ]);
});

test("decimal commas stay in their cells when semicolons part them", () => {
  expect(cellsOf("1,5;2,5\n3,5;4")).toEqual([
    ["1,5", "2,5"],
    ["3,5", "4"],
  ]);
});

test("punctuation in a title does not choose the delimiter", () => {
  expect(cellsOf("Final; sheet B\nx,y\n1,2").at(-1)).toEqual(["1", "2"]);
  expect(cellsOf("Final; sheet B\n1,2").at(-1)).toEqual(["1", "2"]);
  expect(cellsOf("Final, sheet B\nx y\n1 2\n3 4").at(-1)).toEqual(["3", "4"]);
  expect(cellsOf("x y\n1,5 2,5\n3,5 4,5").at(-1)).toEqual(["3,5", "4,5"]);
});

test("line numbers count blank rows, comments and breaks inside quotes", () => {
  expect(readRows('sep=,\n# a note\n\n,,\na, "b,\n""c""" \nd,e')).toEqual([
    { line: 5, cells: ["a", 'b,\n"c"'] },
    { line: 7, cells: ["d", "e"] },
  ]);
});

test("an open quote is refused at its line, and an inch mark is not", () => {
  expect(() => readRows('a,b\n"c,d\ne,f')).toThrow(/^line 2: a quoted cell/);
  expect(cellsOf('20",10"')).toEqual([['20"', '10"']]);
});

const PATTERNS = { x: /^x( m)?$/, y: /^y( m)?$/, end: /^end$/ };

test("a header is found under a title, in any order and letter case", () => {
  const header = findHeader(readRows("Final,\nY_m,note,X (m)\n1,,2"), PATTERNS, ["x", "y"]);
  expect(header.columns).toEqual({ y: 0, x: 2 });
  expect([header.above.length, header.row.line, header.below.length]).toEqual([1, 2, 1]);
  expect(findHeader(readRows("1,2"), PATTERNS, ["x", "y"])).toBeUndefined();
});

test("two headings for one column are refused", () => {
  expect(() => findHeader(readRows("x,y,X"), PATTERNS, ["x"])).toThrow(
    "columns 1 and 3 are both x",
  );
});

test("a cell that only starts with a quotation is text", () => {
  expect(cellsOf('"Ash" Lake,1\n2,"Birch" Hill')).toEqual([
    ['"Ash" Lake', "1"],
    ["2", '"Birch" Hill'],
  ]);
});

test.each([",", " "])("a row wider than a spreadsheet's is refused, with %j", (mark) => {
  const row = (cells) => new Array(cells).fill("a").join(mark);
  expect(cellsOf(row(16_384))[0]).toHaveLength(16_384);
  expect(() => readRows(row(16_385))).toThrow("line 1: the row is over the limit");
});

test("a comment is a header only if it heads each column", () => {
  const find = (text) => findCommentedHeader(text, readRows(text), PATTERNS, ["x", "y"]);
  expect(find("# y_m, x_m\n1,2").columns).toEqual({ y: 0, x: 1 });
  expect(find("# y (m) x (m)\n1 2").columns).toEqual({ y: 0, x: 1 });
  expect(find("# y then x\n1 2 3")).toBeUndefined();
});

test("a table of many blocks keeps its line numbers and its cells of several lines", () => {
  const rows = readRows('a,"b\nc"\n\n'.repeat(30_000));
  expect(rows).toHaveLength(30_000);
  expect(rows.every(({ line, cells }, at) => line === 3 * at + 1 && cells[1] === "b\nc")).toBe(
    true,
  );
});
