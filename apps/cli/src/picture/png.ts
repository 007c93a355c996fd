import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { InputError } from "@games/internal";
import { type ResvgRenderOptions, renderAsync } from "@resvg/resvg-js";
import { hasFontconfig, SHIPPED_FONT, withFallbacks } from "./fonts";
import { COMPRESSION, pngFile, scanlines } from "./png-file";
import { pictureSize } from "./size";

const MOST_PIXELS = 100e6;

function prepare(svg: string): [string, ResvgRenderOptions] {
  const { width, height } = pictureSize(svg);
  if (width * height > MOST_PIXELS) {
    const size = `${Math.round(width)} × ${Math.round(height)}`;
    const reason = `a PNG of ${size} is over the limit of 100 megapixels; make it smaller, or use SVG or PDF`;
    throw new InputError("too-large", reason);
  }
  const { family, regular, bold } = SHIPPED_FONT;
  const fontFiles = new Set([regular, bold]);
  let loadSystemFonts = false;
  const drawable = withFallbacks(svg, (text, font) => {
    if (font) fontFiles.add(font.file);
    // Slow, so kept for machines where there is no fontconfig to ask.
    else if (!hasFontconfig()) loadSystemFonts = true;
    else return undefined;
    return text;
  });
  const families = { defaultFontFamily: family, sansSerifFamily: family };
  const font = { fontFiles: [...fontFiles], loadSystemFonts, ...families };
  return [drawable, { font, logLevel: "off" }];
}

/** Draws a picture at the size that it states, on other threads, so a batch can use every core. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const bitmap = await renderAsync(...prepare(svg));
  return pngFile(bitmap, await promisify(deflate)(scanlines(bitmap), COMPRESSION));
}
