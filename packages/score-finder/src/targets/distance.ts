import { checkNumber } from "@games/internal";

/** Multiplied first, so that whole yards give the nearest number to their exact metres. */
export const metresOf = (yards: number) => (yards * 9144) / 10_000;

/** A pass's `distanceM` as shooters say it: `70 m`, or `100 yd` where it is a whole number of feet. */
export function formatDistance(metres: number): string {
  const yards = checkNumber(metres, "metres", { min: 0 }) / metresOf(1);
  const isInYards = metres % 0.5 !== 0 && Math.abs(yards - Math.round(3 * yards) / 3) < 0.005;
  return isInYards ? `${Number(yards.toFixed(1))} yd` : `${Number(metres.toFixed(2))} m`;
}
