import { InputError, pictureSize } from "@games/internal";
import { renderAsync } from "@resvg/resvg-js";
import pLimit from "p-limit";
import { withoutColorNames } from "./color-names";
import { COMMON_RANGES, SHIPPED_FAMILY, shippedFontFile } from "./shipped-fonts";
import { checkDetail } from "./size";
import { withStamps } from "./stamps";
import { INITIAL_STYLE } from "./style";

const MOST_PIXELS = 100e6;
/** Bitmaps above this size, of 16 MB, are drawn one at a time. */
const MANY_PIXELS = 4e6;
const oneAtATime = pLimit(1);

const ranges = COMMON_RANGES.map((range) => range.map((code) => `\\u{${code.toString(16)}}`));
const UNCOMMON = new RegExp(`[^\\n${ranges.map((range) => range.join("-")).join("")}]`, "u");

const OPTIONS = {
  font: {
    fontFiles: [shippedFontFile("common", false), shippedFontFile("common", true)],
    loadSystemFonts: false,
    defaultFontSize: Number(INITIAL_STYLE["font-size"]),
    defaultFontFamily: SHIPPED_FAMILY,
    sansSerifFamily: SHIPPED_FAMILY,
  },
  logLevel: "off" as const,
};

function countPixels(svg: string): number {
  const { width, height } = pictureSize(svg);
  if (width * height <= MOST_PIXELS) return Math.ceil(width * height);
  const size = `${Math.round(width)} × ${Math.round(height)}`;
  const reason = `a PNG of ${size} is over the limit of 100 megapixels; make it smaller, or use SVG or PDF`;
  throw new InputError("too-large", reason);
}

/** Draws a picture at the size that it states, on other threads, so a batch can use every core. */
export async function toPng(svg: string): Promise<Buffer> {
  const pixels = countPixels(svg);
  checkDetail(svg, "PNG");
  let drawable = withStamps(withoutColorNames(svg));
  if (UNCOMMON.test(drawable))
    drawable = (await import("./outline-text")).withOutlinedText(drawable, UNCOMMON);
  const draw = async () => {
    const bitmap = await renderAsync(drawable, OPTIONS);
    // V8 cannot see resvg's bitmaps, and would let them pile up. A buffer of their size, which is
    // never touched and so takes no memory, has it collect them in time.
    Buffer.allocUnsafe(4 * pixels);
    return bitmap.asPng();
  };
  return pixels > MANY_PIXELS ? oneAtATime(draw) : draw();
}
