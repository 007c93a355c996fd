import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeWorkbook, sheetXml } from "@games/documents/testing";
import { expect, test } from "vitest";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const runIn = (line, options) => gamesHere(["score-finder", ...line.split(" ")], options);

const HEADER = "Date,Name,Round,Bow,Class,Score\n";
const FILES = {
  "october.csv": `${HEADER}04/10/2026,Ann Ash,Portsmouth,Recurve,Women,540\n18/10/2026,Ann Ash,Portsmouth,Recurve,Women,551\n18/10/2026,Bob Birch,Portsmouth,Recurve,Men,651\n`,
  "november.csv": `${HEADER}01/11/2026,Ann Ash,FITA 18,Recurve,Women,512\n01/11/2026,Bob Birch,Bray 1,Compound,Men,280\n`,
};
const BOTH = "october.csv november.csv --date-order day-first";

async function run(line) {
  const cwd = folderWith(FILES);
  const result = await runIn(line, { cwd });
  return { ...result, read: (name) => readFileSync(join(cwd, name), "latin1") };
}

test("a season is kept from several sheets, and an impossible line is named", async () => {
  const { status, stdout, stderr } = await run(`season ${BOTH} --json`);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).archers.map(({ name, handicap }) => [name, handicap])).toEqual([
    ["Ann Ash", 43],
    ["Bob Birch", null],
  ]);
  expect(stderr).toContain("october.csv: line 4: Bob Birch is left out");
});

test("a sheet whose dates read both ways is refused, and the others are kept", async () => {
  const { status, stdout, stderr } = await run("season october.csv november.csv");
  expect(status).toBe(2);
  expect(stderr).toMatch(/november.csv: line 2: .*--date-order/);
  expect(stdout).toContain("Ann Ash,recurve,indoors,2026/27,2026-10-18,portsmouth,551");
});

test("a workbook's sheets have their own rows, and a score on two of them counts once", async () => {
  const header = ["Date", "Name", "Round", "Score"];
  const best = ["2026-10-04", "Ann Ash", "Portsmouth", 540];
  const workbook = makeWorkbook({
    Scores: sheetXml([header, best]),
    Bests: sheetXml([header, best, ["2026-10-05", "Ann Ash", "Pompey", 541]]),
  });
  const cwd = folderWith({ "club.xlsx": workbook });
  const { stdout, stderr } = await runIn("season club.xlsx --json", { cwd });
  const { archers, leftOut } = JSON.parse(stdout);
  expect(archers[0].scores).toMatchObject([{ sheet: 'club.xlsx "Scores"', line: 2 }]);
  expect(leftOut).toMatchObject([
    { sheet: 'club.xlsx "Bests"', line: 3, code: "unchecked" },
    { sheet: 'club.xlsx "Bests"', line: 2, code: "duplicate" },
  ]);
  expect(stderr.match(/"Bests": line 3/g)).toHaveLength(1);
});

test("a PDF has the club's page and each archer's, of one size", async () => {
  const sizes = (await run(`season ${BOTH} -o a.pdf --paper letter`))
    .read("a.pdf")
    .match(/MediaBox \[.*?\]/g);
  expect(sizes).toEqual(Array(3).fill("MediaBox [0 0 612 792]"));
});

test("one archer can be asked for, and a near name is suggested", async () => {
  const page = (await run(`season ${BOTH} --archer ann-ash -o a.svg`)).read("a.svg");
  expect([page.includes("Ann Ash: recurve"), page.includes("Birch")]).toEqual([true, false]);
  expect((await run(`season ${BOTH} --archer Ann`)).stderr).toContain("did you mean Ann Ash?");
});

test.each([
  ["--round york --score 800 --bow recurve --gender female --age adult", "Class B2; B1 needs 868"],
  ["--round york --bow recurve --gender female --age adult", "B1,868\nB2,726"],
  ["--round portsmouth --score 580 --bow compound", "handicap 13 on portsmouth-compound"],
  ["--round york --score 800 --gender female", "a class needs --bow, --gender and --age"],
])("handicap %s", async (line, text) => {
  const { stdout, stderr } = await run(`handicap ${line}`);
  expect(stdout + stderr).toContain(text);
});
