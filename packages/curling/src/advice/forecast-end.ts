import { checkInteger, checkOneOf, checkOptions } from "@games/internal";
import { netPoints } from "../line-score/line-score";
import { checkStones } from "../rules/check-stones";
import { throwsPerEnd } from "../rules/format-rules";
import { isWithinLines } from "../rules/lines";
import { countStones } from "../rules/measure";
import { TEAMS } from "../teams";
import type { Stones, Team } from "../types";
import { certainOf } from "./evaluator";
import { shippedModel } from "./model/shipped";
import { checkEndOptions, type EndForecast, type EndOptions, outlookOf } from "./outlook";

/** Options of `forecastEnd`. The lead in `game` is that of the team with the hammer. */
export interface ForecastEndOptions extends EndOptions {
  /** Who has the last stone. */
  readonly hammer: Team;
  /** The throws left in the end. With 0, the result is the count. */
  readonly stonesLeft: number;
}

/**
 * How an end will turn out for the team with the hammer, from any position in it, as a small network
 * estimates it. Stones may overlap, as in positions read from diagrams.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param options Who has the hammer and how many stones are left, and the score for a chance of
 *   winning.
 * @example
 * const stones = [{ x: 1.2, y: 0, team: "red" }];
 * forecastEnd(stones, { hammer: "red", stonesLeft: 1 }).outcomes[0].points; // => 2
 */
export function forecastEnd(stones: Stones, options: ForecastEndOptions): EndForecast {
  const lying = checkStones(stones).filter((stone) => stone !== null);
  checkOptions(options, "options", ["hammer", "stonesLeft", "format", "skill", "noTick", "game"]);
  const hammer = checkOneOf(options.hammer, "hammer", TEAMS);
  const setting = checkEndOptions(options);
  const max = throwsPerEnd(setting.format);
  const stonesLeft = checkInteger(options.stonesLeft, "stonesLeft", { min: 0, max });
  const { situation, forecastOf } = outlookOf(hammer, hammer, stonesLeft, setting);
  if (stonesLeft === 0) return forecastOf(certainOf(netPoints(countStones(lying), hammer)));
  const inPlay = lying.filter(({ x, y }) => isWithinLines(x, y));
  return forecastOf(shippedModel().chances(inPlay, situation));
}
