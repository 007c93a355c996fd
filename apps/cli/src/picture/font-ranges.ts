/** The first and last code point of each run of characters in the font that the command ships. */
export const SHIPPED_RANGES: readonly (readonly [number, number])[] = [
  [0x20, 0x7e], // ASCII
  [0xa0, 0x17f], // Latin
  [0x218, 0x21b], // Romanian
  [0x384, 0x3ce], // Greek
  [0x400, 0x45f], // Cyrillic
  [0x490, 0x491],
  [0x2013, 0x2014], // dashes
  [0x2018, 0x2022], // quotes, daggers, bullet
  [0x2026, 0x2026], // ellipsis
  [0x2032, 0x2033], // primes
  [0x20ac, 0x20ac], // euro
  [0x2190, 0x2193], // arrows
  [0x2212, 0x2212], // minus
  [0x2248, 0x2248], // almost equal
  [0x2264, 0x2265], // at most, at least
  [0x25a1, 0x25a1], // the box
];

/** Drawn for a character that no font has. */
export const MISSING_GLYPH = "\u25a1";
