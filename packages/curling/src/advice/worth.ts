import { percent, signedInPrint } from "@games/internal";
import type { ShotAdvice } from "./best-shots";
import type { Preference } from "./call/preferences";
import type { EndForecast } from "./outlook";

/** What a shot or a position is worth, in words. */
export interface WorthWords {
  /** Such as `74.1% to win, +0.85 points`; without a game, the points alone. */
  readonly summary: string;
  /** Such as `+2 in 30%, +1 in 47%, −1 in 22%`, without the rarest. */
  readonly outcomes: string;
  /** For a shot with a `preference`: why it comes first. */
  readonly preference?: string;
}

const PREFERENCES: Readonly<Record<Preference, string>> = {
  "corner guard": "with the hammer and behind, skips guard a corner",
  "center guard": "needing a steal, skips guard the centre",
  peel: "to keep the ice clear late in a game, skips peel",
};
const RAREST_SHOWN = 0.005;

/**
 * Puts a result of `forecastEnd`, or one of `bestShots`, into words.
 *
 * @param forecast A result of `forecastEnd`, or one shot of `bestShots`.
 */
export function describeWorth(forecast: EndForecast | ShotAdvice): WorthWords {
  const { outcomes, expectedPoints, winProbability } = forecast;
  const preference = "preference" in forecast && forecast.preference;
  const toWin =
    winProbability === null
      ? ""
      : `${percent(winProbability, { decimals: 1, isEstimate: true })} to win, `;
  return {
    summary: `${toWin}${signedInPrint(expectedPoints, 2)} points`,
    outcomes: outcomes
      .filter(({ chance }) => chance >= RAREST_SHOWN)
      .map(
        ({ points, chance }) =>
          `${signedInPrint(points)} in ${percent(chance, { isEstimate: true })}`,
      )
      .join(", "),
    ...(preference && {
      preference: `Too close to call, so it is first by preference: ${PREFERENCES[preference]}.`,
    }),
  };
}
