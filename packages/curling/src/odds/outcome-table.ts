import {
  checkArray,
  checkNumber,
  checkObject,
  deepFreeze,
  InputError,
  show,
} from "@games/internal";
import { checkLineScore } from "../line-score/line-score";
import { hammerEnds } from "../line-score/score-game";
import { mostPoints } from "../rules/format-rules";
import type { Format, LineScore } from "../types";

/**
 * How often the team with the hammer gets so many points in an end, negative for a steal. The
 * values are counts or shares: only their proportions matter, as in `{ "-1": 15, 1: 40, 2: 32 }`.
 */
export type OutcomeTable = Readonly<Record<number, number>>;

/** One result of an end, and its chance. */
export interface Outcome {
  /** For the team in question; negative when the opponent scores. */
  readonly points: number;
  /** From 0 to 1. */
  readonly chance: number;
}

/**
 * How ends turn out over all states of a game. `team` has the shares of 37,624 ends, cut off at three
 * points, from mikecalc/curling-shot-metrics. `doubles` counts 8,163 ends of eleven Olympic and
 * world events of 2016 to 2025, from CurlR.
 */
export const outcomeTables: Readonly<Record<Format, OutcomeTable>> = /* @__PURE__ */ deepFreeze({
  team: {
    "-3": 0.0203,
    "-2": 0.0458,
    "-1": 0.1427,
    0: 0.1313,
    1: 0.3436,
    2: 0.2302,
    3: 0.0862,
  },
  doubles: {
    "-5": 8,
    "-4": 57,
    "-3": 241,
    "-2": 693,
    "-1": 1809,
    0: 15,
    1: 2560,
    2: 1555,
    3: 792,
    4: 302,
    5: 110,
    6: 21,
  },
});

/** Checks a table, and gives its entries as chances, fewest points first. */
export function outcomesOf(table: OutcomeTable, format: Format): Outcome[] {
  const most = mostPoints(format);
  const entries = Object.entries(checkObject(table, "table")).map(([key, weight]) => {
    if (!/^[+-]?\d$/.test(key) || Math.abs(Number(key)) > most) {
      const reason = `table has the key ${show(key)}; expected the hammer team's points, from -${most} to ${most}`;
      throw new InputError("bad-table", reason, { field: "table" });
    }
    const range = { min: 0, max: Number.MAX_SAFE_INTEGER };
    return { points: Number(key), weight: checkNumber(weight, `table[${key}]`, range) };
  });
  if (!entries.some(({ points, weight }) => points !== 0 && weight > 0)) {
    throw new InputError("bad-table", "table has no end with a score; expected at least one", {
      field: "table",
    });
  }
  const total = entries.reduce((sum, { weight }) => sum + weight, 0);
  return entries
    .map(({ points, weight }) => ({ points, chance: weight / total }))
    .sort((a, b) => a.points - b.points);
}

/**
 * Counts the outcomes of the ends in some games of one format, as a `table` for `winProbability`.
 * An end counts if it was played and its hammer is known.
 *
 * @param games Line scores, all of the team game or all of doubles.
 */
export function fitOutcomeTable(games: readonly LineScore[]): OutcomeTable {
  const table: Record<number, number> = {};
  for (const game of checkArray(games, "games")) {
    if (checkLineScore(game).format !== games[0]!.format) {
      const reason = "the games mix team play and doubles; fit a table to each";
      throw new InputError("mixed-formats", reason, { field: "games" });
    }
    for (const { points } of hammerEnds(game)) table[points] = (table[points] ?? 0) + 1;
  }
  if (Object.keys(table).some((points) => points !== "0")) return table;
  const reason =
    "the games have no scored end whose hammer is known; add games, or the first hammer";
  throw new InputError("no-ends", reason, { field: "games" });
}
