// The Archery GB handicap scheme of 2023.
import { checkInteger, checkNumber, InputError } from "@games/internal";
import { type ResolvedPass, type ResolvedRound, resolveRound } from "./targets/resolve-round";
import type { Round } from "./types";

const HANDICAPS = { min: -75, max: 300 };

/** The scheme's spread at a distance. */
export function spreadMm(handicap: number, metres: number): number {
  const radians = 0.0005 * 1.035 ** (handicap + 6) * Math.exp(0.00365 * metres);
  return 1000 * metres * radians;
}

/** The top value less what is lost past each line, so that a perfect score is never exceeded. */
function expectedPerShot({ target, distanceM, arrowMm }: ResolvedPass, handicap: number): number {
  const { values, radii } = target;
  const sigma = spreadMm(handicap, distanceM!);
  let lost = 0;
  for (const [ring, value] of values.entries()) {
    const chanceOutside = Math.exp(-(((radii[ring]! + arrowMm / 2) / sigma) ** 2));
    lost += (value - (values[ring + 1] ?? 0)) * chanceOutside;
  }
  return values[0]! - lost;
}

function expectedOf({ passes }: ResolvedRound, handicap: number): number {
  return passes.reduce((sum, pass) => sum + pass.shots * expectedPerShot(pass, handicap), 0);
}

function tableScore(round: ResolvedRound, handicap: number): number {
  // Some chance of a hit is always left, even where it is too small for a double.
  return Math.max(1, Math.ceil(expectedOf(round, handicap)));
}

function hasHandicaps({ passes }: ResolvedRound): boolean {
  return passes.every(
    ({ distanceM, target, stage }) =>
      distanceM && stage === undefined && target.unit === "mm" && target.scale === 1,
  );
}

function archeryRound(given: string | Round): ResolvedRound {
  const round = resolveRound(given);
  if (hasHandicaps(round)) return round;
  const reason = `the ${round.title} round has no handicap; that needs an archery round, with a distance and ring sizes for every pass`;
  throw new InputError("no-handicap", reason, { field: "round" });
}

export function maximumOf({ passes }: ResolvedRound): number {
  return passes.reduce((sum, { shots, target }) => sum + shots * target.values[0]!, 0);
}

export function refuseAboveMaximum(score: number, round: ResolvedRound): void {
  if (score <= maximumOf(round)) return;
  const reason = `a score of ${score} is above the maximum of ${maximumOf(round)} for the ${round.title} round`;
  throw new InputError("score-too-high", reason, { field: "score" });
}

/**
 * The mean score of an archer with a handicap, before it is rounded for a table.
 *
 * @param handicap From −75 to 300; it may have a fraction.
 * @param round A built-in round's name, or a round whose passes have distances and ring sizes.
 */
export function expectedScoreForHandicap(handicap: number, round: string | Round): number {
  checkNumber(handicap, "handicap", HANDICAPS);
  return expectedOf(archeryRound(round), handicap);
}

/**
 * The score that the Archery GB 2023 tables give for a handicap.
 *
 * @param handicap From −75 to 300; it may have a fraction.
 * @param round A built-in round's name, or a round whose passes have distances and ring sizes.
 * @example
 * scoreForHandicap(20, "wa720-70"); // => 644
 */
export function scoreForHandicap(handicap: number, round: string | Round): number {
  checkNumber(handicap, "handicap", HANDICAPS);
  return tableScore(archeryRound(round), handicap);
}

/** The table scores that have been looked up, since a sheet has many scores on one round. */
const tables = /* @__PURE__ */ new WeakMap<ResolvedRound, number[]>();

function tableOf(round: ResolvedRound): (handicap: number) => number {
  const table = tables.get(round) ?? [];
  tables.set(round, table);
  return (handicap) => (table[handicap - HANDICAPS.min] ??= tableScore(round, handicap));
}

/**
 * The Archery GB 2023 handicap that a score earns. A score of 0 has none, and throws.
 *
 * @param score A whole number, from 1 to the round's maximum.
 * @param round A built-in round's name, or a round whose passes have distances and ring sizes.
 * @example
 * handicapForScore(648, "wa720-70"); // => 19
 */
export function handicapForScore(score: number, round: string | Round): number {
  checkInteger(score, "score", { min: 0 });
  const resolved = archeryRound(round);
  refuseAboveMaximum(score, resolved);
  const scoreAt = tableOf(resolved);
  const lowest = scoreAt(HANDICAPS.max);
  if (score < lowest) {
    const reason = `a score of ${score} has no handicap; the table starts at ${lowest}`;
    throw new InputError("no-handicap", reason, { field: "score" });
  }
  let handicap = HANDICAPS.min;
  for (let step = 256; step >= 1; step /= 2) {
    if (scoreAt(handicap + step - 1) > score) handicap += step;
  }
  while (handicap < HANDICAPS.max && scoreAt(handicap + 1) === score) handicap++;
  return handicap;
}
