// Turns a <text> element into glyphs at their places, the same for PNG and for PDF.

import type { SvgElement } from "@games/internal/svg-tree";
import type { Font, Glyph } from "fontkit";
import { visualRuns } from "./bidi";
import { chooseFonts } from "./fonts";
import { isBold, type Style, styleOf } from "./style";

/** How much of a line's width lies to the left of its x. */
const ANCHORS: Readonly<Record<string, number>> = { start: 0, middle: 0.5, end: 1 };

export interface PlacedGlyph {
  readonly glyph: Glyph;
  x: number;
  readonly y: number;
}

/** Glyphs of one font and style, from left to right. */
export interface GlyphRun {
  readonly font: Font;
  readonly size: number;
  readonly style: Style;
  readonly glyphs: readonly PlacedGlyph[];
}

interface Span {
  text: string;
  readonly style: Style;
  dx: number;
  dy: number;
}

/** Text that is anchored as one. A `tspan` with an x or a y starts another. */
interface Line {
  readonly x: number | undefined;
  readonly y: number | undefined;
  readonly spans: Span[];
}

function linesOf(text: SvgElement, textStyle: Style): Line[] {
  const lines: Line[] = [];
  let shift = { dx: 0, dy: 0 };
  let last: Span | undefined;
  const visit = (element: SvgElement, style: Style) => {
    const [x, y] = ["x", "y"].map((name) =>
      name in element.attributes ? element.number(name) : undefined,
    );
    if (element === text || x !== undefined || y !== undefined) lines.push({ x, y, spans: [] });
    shift = { dx: shift.dx + element.number("dx"), dy: shift.dy + element.number("dy") };
    for (const child of element.content) {
      if (typeof child !== "string") {
        visit(child, styleOf(child, style));
        continue;
      }
      // SVG shows several spaces as one, and none at either end.
      const spaced = child.normalize().replace(/[ \t\n]+/g, " ");
      const shown = !last || last.text.endsWith(" ") ? spaced.replace(/^ /, "") : spaced;
      if (!shown) continue;
      last = { text: shown, style, ...shift };
      lines.at(-1)!.spans.push(last);
      shift = { dx: 0, dy: 0 };
    }
  };
  visit(text, textStyle);
  if (last) last.text = last.text.replace(/ $/, "");
  return lines.filter(({ spans }) => spans.length > 0);
}

/** Sets spans from the pen onwards, and moves the pen to their end. */
function setSpans(spans: readonly Span[], pen: { x: number; y: number }): GlyphRun[] {
  const shifted = new Set<Span>();
  return visualRuns(spans.map(({ text }) => text)).flatMap((run) => {
    const span = spans[run.span]!;
    if (!shifted.has(span)) [pen.x, pen.y] = [pen.x + span.dx, pen.y + span.dy];
    shifted.add(span);
    const { style } = span;
    const size = Number(style["font-size"]);
    const parts = chooseFonts(run.text, isBold(style));
    if (run.isRightToLeft) parts.reverse();
    return parts.map(({ text, font }) => {
      const shaped = font.layout(text, [], null, null, run.isRightToLeft ? "rtl" : "ltr");
      const scale = size / font.unitsPerEm;
      const glyphs = shaped.positions.map(({ xAdvance, xOffset, yOffset }, at) => {
        const place = { x: pen.x + xOffset * scale, y: pen.y - yOffset * scale };
        pen.x += xAdvance * scale;
        return { glyph: shaped.glyphs[at]!, ...place };
      });
      return { font, size, style, glyphs };
    });
  });
}

/** `style` is the element's own, with what it inherits. */
export function layOutText(text: SvgElement, style: Style): GlyphRun[] {
  const pen = { x: 0, y: 0 };
  return linesOf(text, style).flatMap(({ x = pen.x, y = pen.y, spans }) => {
    Object.assign(pen, { x, y });
    const runs = setSpans(spans, pen);
    const first = spans[0]!;
    const leftwards = (pen.x - x - first.dx) * ANCHORS[first.style["text-anchor"]]!;
    for (const placed of runs.flatMap(({ glyphs }) => glyphs)) placed.x -= leftwards;
    pen.x -= leftwards;
    return runs;
  });
}
