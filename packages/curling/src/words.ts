// How messages, summaries and pictures put numbers and stones into words.
import type { Point, Stones } from "./types";

/** A number to so many decimals, without trailing zeros or a minus before zero. */
export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

/** A length given in metres, in the unit that suits it. */
export function formatLength(metres: number): string {
  if (metres < 0.01) return `${rounded(metres * 1000, 1)} mm`;
  return metres < 1 ? `${rounded(metres * 100, 1)} cm` : `${rounded(metres, 2)} m`;
}

export function formatPoint({ x, y }: Point): string {
  return `(${rounded(x, 2)}, ${rounded(y, 2)})`;
}

/** People count stones from 1: `stone 3 (red)` is `stones[2]`. */
export function stoneName(stones: Stones, index: number): string {
  return `stone ${index + 1} (${stones[index]?.team})`;
}
