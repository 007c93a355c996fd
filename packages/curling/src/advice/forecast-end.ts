import { checkOneOf, checkOptions } from "@games/internal";
import { checkStones } from "../rules/check-stones";
import { countingStones } from "../rules/geometry";
import { isWithinLines } from "../rules/lines";
import { METRES_PER_INCH } from "../sheet";
import { TEAMS } from "../teams";
import type { Stone, Stones, Team } from "../types";
import { BLANK, type ByResult, RESULTS } from "./evaluator";
import { shippedModel } from "./model/shipped";
import { type EndForecast, type EndOptions, outlookOf } from "./outlook";

/** Options of `forecastEnd`. The lead in `game` is that of the team with the hammer. */
export interface ForecastEndOptions extends EndOptions {
  /** Who has the last stone. */
  readonly hammer: Team;
  /** The throws left in the end. With 0, the result is the count. */
  readonly stonesLeft: number;
}

function finalResult(stones: readonly Stone[], hammer: Team): ByResult {
  const lies = stones.map(({ x, y, team }) => ({ team, distance: Math.hypot(x, y) }));
  const counting = countingStones(lies, METRES_PER_INCH);
  const chances = new Float64Array(RESULTS);
  chances[BLANK + (counting[0]?.team === hammer ? counting.length : -counting.length)] = 1;
  return chances;
}

/**
 * How an end will turn out for the team with the hammer, from any position in it, as a small network
 * estimates it. Stones may overlap, as in positions read from diagrams.
 *
 * @example forecastEnd([], { hammer: "red", stonesLeft: 16, skill: "elite" }).expectedPoints; // about 0.9
 */
export function forecastEnd(stones: Stones, options: ForecastEndOptions): EndForecast {
  const lying = checkStones(stones).filter((stone) => stone !== null);
  checkOptions(options, "options", ["hammer", "stonesLeft", "format", "skill", "noTick", "game"]);
  const hammer = checkOneOf(options.hammer, "hammer", TEAMS);
  const { situation, forecastOf } = outlookOf(hammer, hammer, options.stonesLeft, options);
  if (situation.stonesLeft === 0) return forecastOf(finalResult(lying, hammer));
  const inPlay = lying.filter(({ x, y }) => isWithinLines(x, y));
  return forecastOf(shippedModel().chances(inPlay, situation));
}
