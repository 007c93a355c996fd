import { checkNumber } from "@games/internal";

/** Multiplied first, so that whole yards give the nearest number to their exact metres. */
export const metresOf = (yards: number) => (yards * 9144) / 10_000;

/**
 * A distance as shooters say it: `70 m`, or `100 yd` or `50 ft` where it is whole feet.
 *
 * @param metres A pass's `distanceM`.
 */
export function formatDistance(metres: number): string {
  const exact = (3 * checkNumber(metres, "metres", { min: 0 })) / metresOf(1);
  const feet = Math.round(exact);
  if (metres % 0.5 === 0 || Math.abs(exact - feet) >= 0.015)
    return `${Number(metres.toFixed(2))} m`;
  return feet % 3 === 0 ? `${feet / 3} yd` : `${feet} ft`;
}
