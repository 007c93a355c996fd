// Results sheets, and the same as a workbook, a web page and a PDF.
import { makePdf, makeWorkbook, placeRows, sheetXml } from "@games/documents/testing";
import { Random } from "@games/internal";
import { wa1440Sheet } from "../../../../packages/score-finder/bench/sheets";

const COLUMN_XS = [20, 180, 220, 260, 300, 340, 390, 440];
const LINES_ON_A_PAGE = 50;

const rowsOf = (lines: number) =>
  wa1440Sheet(lines)
    .trimEnd()
    .split("\n")
    .map((row) => row.split(","));

export const workbook = (lines: number) => makeWorkbook({ Sheet1: sheetXml(rowsOf(lines)) });

export function webPage(lines: number): string {
  const rows = rowsOf(lines).map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`);
  return `<table>${rows.join("\n")}</table>`;
}

export function pdf(lines: number): Uint8Array {
  const [header, ...rows] = rowsOf(lines);
  const pages = Array.from({ length: Math.ceil(lines / LINES_ON_A_PAGE) }, (_, page) =>
    rows.slice(page * LINES_ON_A_PAGE, (page + 1) * LINES_ON_A_PAGE),
  );
  return makePdf(pages.map((page) => placeRows([header!, ...page], COLUMN_XS)));
}

/** Six decimal series of an air rifle match, from 101 to 107. */
export function rifleSheet(lines: number): string {
  const random = new Random(60);
  const rows = Array.from({ length: lines }, (_, index) => {
    const level = 1010 + 40 * random.next();
    const series = Array.from({ length: 6 }, () => Math.round(level + 20 * random.next()));
    const tenths = [...series, series.reduce((sum, each) => sum + each)];
    return `Shooter number ${index},${tenths.map((each) => (each / 10).toFixed(1))}\n`;
  });
  return `Name,1,2,3,4,5,6,Total\n${rows.join("")}`;
}
