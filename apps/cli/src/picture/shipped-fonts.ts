import { fileURLToPath } from "node:url";

export const SHIPPED_FAMILY = "Arimo";

/**
 * The first and last code point of each run of common characters. resvg reads its fonts again for
 * every picture, so it is given a small cut of the family that has only these.
 */
export const COMMON_RANGES: readonly (readonly [number, number])[] = [
  [0x20, 0x7e], // ASCII
  [0xa0, 0x17f], // Latin
  [0x391, 0x3a1], // Greek
  [0x3a3, 0x3ce],
  [0x400, 0x45f], // Cyrillic
  [0x2013, 0x2014], // dashes
  [0x2018, 0x2022], // quotes, daggers, bullet
  [0x2026, 0x2026], // ellipsis
  [0x2032, 0x2033], // primes
  [0x2190, 0x2193], // arrows
  [0x2212, 0x2212], // minus
  [0x2248, 0x2248], // almost equal
  [0x2264, 0x2265], // at most, at least
];

export type Cut = "common" | "whole";

export function shippedFontName(cut: Cut, isBold: boolean): string {
  return `${cut}-${isBold ? "bold" : "regular"}.ttf`;
}

// Every bundled file lies in dist, beside the fonts folder. Tests run this file from its source.
const FOLDER = import.meta.url.endsWith(".ts") ? "../../dist/fonts/" : "fonts/";

export function shippedFontFile(cut: Cut, isBold: boolean): string {
  return fileURLToPath(new URL(FOLDER + shippedFontName(cut, isBold), import.meta.url));
}
