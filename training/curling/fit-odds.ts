// Fits the adjustments that give each state of a game its own table of outcomes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "@games/internal/match";
import {
  hammerOrder,
  playedEnds,
  totalsOf,
} from "../../packages/curling/src/line-score/line-score";
import type { Adjustment } from "../../packages/curling/src/odds/state-tables";
import { adjustedOdds, type GameOdds } from "../../packages/curling/src/odds/win-probability";
import type { Format, LineScore } from "../../packages/curling/src/types";
import { PUBLISHED_WIN_RATES } from "../../packages/curling/test/win-rates";

/** How often the team with the hammer won from a state. */
type Rate = readonly [lead: number, endsLeft: number, won: number];

/** Later games are left for measuring. */
const LAST_YEAR_FITTED = 2022;
const STEPS = { first: 0.2, last: 0.0005 };
/** A slight pull toward no adjustment, for the terms that the data hardly bear on. */
const SHRINKAGE = 1e-4;

function logLoss(odds: GameOdds, rates: readonly Rate[]): number {
  const losses = rates.map(([lead, endsLeft, won]) => {
    const chance = Math.min(Math.max(odds(lead, endsLeft, true), 1e-9), 1 - 1e-9);
    return -won * Math.log(chance) - (1 - won) * Math.log(1 - chance);
  });
  return mean(losses);
}

/** Tries each term a step up and down, and halves the step when nothing helps. */
function fitAdjustment(format: Format, rates: readonly Rate[]): Adjustment {
  const lossOf = (adjustment: Adjustment) =>
    logLoss(adjustedOdds(format, adjustment), rates) +
    SHRINKAGE * Math.hypot(...Object.values(adjustment)) ** 2;
  let best: Adjustment = { level: 0, form: 0, tied: 0, blank: 0 };
  let least = lossOf(best);
  for (let step = STEPS.first; step > STEPS.last; ) {
    const before = least;
    for (const term of Object.keys(best) as (keyof Adjustment)[]) {
      for (const change of [step, -step]) {
        const tried = { ...best, [term]: Number((best[term] + change).toFixed(3)) };
        const loss = lossOf(tried);
        if (loss < least) [best, least] = [tried, loss];
      }
    }
    if (least === before) step /= 2;
  }
  return best;
}

function ratesOf(game: LineScore): Rate[] {
  const played = playedEnds(game);
  const final = totalsOf(played);
  const hammers = hammerOrder(game);
  return played.map((_, count) => {
    const { red, yellow } = totalsOf(played.slice(0, count));
    const side = hammers[count] === "red" ? 1 : -1;
    const won = Number(side * (final.red - final.yellow) > 0);
    return [side * (red - yellow), Math.max(0, game.scheduledEnds - count), won];
  });
}

/** `folder` holds the reference data. */
export function fitOdds(folder: string): void {
  const lines = readFileSync(join(folder, "curling/line-scores.jsonl"), "utf8").trim().split("\n");
  const games = lines
    .map((line): LineScore & { event: string } => JSON.parse(line))
    .filter(({ event }) => Number(event.slice(-4)) <= LAST_YEAR_FITTED);
  console.log("team:", fitAdjustment("team", PUBLISHED_WIN_RATES));
  console.log("doubles:", fitAdjustment("doubles", games.flatMap(ratesOf)));

  const misses = PUBLISHED_WIN_RATES.map(([lead, endsLeft, won], at) => {
    const odds = adjustedOdds("team", fitAdjustment("team", PUBLISHED_WIN_RATES.toSpliced(at, 1)));
    return 100 * Math.abs(odds(lead, endsLeft, true) - won);
  });
  const [usual, worst] = [mean(misses), Math.max(...misses)].map((miss) => miss.toFixed(1));
  console.log(
    `A published rate left out of the fit is missed by ${usual} points, at worst ${worst}.`,
  );
}
