import {
  checkFunction,
  checkInteger,
  checkOptions,
  InputError,
  type OnProgress,
} from "@games/internal";
import { type Question, questionOf } from "../query/question";
import { buildTables } from "../search/tables";
import type { ResolvedPass } from "../targets/resolve-round";
import type { Likely, Query, RingEstimate } from "../types";
import { logChances } from "./chances";
import { checkFittable, fitSpread } from "./fit";
import { missNote, notesOn } from "./notes";
import { distributions, topCards, weighRoots } from "./posterior";
import { stepsToWeigh, weigh } from "./weights";

const MAX_TOP = 10_000;
const TAIL = 0.05;

/** What `likelyScorecards` gives, and how it reports. */
export interface LikelyOptions {
  /** How many cards to give, up to 10,000: 10 by default. */
  readonly top?: number | undefined;
  /** Called now and then during long work. */
  readonly onProgress?: OnProgress | undefined;
}

function checkOneSpread({ round }: Question): void {
  if (!round) return;
  const differ = (key: (pass: ResolvedPass) => unknown) => new Set(round.passes.map(key)).size > 1;
  const isFar = differ(({ distanceM }) => distanceM);
  if (!isFar && !differ(({ target }) => target.radii.join())) return;
  const reason = `the ${round.name} round has several ${isFar ? "distances" : "faces"}, and one spread cannot fit them all; give the score, shots and target of one of them`;
  throw new InputError("several-distances", reason, { field: "round" });
}

function estimate(ring: string, chances: Float64Array): RingEstimate {
  const total = chances.reduce((sum, chance) => sum + chance);
  const quantile = (share: number) => {
    let below = 0;
    return chances.findIndex((chance) => {
      below += chance;
      return below >= share * total;
    });
  };
  // Dividing each chance by the total makes a certain count come out exactly.
  const expected = chances.reduce((sum, chance, hits) => sum + hits * (chance / total), 0);
  return { ring, expected, low: quantile(TAIL), high: quantile(1 - TAIL) };
}

/**
 * Fits a circular normal spread to the score and the X-count. Then, among the cards that the query
 * allows, it gives each ring's expected count with a 90% interval, and the most probable cards.
 *
 * @example likelyScorecards({ score: 1418, xCount: 48, shots: 150 }).top[0].card;
 * // [48, 31, 60, 11, 0, 0, 0, 0, 0, 0, 0, 0]
 */
export function likelyScorecards(query: Query, options: LikelyOptions = {}): Likely {
  const { top = 10, onProgress = () => {} } = checkOptions(options, "options", [
    "top",
    "onProgress",
  ]);
  checkInteger(top, "top", { min: 0, max: MAX_TOP });
  checkFunction(onProgress, "onProgress");
  const question = questionOf(query);
  checkOneSpread(question);
  checkFittable(question);
  const { target, columns } = question;
  const { unit } = target;
  const tables = buildTables(question);
  if (tables.count === 0n) {
    const notes = [missNote(question), "No card is possible."];
    return { sigma: null, unit, rings: [], top: [], notes, query: { ...query } };
  }

  const steps = stepsToWeigh(tables);
  const sigma = fitSpread(question);
  const weights = weigh(tables, logChances(target, sigma), (done) => onProgress(done, steps));
  const roots = weighRoots(tables, weights);
  const cards = topCards(weights, roots, Math.max(top, 1), tables.count);
  return {
    sigma,
    unit,
    rings: distributions(tables, weights, roots).map((chances, column) =>
      estimate(columns[column]!, chances),
    ),
    top: cards.slice(0, top),
    notes: notesOn(question, cards[0]!.probability, tables.count),
    query: { ...query },
  };
}
