// Numbers as people type and read them. The web app imports this file too.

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

interface PercentOptions {
  readonly decimals?: number;
  /** An estimate is never certain, so it reads `<1%` or `>99%` where it would round to the end. */
  readonly isEstimate?: boolean;
}

/** A share from 0 to 1, as `37%`. */
export function percent(
  share: number,
  { decimals = 0, isEstimate = false }: PercentOptions = {},
): string {
  const figure = (100 * share).toFixed(decimals);
  const step = 10 ** -decimals;
  if (isEstimate && Number(figure) <= 0) return `<${step.toFixed(decimals)}%`;
  if (isEstimate && Number(figure) >= 100) return `>${(100 - step).toFixed(decimals)}%`;
  return `${figure}%`;
}

/** A chance in per cent. Only what is settled, at exactly 0 or 1, reads as 0% or 100%. */
export function percentChance(chance: number): string {
  return percent(chance, { isEstimate: chance > 0 && chance < 1 });
}

interface SignedOptions {
  readonly decimals?: number;
}

/** `+2` or `-0.5`, for a terminal or a spreadsheet. What rounds to zero has no sign. */
export function signed(value: number, { decimals = 0 }: SignedOptions = {}): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? "-" : "+"}${size}`;
}

/** The same with the true minus, for a picture or a page. */
export function signedInPrint(value: number, decimals = 0): string {
  return signed(value, { decimals }).replace("-", "−");
}

/** `1 tile`, `2 tiles`, `1,418 points`. */
export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  const digits = String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
  return `${digits} ${Number(count) === 1 ? one : many}`;
}
