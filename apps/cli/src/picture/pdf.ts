import PdfDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { NOT_SHIPPED, SHIPPED_FONT, systemFontFor } from "./fonts";
import { pictureSize } from "./size";

const POINTS_PER_PIXEL = 0.75;
const FALLBACK = "fallback-";

/** PDF has no font fallback, so each character that our font lacks is given a font by name. */
function withFallbackFonts(pdf: PDFKit.PDFDocument, svg: string): string {
  const inOwnFont = (character: string) => {
    const font = systemFontFor(character);
    if (!font) return character;
    const name = FALLBACK + character.codePointAt(0);
    pdf.registerFont(name, font.file, font.face);
    return `<tspan font-family="${name}">${character}</tspan>`;
  };
  return svg.replace(/<text\b.*?<\/text>/g, (text) =>
    text.replace(/>[^<]+/g, (content) => content.replace(NOT_SHIPPED, inOwnFont)),
  );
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
