import { InputError } from "@games/internal";
import { Resvg } from "@resvg/resvg-js";
import { NOT_SHIPPED, SHIPPED_FONT, systemFontFor } from "./fonts";
import { pictureSize } from "./size";

const MOST_PIXELS = 100e6;

/** Draws a picture at the size that it states. */
export function toPng(svg: string): Uint8Array {
  const { width, height } = pictureSize(svg);
  if (width * height > MOST_PIXELS) {
    const size = `${Math.round(width)} × ${Math.round(height)}`;
    const reason = `a PNG of ${size} is over the limit of 100 megapixels; make it smaller, or use SVG or PDF`;
    throw new InputError("too-large", reason);
  }
  const fallbacks = (svg.match(NOT_SHIPPED) ?? []).map((missing) => systemFontFor(missing)?.file);
  const { family, regular, bold } = SHIPPED_FONT;
  const font = {
    fontFiles: [regular, bold, ...new Set(fallbacks.filter((file) => file !== undefined))],
    // Slow, so kept for machines where fontconfig is missing or knows no font.
    loadSystemFonts: fallbacks.includes(undefined),
    defaultFontFamily: family,
    sansSerifFamily: family,
  };
  return new Resvg(svg, { font }).render().asPng();
}
