// One picture, three formats: each sort of picture is drawn as PNG and as PDF, and the two are held
// alike. Reading the PDF takes poppler, which only CI insists on.
import { renderPosition } from "@games/backgammon-render";
import { renderTile, tileSet } from "@games/carcassonne";
import { svgDocument } from "@games/internal";
import { beforeAll, describe, expect, test } from "vitest";
import { toPng } from "../src/picture/png";
import { colorAt, hasPoppler, largestDifference, pdfOf, readPdf, readPng } from "../test/bitmaps";
import { drawGallery, LIBRARIES } from "./gallery";

/** Of 255. Sound pictures differ by up to 14, and the faults below by more than this. */
const TOLERANCE = 24;
const OPENING = "4HPwATDgc/ABMA:cIkFAAAAAAAE";

const gallery = drawGallery(LIBRARIES);
const small = (body) => svgDocument({ width: 80, height: 80, title: "", description: "" }, body);

async function differenceOf(inPng, inPdf) {
  const png = readPng(await toPng(inPng));
  return largestDifference(png, readPdf(await pdfOf([inPdf]))).difference;
}

test("every function that draws has a picture in the gallery", () => {
  const unused = new Set();
  const watched = Object.entries(LIBRARIES).map(([name, library]) => {
    const drawers = Object.keys(library).filter((key) => /^render(?!Text)/.test(key));
    const spies = drawers.map((key) => {
      unused.add(`${name}.${key}`);
      const spy = (...args) => {
        unused.delete(`${name}.${key}`);
        return library[key](...args);
      };
      return [key, spy];
    });
    return [name, { ...library, ...Object.fromEntries(spies) }];
  });
  drawGallery(Object.fromEntries(watched));
  expect([...unused], "add a line for each to e2e/gallery.ts").toEqual([]);
});

describe.skipIf(!hasPoppler && !process.env.CI)("the PDF is like the PNG", () => {
  // One file for them all, so that art is shared between pages as it is in a booklet.
  let pdf;
  beforeAll(async () => {
    pdf = await pdfOf(gallery.map(([, svg]) => svg));
  }, 60_000);

  test.each(gallery.map(([name, svg], at) => ({ name, svg, page: at + 1 })))(
    "for $name",
    async ({ svg, page }) => {
      const [png, shown] = [readPng(await toPng(svg)), readPdf(pdf, page)];
      expect([shown.width, shown.height]).toEqual([png.width, png.height]);
      const { difference, x, y } = largestDifference(png, shown);
      expect(difference, `near (${x}, ${y})`).toBeLessThan(TOLERANCE);
    },
  );

  test.each([
    '<path d="M5 5q30 0 30 30t30 30M5 70s20-30 40 0" fill="none" stroke="red" stroke-width="6"/>',
    '<polyline points="5,5 70,5 70,70" fill="none" stroke="red" stroke-width="6" stroke-dasharray="9" stroke-dashoffset="4" stroke-linecap="square"/>',
    '<rect x="10" y="10" width="50" height="30" rx="40" ry="8" fill="red" stroke="#00f8" stroke-width="12" transform="rotate(20 40 40) skewX(10)"/>',
    '<g opacity=".5"><circle cx="30" cy="40" r="20"/><circle cx="50" cy="40" r="20" fill="red"/></g>',
    '<svg x="10" y="20" width="60" height="30" viewBox="5 5 10 10"><circle cx="10" cy="10" r="7"/></svg>',
    '<g fill="red"><path d="M5 5h70v70H5zM20 20h40v40H20z" fill="inherit" fill-rule="evenodd" stroke="#000" stroke-width="0"/></g>',
    '<text x="40" y="30" text-anchor="middle"> A  <tspan font-weight="bold" dy="5" fill="red">&amp;V</tspan> <tspan x="40" y="60" font-size="24">To</tspan></text>',
    '<text x="5" y="50" font-size="40" fill="#fff" stroke="#000" stroke-width="5" paint-order="stroke">A8</text>',
  ])("for %s", async (body) => {
    expect(await differenceOf(small(body), small(body))).toBeLessThan(TOLERANCE);
  });

  test.each([
    ["Navy", "000080ff"],
    ["rebeccapurple", "663399ff"],
    ["rgb(0 0 128)", "000080ff"],
    ["hsl(120, 100%, 25%)", "008000ff"],
    ["currentColor", "000000ff"],
    ["Canvas", "ffffffff"],
  ])("and %s is its own colour in both", async (background, color) => {
    const svg = renderPosition(OPENING, { theme: { background }, width: 100 });
    const bitmaps = [readPng(await toPng(svg)), readPdf(await pdfOf([svg]))];
    expect(bitmaps.map((bitmap) => colorAt(bitmap, 50, 0))).toEqual([color, color]);
  });

  const named = (top) => renderPosition(OPENING, { names: { top } });
  const marked = (color) =>
    renderPosition(OPENING, { marks: [{ type: "arrow", from: 24, to: 20, color }] });
  const river = renderTile(tileSet("river")[1].tile);

  test.each([
    ["the River without its ripples", river, river.replace(/"0 7 9 9"/, '"0 1000"')],
    ["the River with its ripples out of step", river, river.replace(/"0 7 9 9"/, '"7 9 9"')],
    ["navy turned black", marked("Navy"), marked("#000")],
    ["a translucent colour turned opaque", marked("#c8372d80"), marked("#c8372d")],
    ["Hebrew words in the wrong order", named("דני בן-דוד"), named("דני דוד-בן")],
    ["a box for a letter", named("Nguyễn"), named("Nguy□n")],
    ["a lost accent", named("Nguyễn"), named("Nguyên")],
  ])("within a tolerance that catches %s", async (_, right, wrong) => {
    expect(await differenceOf(right, wrong)).toBeGreaterThan(TOLERANCE);
  });
});
