const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/**
 * A number as people type it, with a decimal point or comma and any kind of minus, or undefined.
 * Unlike `Number`, it takes no empty text, hexadecimal or infinity.
 */
export function parseNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[\u2212\u2013]/, "-");
  if (!DECIMAL.test(plain)) return undefined;
  const value = Number(plain.replace(",", "."));
  // Adding zero turns "-0" into 0.
  return Number.isFinite(value) ? value + 0 : undefined;
}
