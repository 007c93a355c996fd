// Chooses a font for each part of a text: the shipped one, then one of this machine, then a box.
import { type Font, openSync } from "fontkit";
import { warn } from "../io/messages";
import { shippedFontFile } from "./shipped-fonts";
import { findSystemFont } from "./system-fonts";

const BOX = "\u25a1";
/** A character with its accents, and with the joiners and selectors that need no glyph. */
const CLUSTER = /.[\p{M}\p{Default_Ignorable_Code_Point}]*/gsu;
const VISIBLE = /\P{Default_Ignorable_Code_Point}/gu;

export interface TextInFont {
  text: string;
  readonly font: Font;
}

const shipped = new Map<boolean, Font>();

function shippedFont(isBold: boolean): Font {
  if (!shipped.has(isBold)) shipped.set(isBold, openSync(shippedFontFile("whole", isBold)) as Font);
  return shipped.get(isBold)!;
}

function codesOf(text: string): number[] {
  return [...new Set(text.match(VISIBLE))].map((character) => character.codePointAt(0)!);
}

const found = new Map<string, Font | undefined>();

function systemFont(text: string, isBold: boolean): Font | undefined {
  const key = `${isBold} ${text}`;
  if (!found.has(key)) found.set(key, findSystemFont(codesOf(text), isBold));
  return found.get(key);
}

const warnedOf = new Set<string>();

function boxFor(cluster: string, isBold: boolean): TextInFont {
  if (!warnedOf.has(cluster)) {
    warn(`found no font with "${cluster}", so a box stands for it; SVG output keeps it`);
  }
  warnedOf.add(cluster);
  return { text: BOX, font: shippedFont(isBold) };
}

/** The text in order, split where its font changes. */
export function chooseFonts(text: string, isBold: boolean): TextInFont[] {
  const own = shippedFont(isBold);
  const isShipped = (part: string) => codesOf(part).every((code) => own.hasGlyphForCodePoint(code));
  if (isShipped(text)) return [{ text, font: own }];

  const clusters = text.match(CLUSTER)!;
  // One font for all that is lacking looks best, and lets letters join.
  const fallback = systemFont(clusters.filter((cluster) => !isShipped(cluster)).join(""), isBold);
  const parts: TextInFont[] = [];
  for (const cluster of clusters) {
    const font = isShipped(cluster) ? own : (fallback ?? systemFont(cluster, isBold));
    const part = font ? { text: cluster, font } : boxFor(cluster, isBold);
    const last = parts.at(-1);
    if (last?.font === part.font) last.text += part.text;
    else parts.push(part);
  }
  return parts;
}
