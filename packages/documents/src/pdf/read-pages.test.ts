import { expect, test } from "vitest";
import { readPages } from "../read-pages";
import { makePdf, showText } from "../testing/make-pdf";

const GREY = "/BitsPerComponent 8 /ColorSpace /DeviceGray";
const SQUARE = [`/Width 2 /Height 2 ${GREY}`, Uint8Array.of(10, 20, 30, 40)] as const;
const paint = (matrix: string, image = 0) => `q ${matrix} cm /Image${image} Do Q\n`;

/** Each page, with the red of its pictures' pixels. */
async function read(bytes: Uint8Array) {
  const pages = [];
  for await (const page of readPages(bytes)) {
    const reds = [];
    for (const picture of page.pictures) {
      const pixels = await picture.read();
      reds.push(pixels && [...pixels.data].filter((_, at) => at % 4 === 0));
    }
    pages.push({ ...page, reds });
  }
  return pages;
}

test("a page has its words and pictures, placed from its top left", async () => {
  const content = showText("End 1", 40, 100) + paint("50 0 0 100 30 600");
  expect(await read(makePdf([content], { images: [SQUARE] }))).toMatchObject([
    {
      number: 1,
      words: [{ text: "End", x: 40, y: 100 }, { text: "1" }],
      pictures: [{ x: 30, y: 142, width: 50, height: 100 }],
      reds: [[10, 20, 30, 40]],
      isDamaged: false,
    },
  ]);
});

test("each page says how many there are", async () => {
  const pages = await read(makePdf(["One", "Two"].map((word) => showText(word, 40, 100))));
  expect(pages.map(({ number, pageCount }) => `${number}/${pageCount}`)).toEqual(["1/2", "2/2"]);
});

test("a picture comes each time that it is painted, the way up that it is painted", async () => {
  const matrices = ["9 0 0 9 0 0", "-9 0 0 9 9 0", "9 0 0 -9 0 9", "-9 0 0 -9 9 9"];
  const content = matrices.map((matrix) => paint(matrix)).join("");
  const [page] = await read(makePdf([content], { images: [SQUARE] }));
  expect(page!.pictures).toMatchObject(Array(4).fill({ x: 0, y: 833 }));
  expect(page!.reds.map(String)).toEqual([
    "10,20,30,40",
    "20,10,40,30",
    "30,40,10,20",
    "40,30,20,10",
  ]);
});

test("a picture that is too large, or unpacks to too much, is not read, and the next is", async () => {
  const images = [
    [`/Width 50000 /Height 50000 ${GREY}`, new Uint8Array(4)],
    [`/Width 2000 /Height 2000 /BitsPerComponent 16 /ColorSpace /DeviceRGB`, new Uint8Array(24e6)],
    SQUARE,
  ] as const;
  const content = images.map((_, at) => paint("9 0 0 9 0 0", at)).join("");
  const [page] = await read(makePdf([content], { images }));
  expect(page!.reds).toEqual([undefined, undefined, [10, 20, 30, 40]]);
});

test("a damaged page is marked, and the next is read", async () => {
  const pages = await read(makePdf([paint("9 0 0 9 0 0", 7), showText("Ash", 9, 9)]));
  expect(pages).toMatchObject([
    { isDamaged: true },
    { isDamaged: false, words: [{ text: "Ash" }] },
  ]);
});

test("two files can be read by turns, and another kind of file has no pages", async () => {
  const files = ["Ash", "Birch"].map((name) => makePdf(Array(3).fill(showText(name, 9, 9))));
  const both = await Promise.all([...files, Uint8Array.of(49)].map(read));
  expect(both.map((pages) => pages.map(({ words }) => words[0]!.text).join())).toEqual([
    "Ash,Ash,Ash",
    "Birch,Birch,Birch",
    "",
  ]);
});
