import type { SvgElement } from "@games/internal/svg-tree";

/** The attributes that pass from an element to its children, with SVG's initial values. */
const INITIAL = {
  fill: "#000",
  "fill-opacity": "1",
  "fill-rule": "nonzero",
  stroke: "none",
  "stroke-opacity": "1",
  "stroke-width": "1",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-miterlimit": "4",
  "stroke-dasharray": "none",
  "stroke-dashoffset": "0",
  "paint-order": "normal",
  "font-size": "16",
  "font-weight": "normal",
  "text-anchor": "start",
};

type Inherited = keyof typeof INITIAL;

/** Two styles that draw alike have the same `key`. */
export type Style = Readonly<Record<Inherited | "key", string>>;

export const INITIAL_STYLE: Style = { ...INITIAL, key: "" };

export function isInherited(attribute: string): attribute is Inherited {
  return Object.hasOwn(INITIAL, attribute);
}

export function styleOf({ attributes }: SvgElement, parent: Style): Style {
  const stated = Object.keys(attributes).filter(isInherited);
  if (stated.length === 0) return parent;
  const style = { ...parent, key: "" };
  for (const name of stated) {
    if (attributes[name] !== "inherit") style[name] = attributes[name]!;
  }
  style.key = Object.values(style).join(";");
  return style;
}

export function isBold({ "font-weight": weight }: Style): boolean {
  return weight === "bold" || Number(weight) >= 600;
}
