// What a page's operators name: fonts, opacities and forms. Each is written to the file once.
// This file alone reaches into PDFKit and fontkit, which is why their versions are pinned exactly.
import type { Font, Glyph } from "fontkit";
import { type Art, NOTHING } from "./art";

type Kind = "Font" | "ExtGState" | "XObject";

/** The parts of PDFKit's embedded font that it has no public way to reach. */
interface EmbeddedFont {
  readonly id: string;
  readonly subset: { includeGlyph(id: number): number };
  readonly widths: number[];
  readonly unicode: (readonly number[])[];
  ref(): PDFKit.PDFKitReference;
}

type PageWithResources = PDFKit.PDFPage & { readonly resources: PDFKit.PDFKitReference };

/** A glyph's width in thousandths of the font's size, which is PDF's unit for text. */
export function widthOf(glyph: Glyph, font: Font): number {
  return (1000 * glyph.advanceWidth) / font.unitsPerEm;
}

export class Resources {
  readonly #pdf: PDFKit.PDFDocument;
  readonly #byName = new Map<string, readonly [Kind, PDFKit.PDFKitReference]>();
  readonly #fonts = new Map<Font, EmbeddedFont>();

  constructor(pdf: PDFKit.PDFDocument) {
    this.#pdf = pdf;
  }

  #write(kind: Kind, name: string, dictionary: object, stream?: string): void {
    const reference = this.#pdf.ref(dictionary);
    reference.end(stream && Buffer.from(stream, "latin1"));
    this.#byName.set(name, [kind, reference]);
  }

  /** The operator that makes fills and strokes as opaque as this. */
  opacity(alpha: number): string {
    const thousandths = Math.round(1000 * alpha);
    const name = `A${thousandths}`;
    const state = { ca: thousandths / 1000, CA: thousandths / 1000 };
    if (!this.#byName.has(name)) this.#write("ExtGState", name, state);
    return `/${name} gs`;
  }

  /** Writes art once, and returns art that only names it. A group is blended as a whole. */
  form(art: Art, { isGroup = false } = {}): Art {
    if (art === NOTHING) return art;
    const name = `X${this.#byName.size}`;
    const dictionary = {
      Type: "XObject",
      Subtype: "Form",
      BBox: art.box,
      Resources: this.#namedIn(art),
      ...(isGroup && { Group: { S: "Transparency", I: true } }),
    };
    this.#write("XObject", name, dictionary, art.operators);
    return { operators: `/${name} Do\n`, box: art.box };
  }

  #embedded(font: Font): EmbeddedFont {
    let embedded = this.#fonts.get(font);
    if (!embedded) {
      // PDFKit takes an opened font, though its types do not say so.
      embedded = Reflect.get(this.#pdf.font(font as never), "_font") as EmbeddedFont;
      this.#fonts.set(font, embedded);
      this.#byName.set(embedded.id, ["Font", embedded.ref()]);
    }
    return embedded;
  }

  fontName(font: Font): string {
    return `/${this.#embedded(font).id}`;
  }

  /** Embeds a glyph with the characters that it stands for, and returns its code in hexadecimal. */
  glyphCode(glyph: Glyph, font: Font): string {
    const { subset, widths, unicode } = this.#embedded(font);
    const code = subset.includeGlyph(glyph.id);
    widths[code] ??= widthOf(glyph, font);
    unicode[code] ??= glyph.codePoints;
    return code.toString(16).padStart(4, "0");
  }

  /** Puts art on the document's current page, with the resources that it names. */
  drawOnPage(art: Art): void {
    const page = this.#pdf.page as PageWithResources;
    Object.assign(page.resources.data, this.#namedIn(art));
    page.write(Buffer.from(art.operators, "latin1"));
  }

  /** The resource dictionary for a page or a form. */
  #namedIn({ operators }: Art): object {
    const dictionary: Partial<Record<Kind, Record<string, PDFKit.PDFKitReference>>> = {};
    for (const operand of new Set(operators.match(/\/\w+/g))) {
      const name = operand.slice(1);
      const [kind, reference] = this.#byName.get(name)!;
      dictionary[kind] ??= {};
      dictionary[kind][name] = reference;
    }
    return dictionary;
  }
}
