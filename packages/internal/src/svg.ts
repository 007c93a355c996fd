import { checkNumber } from "./checks";
import { InputError } from "./input-error";
import { cleanText } from "./text";

/** An element's attributes. Those that are undefined are left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** What every picture states about itself. */
export interface Picture {
  /** The size in pixels. */
  readonly width: number;
  readonly height: number;
  /** x, y, width and height in the picture's own units; the size in pixels by default. */
  readonly viewBox?: readonly [number, number, number, number];
  readonly title: string;
  /** What a screen reader says is shown. */
  readonly description: string;
}

// The command line ships a font with Arial's widths, so text takes the same room everywhere.
const FONT_FAMILY = "Arial,Helvetica,sans-serif";
/** An inline picture would inherit these from its page, and its text would overprint. */
const PLAIN_TEXT =
  'direction="ltr" letter-spacing="0" word-spacing="0" font-style="normal" font-weight="normal"';
const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const NEEDS_ESCAPE = /[^ !#-%'-;=?-~]/;

/** A number with at most three decimals. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) throw new RangeError(`cannot draw the number ${value}`);
  return String(Math.round(value * 1000) / 1000);
}

/** Any text, made safe as an element's content or an attribute's value. */
export function escapeXml(text: string): string {
  if (!NEEDS_ESCAPE.test(text)) return text;
  return cleanText(text).replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}

/** An element. Attributes are escaped; `children` is markup already. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  let markup = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value === undefined) continue;
    markup += ` ${key}="${typeof value === "number" ? formatNumber(value) : escapeXml(value)}"`;
  }
  const content = children.join("");
  return content ? `${markup}>${content}</${name}>` : `${markup}/>`;
}

/**
 * A picture's lines run left to right, which misplaces the punctuation around Hebrew or Arabic. An
 * unseen mark keeps a closing "?" with its sentence, and a name apart from a number that follows it.
 */
function withDirectionMarks(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  if (/[a-z]/i.test(text)) return text.replace(/(?<=[\u0590-\u08ff]\)?)(?=[,:] \d)/g, "\u200e");
  return /\p{P}$/u.test(text) ? `${text}\u200f` : text;
}

/** A `<text>` element whose content is escaped. */
export function textTag(content: string, attributes: Attributes): string {
  return tag("text", attributes, escapeXml(withDirectionMarks(content)));
}

/** A whole, self-contained picture. */
export function svgDocument(picture: Picture, ...body: string[]): string {
  const { width, height, viewBox = [0, 0, width, height] } = picture;
  const corner = `${formatNumber(viewBox[0])} ${formatNumber(viewBox[1])}`;
  const size = `${formatNumber(viewBox[2])} ${formatNumber(viewBox[3])}`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${formatNumber(width)}"` +
    ` height="${formatNumber(height)}" viewBox="${corner} ${size}"` +
    ` role="img" font-family="${FONT_FAMILY}" ${PLAIN_TEXT}>` +
    `<title>${escapeXml(picture.title)}</title>` +
    `<desc>${escapeXml(picture.description)}</desc>${body.join("")}</svg>`
  );
}

/** An id made from what it names, so pictures in one page share an id only for the same thing. */
export function contentId(content: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < content.length; index++) {
    hash = Math.imul(hash ^ content.charCodeAt(index), 0x01000193);
  }
  return `g${(hash >>> 0).toString(36)}`;
}

/** The widths in pixels at which any picture can be asked for. */
export const PICTURE_WIDTHS = { min: 16, max: 20_000 };

export function checkWidth(width: unknown): number {
  return checkNumber(width, "width", PICTURE_WIDTHS);
}

/** The width and height in pixels that one of our SVG pictures states. */
export function pictureSize(svg: string): { width: number; height: number } {
  const [, width, height] = /^<svg [^>]*\bwidth="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  if (!width || !height)
    throw new InputError(
      "bad-picture",
      "the picture states no size; expected an SVG such as a renderer gives",
    );
  return { width: Number(width), height: Number(height) };
}
