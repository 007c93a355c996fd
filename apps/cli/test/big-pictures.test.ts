import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderGame } from "@games/carcassonne";
import { svgDocument } from "@games/internal";
import { expect, test } from "vitest";
import { toPng } from "../src/picture/png";
import { withStamps } from "../src/picture/stamps";
import { writePictures } from "../src/picture/write-pictures";
import { bigMap } from "./big-map";
import { colorAt, pdfOf, readPng } from "./bitmaps";
import { folderWith } from "./run-games";

const pictureOf = (body) =>
  svgDocument({ width: 105, height: 105, title: "", description: "" }, body);

test("a PDF holds each kind of tile once, so a further tile costs a few bytes", async () => {
  const [small, large] = await Promise.all(
    [30, 40].map((side) => pdfOf([renderGame(bigMap(side).map)])),
  );
  expect((large.length - small.length) / (40 ** 2 - 30 ** 2)).toBeLessThan(30);
});

test("a map of a size that is played is drawn without stamps", () => {
  const svg = renderGame(bigMap(25).map);
  expect(withStamps(svg)).toBe(svg);
});

test("more copies than resvg can hold are stamped, in their places and without seams", async () => {
  const square = (fill) => `<rect width="2.625" height="2.625" fill="${fill}"/>`.repeat(700);
  const definitions = `<defs><g id="a">${square("#f00")}</g><g id="b">${square("#00f")}</g></defs>`;
  const uses = Array.from({ length: 40 * 40 }, (_, at) => {
    const [column, row] = [at % 40, Math.floor(at / 40)];
    return `<use href="#${row < 20 ? "a" : "b"}" x="${2.625 * column}" y="${2.625 * row}"/>`;
  });
  const png = readPng(await toPng(pictureOf(definitions + uses.join(""))));
  const colorsIn = (y) => new Set(Array.from({ length: 105 }, (_, x) => colorAt(png, x, y)));
  for (let y = 0; y < 52; y++) expect(colorsIn(y)).toEqual(new Set(["ff0000ff"]));
  for (let y = 53; y < 105; y++) expect(colorsIn(y)).toEqual(new Set(["0000ffff"]));
});

test("heavy pictures that share a PNG are drawn one by one, each in its place", async () => {
  const filled = (fill) => () =>
    pictureOf(`<rect width="105" height="105" fill="${fill}"/>${"<g></g>".repeat(70_000)}`);
  const path = join(folderWith(), "both.png");
  await writePictures([filled("#f00"), filled("#00f")], path, "Both");
  const png = readPng(readFileSync(path));
  const colors = [0, 104, 105, 209].map((x) => colorAt(png, x, 104));
  expect(colors).toEqual(["ff0000ff", "ff0000ff", "0000ffff", "0000ffff"]);
});

test("a picture of too many parts is refused, with the way out", async () => {
  const svg = pictureOf("<g/>".repeat(120_000));
  const refusal = { code: "too-large", message: expect.stringMatching(/120,003 parts.*as SVG/) };
  await expect(toPng(svg)).rejects.toMatchObject(refusal);
  await expect(pdfOf([svg])).rejects.toMatchObject(refusal);
});

test.each([
  '<image href="a.png"/>',
  '<circle r="5" filter="url(#a)"/>',
  '<circle r="5" fill="url(#a)"/>',
  '<text><tspan font-style="italic">A</tspan></text>',
])("a PDF does not leave out %s in silence", async (body) => {
  await expect(pdfOf([pictureOf(body)])).rejects.toThrow("a PDF cannot show");
});

test.each([
  [20_000, 10_000, "14400 7200"],
  [1000, 40_000, "360 14400"],
  [19_200, 400, "14400 300"],
])("a picture of %i by %i fits the largest page that Acrobat shows", async (width, height, box) => {
  const pdf = await pdfOf([svgDocument({ width, height, title: "", description: "" }, "")]);
  expect(pdf.toString("latin1")).toContain(`/MediaBox [0 0 ${box}]`);
});
