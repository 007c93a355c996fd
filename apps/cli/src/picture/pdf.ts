import { contentId } from "@games/internal";
import PdfDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { SHIPPED_FONT, withFallbacks } from "./fonts";
import { pictureSize } from "./size";

const POINTS_PER_PIXEL = 0.75;
const FALLBACK = "fallback-";
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** PDF has no font fallback, so each run that our font lacks is given a font by name. */
function withFallbackFonts(pdf: PDFKit.PDFDocument, svg: string): string {
  return withFallbacks(svg, (text, font) => {
    if (!font) return undefined;
    const name = FALLBACK + contentId(font.file + font.face);
    pdf.registerFont(name, font.file, font.face);
    // PDFKit turns each word round, but sets the words from the left.
    const words = RIGHT_TO_LEFT.test(text) ? text.split(" ").reverse() : [text];
    return words.map((word) => `<tspan font-family="${name}">${word}</tspan>`).join(" ");
  });
}

function chooseFont(family: string, isBold: boolean): string {
  if (family.startsWith(FALLBACK)) return family;
  return isBold ? SHIPPED_FONT.bold : SHIPPED_FONT.regular;
}

/** A vector PDF with a page for each picture, at its size, given out a page at a time. */
export async function* toPdf(pages: Iterable<string>, title: string): AsyncIterable<Uint8Array> {
  const font = SHIPPED_FONT.regular;
  const pdf = new PdfDocument({ autoFirstPage: false, font, info: { Title: title } });
  for (const svg of pages) {
    const { width, height } = pictureSize(svg);
    pdf.addPage({ size: [width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL], margin: 0 });
    drawSvg(pdf, withFallbackFonts(pdf, svg), 0, 0, { fontCallback: chooseFont });
    const written = pdf.read();
    if (written) yield written as Buffer;
  }
  pdf.end();
  yield* pdf as AsyncIterable<Buffer>;
}
