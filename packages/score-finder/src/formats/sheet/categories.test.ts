import { expect, test } from "vitest";
import { parseResults } from "./parse-results";

function categoryOf(sheet) {
  const { gender, age } = parseResults(sheet).lines.at(-1)!;
  return [gender, age];
}

test.each([
  ["Age Group", "Women", "female", "adult"],
  ["Age Group", "Men U18", "open", "u18"],
  ["Age Group", "Women 50+", "female", "50+"],
  ["Age Group", "Under 15", undefined, "u15"],
  ["Age Group", "Senior", undefined, "adult"],
  ["Age Group", "Masters", undefined, "50+"],
  ["Age Group", "Junior Ladies", "female", "unknown"],
  ["Age Group", "U13", undefined, "unknown"],
  ["Age Group", "B", undefined, "unknown"],
  ["Age", "13", undefined, "unknown"],
  ["Age", "16", undefined, "u18"],
  ["Age", "34", undefined, "adult"],
  ["Age", "61", undefined, "50+"],
  ["Gender", "F", "female", undefined],
  ["Gender", "M", "open", undefined],
  ["Sex", "Ladies", "female", undefined],
  ["Gender", "Open", "open", undefined],
  ["Gender", "Girl", "female", "unknown"],
  ["Category", "Gents Compound", "open", "adult"],
  ["Category", "Open U21", "open", "u21"],
  ["Class", "CU18W", "female", "u18"],
  ["Class", "RM", "open", "adult"],
  ["Class", "U16M", "open", "u16"],
  ["Class", "Master", undefined, undefined],
  ["Class", "M", undefined, undefined],
])("%s: %s", (heading, cell, gender, age) => {
  expect(categoryOf(`Name,${heading},Score\nAsh,${cell},540`)).toEqual([gender, age]);
});

test.each([
  ["York - Ladies Longbow", "female", "adult"],
  ["Recurve Under 18 Men", "open", "u18"],
  ["Barebow 50+ Women", "female", "50+"],
  ["Recurve Open", "open", "adult"],
  ["Ashford Spring Open", undefined, undefined],
  ["Open Day", undefined, undefined],
  ["Isle of Man League", undefined, undefined],
  ["Men and Women", undefined, undefined],
])("under the heading %s", (heading, gender, age) => {
  expect(categoryOf(`${heading},\nName,Score\nAsh,540`)).toEqual([gender, age]);
});

test("a line's own cells come before its heading", () => {
  expect(categoryOf("Junior Men,,\nName,Age Group,Score\nAsh,U14,540")).toEqual(["open", "u14"]);
});

test("a caption over several headings holds for each", () => {
  const sheet = "Name,Score\nUnder 16,\nMen,\nAsh,540\nWomen,\nBirch,530";
  expect(categoryOf(sheet)).toEqual(["female", "u16"]);
});

test.each(["Code", "Class", "Bow"])("a club's codes under %s have the gender first", (heading) => {
  const codes = ["GC", "LB", "LL", "JLCU12", "JGR"];
  const sheet = `Name,${heading},Round,Score\n${codes.map((code) => `Ash,${code},Portsmouth,540`).join("\n")}`;
  expect(
    parseResults(sheet).lines.map(({ bow, gender, age, round }) => [bow, gender, age, round]),
  ).toEqual([
    ["compound", "open", "adult", "portsmouth-compound"],
    ["barebow", "female", "adult", "portsmouth"],
    ["longbow", "female", "adult", "portsmouth"],
    ["compound", "female", "u12", "portsmouth-compound"],
    ["recurve", "open", "unknown", "portsmouth"],
  ]);
});

test.each([
  ["Bow", "LB", "longbow"],
  ["Title", "Mr", undefined],
  ["From", "GB", undefined],
])("%s: %s alone is no club's code", (heading, cell, expected) => {
  const [{ bow, gender }] = parseResults(`Name,${heading},Score\nAsh,${cell},540`).lines;
  expect([bow, gender]).toEqual([expected, undefined]);
});
