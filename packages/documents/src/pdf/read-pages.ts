// A PDF as pages of placed words and pictures, one page in memory at a time.
import { InputError } from "@games/internal";
import type { Page, Picture, Pixels } from "../types";
import { type OpenPdf, openPdf } from "./open-pdf";
import { pageLines } from "./page-lines";
import { readItems } from "./text-items";
import type { DrawnPicture } from "./watcher";

const LIMITS = { megabytes: 100, pages: 3000 };
/** A book that was joined from many reports has fonts for each, which pdf.js would keep. */
const PAGES_BETWEEN_CLEANUPS = 50;

/** A PDF may paint a picture with its rows or its columns in reverse. */
function asPainted({ width, height, data }: Pixels, [a = 1, , , d = 1]: readonly number[]): Pixels {
  const dots = new Uint32Array(data.buffer, data.byteOffset, width * height);
  if (d < 0) dots.reverse();
  if (a * d < 0)
    for (let at = 0; at < dots.length; at += width) dots.subarray(at, at + width).reverse();
  return { width, height, data };
}

function pictureOf({ matrix, open }: DrawnPicture, top: number, file: OpenPdf): Picture {
  const [a = 0, , , d = 0, e = 0, f = 0] = matrix;
  return {
    x: Math.min(e, e + a),
    y: top - Math.max(f, f + d),
    width: Math.abs(a),
    height: Math.abs(d),
    async read() {
      const pixels = await file.run(() => file.watcher.decode(open));
      return pixels && asPainted(pixels, matrix);
    },
  };
}

async function readPage(file: OpenPdf, number: number): Promise<Page> {
  const { pdf, watcher } = file;
  watcher.allowPage();
  if (number % PAGES_BETWEEN_CLEANUPS === 0) await pdf.cleanup();
  const page = await pdf.getPage(number);
  const { items, isGarbled } = await readItems(page);
  const { hasLostText, pictures } = watcher.endPage();
  const top = page.view[3]!;
  return {
    number,
    pageCount: pdf.numPages,
    words: pageLines(items).flatMap(({ y, words }) =>
      Number.isNaN(y) ? [] : words.map(({ text, x, width }) => ({ text, x, y: top + y, width })),
    ),
    pictures: pictures.map((drawn) => pictureOf(drawn, top, file)),
    isDamaged: hasLostText || isGarbled,
  };
}

/** A damaged page comes empty, and does not stop the rest. */
export async function* readPdfPages(bytes: Uint8Array): AsyncGenerator<Page> {
  const file = await openPdf(bytes, LIMITS);
  try {
    for (let number = 1; number <= file.pdf.numPages; number++) {
      yield await file
        .run(() => readPage(file, number))
        .catch((error): Page => {
          const isOwnFault = error instanceof InputError && error.code === "damaged";
          if (!isOwnFault || file.watcher.refusal) throw error;
          file.watcher.endPage();
          return { number, pageCount: file.pdf.numPages, words: [], pictures: [], isDamaged: true };
        });
    }
  } finally {
    await file.close();
  }
}
