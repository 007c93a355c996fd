import PdfDocument from "pdfkit";
import { withoutColorNames } from "./color-names";
import { transformed } from "./pdf/art";
import { Artist } from "./pdf/draw";
import { Resources } from "./pdf/resources";
import { checkDetail, pictureSize } from "./size";

const POINTS_PER_PIXEL = 0.75;

type PageWithResources = PDFKit.PDFPage & { readonly resources: PDFKit.PDFKitReference };

/** A vector PDF with a page for each picture, at its size, given out a page at a time. */
export async function* toPdf(pages: Iterable<string>, title: string): AsyncIterable<Uint8Array> {
  // With no font named, PDFKit loads none of its own.
  const pdf = new PdfDocument({ autoFirstPage: false, font: "", info: { Title: title } });
  const resources = new Resources(pdf);
  const artist = new Artist(resources);
  for (const svg of pages) {
    checkDetail(svg, "PDF");
    const { width, height } = pictureSize(svg);
    const scale = POINTS_PER_PIXEL;
    const art = transformed(artist.draw(withoutColorNames(svg)), [scale, 0, 0, scale, 0, 0]);
    pdf.addPage({ size: [width * scale, height * scale], margin: 0 });
    const page = pdf.page as PageWithResources;
    Object.assign(page.resources.data, resources.namedIn(art));
    page.write(Buffer.from(art.operators, "latin1"));
    const written = pdf.read();
    if (written) yield written as Buffer;
  }
  pdf.end();
  yield* pdf as AsyncIterable<Buffer>;
}
