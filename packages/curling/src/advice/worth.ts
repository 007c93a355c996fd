import { checkOneOf, checkOptions, percent, signed } from "@games/internal";
import type { EndForecast } from "./outlook";

/** Options of `describeWorth` and `describeTotals`. */
export interface SignOptions {
  /** The true minus of print by default. A terminal or a spreadsheet wants the hyphen. */
  readonly minus?: "−" | "-" | undefined;
}

/** What a shot or a position is worth, in words. */
export interface WorthWords {
  /** Such as `74.1% to win, +0.85 points`; without a game, the points alone. */
  readonly summary: string;
  /** Such as `+2 in 30%, +1 in 47%, −1 in 22%`, without the rarest. */
  readonly outcomes: string;
}

const RAREST_SHOWN = 0.005;

export function signerFor(options: SignOptions): (value: number, decimals: number) => string {
  const { minus = "−" } = checkOptions(options, "options", ["minus"]);
  checkOneOf(minus, "minus", ["−", "-"]);
  return (value, decimals) => signed(value, { decimals, minus });
}

/** Puts a result of `forecastEnd`, or one of `bestShots`, into words. */
export function describeWorth(forecast: EndForecast, options: SignOptions = {}): WorthWords {
  const sign = signerFor(options);
  const { outcomes, expectedPoints, winProbability } = forecast;
  const toWin =
    winProbability === null
      ? ""
      : `${percent(winProbability, { decimals: 1, isEstimate: true })} to win, `;
  return {
    summary: `${toWin}${sign(expectedPoints, 2)} points`,
    outcomes: outcomes
      .filter(({ chance }) => chance >= RAREST_SHOWN)
      .map(({ points, chance }) => `${sign(points, 0)} in ${percent(chance, { isEstimate: true })}`)
      .join(", "),
  };
}
