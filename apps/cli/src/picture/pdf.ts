import { pictureSize } from "@games/internal";
import PdfDocument from "pdfkit";
import { withoutColorNames } from "./color-names";
import { transformed } from "./pdf/art";
import { SvgConverter } from "./pdf/draw";
import { Resources } from "./pdf/resources";
import { checkDetail } from "./size";

const POINTS_PER_PIXEL = 0.75;
/** The longest side, in points, that Acrobat shows. A larger picture is scaled down to it. */
const LONGEST_SIDE = 14_400;

/** A vector PDF with a page for each picture, at its size, given out a page at a time. */
export async function* toPdf(pages: Iterable<string>, title: string): AsyncIterable<Uint8Array> {
  // With no font named, PDFKit loads none of its own.
  const pdf = new PdfDocument({ autoFirstPage: false, font: "", info: { Title: title } });
  const resources = new Resources(pdf);
  const converter = new SvgConverter(resources);
  for (const svg of pages) {
    checkDetail(svg, "PDF");
    const { width, height } = pictureSize(svg);
    const scale = Math.min(POINTS_PER_PIXEL, LONGEST_SIDE / Math.max(width, height));
    const art = transformed(converter.draw(withoutColorNames(svg)), [scale, 0, 0, scale, 0, 0]);
    pdf.addPage({ size: [width * scale, height * scale], margin: 0 });
    resources.drawOnPage(art);
    const written = pdf.read();
    if (written) yield written as Buffer;
  }
  pdf.end();
  yield* pdf as AsyncIterable<Buffer>;
}
