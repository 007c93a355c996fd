import {
  makePdf,
  makeWorkbook,
  makeZip,
  placeRows,
  SCAN,
  sheetXml,
} from "@games/documents/testing";
import { expect, test } from "vitest";
import { folderWith, games } from "./run-games";
import { gamesHere } from "./run-here";

const SHEET = [["Portsmouth"], ["Name", "Club", "Hits", "Score"], ["Ann Ash", "", 60, 561]];
const STONES = [
  ["x", "y", "team"],
  [20, 10, "red"],
  [25, 22, "yellow"],
];
const GAME = [
  ["Team", 1, 2, 3, "Total"],
  ["Oak *", 2, 0, 0, 2],
  ["Elm", 0, 1, 2, 3],
];
const PLACEMENTS = [
  ["tile", "x", "y", "rotation"],
  ["tile16", 0, 1, 2],
];
const XS = [50, 150, 250, 300, 350];
const KINDS = {
  workbook: (rows) => makeWorkbook({ Sheet1: sheetXml(rows) }),
  "web page": (rows) => `<table>${rows.map((row) => `<tr><td>${row.join("<td>")}`).join("")}`,
  PDF: (rows) => makePdf([placeRows(rows, XS)]),
};

test.each([
  ["score-finder sheet", SHEET],
  ["curling score", STONES],
  ["curling game", GAME],
  ["carcassonne map", PLACEMENTS],
])("%s reads each kind of document as it reads the CSV", async (verb, rows) => {
  const run = (file) => gamesHere([...verb.split(" "), "file"], { cwd: folderWith({ file }) });
  const plain = await run(rows.join("\n"));
  expect(plain.status).toBe(0);
  for (const make of Object.values(KINDS)) expect(await run(make(rows))).toEqual(plain);
});

test("a workbook's sheets are placed in one note", () => {
  const table = sheetXml(SHEET.slice(1));
  const cwd = folderWith({ "club.xlsx": makeWorkbook({ Portsmouth: table, "WA 18": table }) });
  const { status, stderr } = games(["score-finder", "sheet", "club.xlsx"], { cwd });
  expect(status).toBe(0);
  expect(stderr).toContain(
    'club.xlsx: row 1 of the sheet "Portsmouth" is line 2, of "WA 18" is line 5\n',
  );
});

test("a scanned page among others is warned of", () => {
  const input = makePdf([placeRows(SHEET, XS), SCAN]);
  const { status, stdout, stderr } = games(["score-finder", "sheet", "-"], { input });
  expect(status).toBe(0);
  expect(stdout).toContain("Ann Ash");
  expect(stderr).toContain("warning: page 2 has no text to read");
});

test("a page that is not Unicode takes --encoding", () => {
  const input = Buffer.from(KINDS["web page"](SHEET).replace("Ash", "Dvo\xf8\xe1k"), "latin1");
  const run = (...flags) => games(["score-finder", "sheet", "-", ...flags], { input });
  expect(run().stderr).toContain("--encoding windows-1252");
  expect(run("--encoding", "windows-1250").stdout).toContain("Ann Dvořák");
});

const office = (name) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(name, "utf16le")]);
const KEY = `<${"ab".repeat(32)}>`;
const LOCK = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY} >> /ID [${KEY} ${KEY}]`;

test.each([
  ["this PDF is a scan", makePdf([SCAN])],
  ["this PDF has a password", makePdf([""], { trailer: LOCK })],
  ["this PDF is damaged", KINDS.PDF(SHEET).slice(0, 300)],
  ["the PDF is over the limit", makePdf([" ".repeat(11e6)], { packings: 2 })],
  ["this is a Word document", makeZip({ "word/document.xml": "" })],
  ["this is an OpenDocument file", makeZip({ "META-INF/manifest.xml": "" })],
  ["this is a zip archive", makeZip({ "results.csv": "" })],
  ["this is an old Office file", office("Workbook")],
  ["this Office file has a password", office("EncryptedPackage")],
  ["this workbook or zip archive is damaged", KINDS.workbook(SHEET).slice(0, 300)],
  ["the workbook is over the limit", makeWorkbook({ Sheet1: '<c r="A9999999"><v>1</v></c>' })],
  ["the page shows no text", "<html><script>draw()</script>"],
])("a refusal is one line: %s", (reason, input) => {
  expect(games(["score-finder", "sheet", "-"], { input })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`^error: ${reason}.*; .*\n$`)),
  });
});
