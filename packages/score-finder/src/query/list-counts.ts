import { checkOptions } from "@games/internal";
import type { CountName, Query } from "../types";
import { questionOf } from "./question";
import { countsOn } from "./totals";

/**
 * The counts that a result can have on a round, or on a face as it is scored. Golds are left out
 * where they are just the tens. Under decimal scoring, `xCount` is the inner tens.
 *
 * @param setting A `round`, or else a `target` and its `scoring`.
 * @example
 * listCounts({ round: "york" }); // => ["hits", "golds", "nines"]
 */
export function listCounts(setting: Pick<Query, "round" | "target" | "scoring">): CountName[] {
  const { round } = checkOptions(setting, "setting", ["round", "target", "scoring"]);
  const shots = round === undefined ? 1 : undefined;
  return countsOn(questionOf({ ...setting, shots, score: 0 }).tallies);
}
