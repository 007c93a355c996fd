// Fills and strokes shapes and text.
import { colorOnPaper } from "@games/internal/color";
import { numbersIn } from "@games/internal/svg-tree";
import type { Style } from "../style";
import type { GlyphRun } from "../text-layout";
import { type Art, type Box, boxAround, NOTHING, operands, together } from "./art";
import { cannotDraw } from "./cannot-draw";
import { type Resources, widthOf } from "./resources";

// In the order of PDF's numbers for them.
const CAPS = ["butt", "round", "square"];
const JOINS = ["miter", "round", "bevel"];

type Pass = "fill" | "stroke";

/** Red, green, blue and alpha, each from 0 to 1. */
function channelsOf(color: string): number[] {
  const hex = colorOnPaper(color);
  if (!hex) throw cannotDraw(`the paint ${color}`);
  return hex
    .padEnd("#rrggbbaa".length, "f")
    .match(/\w\w/g)!
    .map((pair) => Number.parseInt(pair, 16) / 255);
}

function lineStyle(style: Style): string {
  const dashes = numbersIn(style["stroke-dasharray"]);
  const pattern = dashes.some((length) => length > 0) ? operands(...dashes) : "";
  return (
    `${style["stroke-width"]} w ${CAPS.indexOf(style["stroke-linecap"])} J ` +
    `${JOINS.indexOf(style["stroke-linejoin"])} j ${style["stroke-miterlimit"]} M ` +
    `[${pattern}] ${style["stroke-dashoffset"]} d`
  );
}

/** Paints twice, as SVG does: PDF's joint operator hides the fill under a translucent stroke. */
function paint(style: Style, box: Box, resources: Resources, draw: (pass: Pass) => string): Art {
  const strokeWidth = Number(style["stroke-width"]);
  const passes: Pass[] = style["paint-order"].startsWith("stroke")
    ? ["stroke", "fill"]
    : ["fill", "stroke"];
  const painted = passes.map((pass) => {
    // To PDF a width of 0 is the thinnest line, and to SVG it is none.
    if (style[pass] === "none" || (pass === "stroke" && strokeWidth === 0)) return NOTHING;
    const channels = channelsOf(style[pass]);
    const alpha = channels.pop()! * Number(style[`${pass}-opacity`]);
    const setting = `${operands(...channels)} ${pass === "fill" ? "rg" : `RG ${lineStyle(style)}`}`;
    const operators = `${setting} ${draw(pass)}`;
    const reach = pass === "fill" ? 0 : strokeWidth * Number(style["stroke-miterlimit"]);
    return {
      operators: alpha < 1 ? `q ${resources.opacity(alpha)} ${operators} Q\n` : `${operators}\n`,
      box: boxAround(box, reach + 1),
    };
  });
  return together(painted);
}

export function paintShape(
  { path, box }: { readonly path: string; readonly box: Box },
  style: Style,
  resources: Resources,
): Art {
  if (!path) return NOTHING;
  const fill = style["fill-rule"] === "evenodd" ? "f*" : "f";
  return paint(style, box, resources, (pass) => path + (pass === "fill" ? fill : "S"));
}

/** The operators that show glyphs, each moved from where the one before left the pen. */
function showGlyphs({ font, size, glyphs }: GlyphRun, resources: Resources): string {
  let operators = "";
  let pen: { x: number; y: number } | undefined;
  for (const { glyph, x, y } of glyphs) {
    if (pen?.y === y) {
      const back = Math.round((1000 * (pen.x - x)) / size);
      if (back !== 0) operators += `>${back}<`;
    } else {
      operators += `${pen ? ">]TJ " : ""}1 0 0 -1 ${operands(x, y)} Tm[<`;
    }
    operators += resources.glyphCode(glyph, font);
    pen = { x: x + (size * widthOf(glyph, font)) / 1000, y };
  }
  return `${resources.fontName(font)} ${operands(size)} Tf ${operators}>]TJ`;
}

export function paintText(run: GlyphRun, resources: Resources): Art {
  if (run.glyphs.length === 0 || run.size === 0) return NOTHING;
  const origins = run.glyphs.flatMap(({ x, y }) => [x, y]);
  const shown = showGlyphs(run, resources);
  const draw = (pass: Pass) => `BT ${pass === "fill" ? 0 : 1} Tr ${shown} ET`;
  return paint(run.style, boxAround(origins, 3 * run.size), resources, draw);
}
