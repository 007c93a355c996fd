// Draws our SVG pictures as PDF art. Whatever recurs, on one page or over many, is worked out once
// and stored in the file once: a tile of a map, or the empty board of a booklet.

import { parseSvg, type SvgElement, type SvgTree } from "@games/internal/svg-tree";
import { INITIAL_STYLE, isInherited, type Style, styleOf } from "../style";
import { layOutText } from "../text-layout";
import { type Art, clipped, NOTHING, operands, together, transformed } from "./art";
import { cannotDraw } from "./cannot-draw";
import { matrixOf, outlineOf, SHAPES, viewMatrix } from "./geometry";
import { paintShape, paintText } from "./paint";
import type { Resources } from "./resources";

const UNSEEN = ["title", "desc", "defs", "clipPath"];
/** Beside the inherited ones: those that are drawn, then those that change no ink. */
const KNOWN_ATTRIBUTE = new RegExp(
  "^([cdr]?[xy]|[xy][12]|r|d|points|width|height|viewBox|href|transform|opacity|clip-path|" +
    "id|class|xmlns|role|tabindex|cursor|pointer-events|font-family|(aria|data)-.*)$",
);

/** What every picture states, and the PDF does anyway. */
const AS_ALWAYS: Readonly<Record<string, string>> = {
  direction: "ltr",
  "letter-spacing": "0",
  "word-spacing": "0",
  "font-style": "normal",
};

/** A form costs some 300 bytes, so only art that is long and keeps coming back becomes one. */
const FORM_AFTER = { uses: 3, length: 800 };
/** What is remembered holds on to its pages' markup, so it is dropped after this many characters. */
const MOST_REMEMBERED = 4e6;

function checkAttributes(element: SvgElement): void {
  for (const [name, value] of Object.entries(element.attributes)) {
    const isKnown = isInherited(name) || KNOWN_ATTRIBUTE.test(name) || AS_ALWAYS[name] === value;
    if (!isKnown) throw cannotDraw(`${name}="${value}"`);
  }
  if (element.name === "text") element.children.forEach(checkAttributes);
}

/** Turns SVG into PDF operators, and remembers art that recurs, from page to page too. */
export class SvgConverter {
  readonly #resources: Resources;
  /** By the style that an element inherits, and then by its markup. */
  readonly #drawn = new Map<string, Map<string, { art: Art; uses: number }>>();
  #remembered = 0;

  constructor(resources: Resources) {
    this.#resources = resources;
  }

  /** A whole picture, in its pixels. */
  draw(svg: string): Art {
    if (this.#remembered > MOST_REMEMBERED) {
      this.#drawn.clear();
      this.#remembered = 0;
    }
    this.#remembered += svg.length;
    const tree = parseSvg(svg);
    return this.#drawAfresh(tree.root, INITIAL_STYLE, tree);
  }

  /** Equal markup draws alike even where it refers to an id, since our ids name their content. */
  #draw(element: SvgElement, inherited: Style, tree: SvgTree): Art {
    if (UNSEEN.includes(element.name)) return NOTHING;
    if (!this.#drawn.has(inherited.key)) this.#drawn.set(inherited.key, new Map());
    const byMarkup = this.#drawn.get(inherited.key)!;
    let drawn = byMarkup.get(element.markup);
    if (!drawn) {
      drawn = { art: this.#drawAfresh(element, inherited, tree), uses: 0 };
      byMarkup.set(element.markup, drawn);
    }
    if (++drawn.uses === FORM_AFTER.uses && drawn.art.operators.length >= FORM_AFTER.length)
      drawn.art = this.#resources.form(drawn.art);
    return drawn.art;
  }

  #drawAfresh(element: SvgElement, inherited: Style, tree: SvgTree): Art {
    checkAttributes(element);
    const { transform, "clip-path": clip } = element.attributes;
    let art = this.#drawContent(element, styleOf(element, inherited), tree);
    if (clip) {
      const outlines = tree
        .find(clip)
        .children.map((shape) => outlineOf(shape, shape.attributes.transform).path);
      art = clipped(art, outlines.join(""));
    }
    const opacity = element.number("opacity", 1);
    if (opacity < 1 && art !== NOTHING) {
      const { operators, box } = this.#resources.form(art, { isGroup: true });
      art = { operators: `q ${this.#resources.opacity(opacity)} ${operators}Q\n`, box };
    }
    return transform ? transformed(art, matrixOf(transform)) : art;
  }

  #drawContent(element: SvgElement, style: Style, tree: SvgTree): Art {
    const { name } = element;
    if (name in SHAPES) return paintShape(outlineOf(element), style, this.#resources);
    if (name === "text")
      return together(layOutText(element, style).map((run) => paintText(run, this.#resources)));
    if (name === "use") {
      const used = this.#draw(tree.find(element.attributes.href), style, tree);
      return transformed(used, [1, 0, 0, 1, element.number("x"), element.number("y")]);
    }
    if (name !== "g" && name !== "svg") throw cannotDraw(`a <${name}>`);
    const children = together(element.children.map((child) => this.#draw(child, style, tree)));
    if (name === "g") return children;
    const frame = ["x", "y", "width", "height"].map((side) => element.number(side));
    return clipped(transformed(children, viewMatrix(element)), `${operands(...frame)} re `);
  }
}
