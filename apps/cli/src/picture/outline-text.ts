// resvg loses its way in text that needs two fonts or two directions. Such text is laid out as it
// is for a PDF, and handed over as outlines.
import { tag } from "@games/internal";
import { parseSvg, type SvgElement } from "@games/internal/svg-tree";
import { INITIAL_STYLE, type Style, styleOf } from "./style";
import { type GlyphRun, layOutText } from "./text-layout";

function outline({ font, size, style, glyphs }: GlyphRun): string {
  const scale = size / font.unitsPerEm;
  const paths = glyphs.map(({ glyph, x, y }) =>
    glyph.path.transform(scale, 0, 0, -scale, x, y).toSVG(),
  );
  const { key, ...paint } = style;
  return tag("path", { ...paint, "fill-rule": "nonzero", d: paths.join("") });
}

/** The picture, with outlines in place of each `<text>` whose markup `needsOutlines` matches. */
export function withOutlinedText(svg: string, needsOutlines: RegExp): string {
  const rewrite = (element: SvgElement, inherited: Style): string => {
    const { name, markup, attributes } = element;
    if (!markup.includes("<text") || !needsOutlines.test(markup)) return markup;
    const style = styleOf(element, inherited);
    const startTag = markup.slice(0, markup.indexOf(">") + 1);
    if (name !== "text")
      return `${startTag}${element.children.map((child) => rewrite(child, style)).join("")}</${name}>`;
    const { transform, opacity, "clip-path": clip } = attributes;
    const outlines = layOutText(element, style).map(outline);
    return tag("g", { transform, opacity, "clip-path": clip }, outlines.join(""));
  };
  return rewrite(parseSvg(svg).root, INITIAL_STYLE);
}
