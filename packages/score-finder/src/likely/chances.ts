// One shot's chance of each ring, for a spread σ.

import { spreadMm } from "../handicap";
import { sumOf, type Tally } from "../query/tallies";
import type { ResolvedPass } from "../targets/resolve-round";
import type { Target } from "../targets/target";

/** The degrees of freedom of the heavy tail, a Student's t. It is the model's one fitted number. */
const TAIL_FREEDOM = 12;

/** How far from the centre a shot's own centre may lie and still score each ring. */
export function reachOf({ radii, projectileRadius, hasX }: Target): number[] {
  return radii.map((radius, ring) => (ring === 0 && !hasX ? 0 : radius + projectileRadius));
}

/** Minus the logarithm of the chance that a shot lies further out than some number of σs. */
function rarityBeyond(sigmas: number): number {
  return (TAIL_FREEDOM / 2) * Math.log1p((2 * sigmas * sigmas) / TAIL_FREEDOM);
}

/** The logarithm of one shot's chance of each column. The outer chances would underflow as such. */
function logChancesOn(target: Target, sigma: number): number[] {
  let inside = 0;
  return [...reachOf(target), Infinity].map((reach) => {
    const outside = rarityBeyond(reach / sigma);
    const logChance = -inside + Math.log(-Math.expm1(inside - outside));
    inside = outside;
    return logChance;
  });
}

/** log(Σ exp(term)), without overflow. */
export function logSum(terms: readonly number[]): number {
  let largest = -Infinity;
  for (const term of terms) if (term > largest) largest = term;
  if (largest === -Infinity) return largest;
  let sum = 0;
  for (const term of terms) sum += Math.exp(term - largest);
  return largest + Math.log(sum);
}

/** A pass's spread against the first pass's. It grows with distance as it does for handicaps. */
export function spreadRatio(pass: ResolvedPass, first: ResolvedPass): number {
  if (pass.target.unit !== first.target.unit) {
    return pass.target.radii.at(-1)! / first.target.radii.at(-1)!;
  }
  const hasDistances = pass.distanceM && first.distanceM;
  return hasDistances ? spreadMm(0, pass.distanceM!) / spreadMm(0, first.distanceM!) : 1;
}

/**
 * For each tally, the logarithm of one shot's chance of each column, where the first pass has the
 * spread `sigma`. A tally of several passes pools them: a shot has the mean of their chances.
 */
export function logChancesOf(tallies: readonly Tally[], sigma: number): number[][] {
  const first = tallies[0]!.passes[0]!;
  return tallies.map(({ passes }) => {
    const each = passes.map((pass) => logChancesOn(pass.target, sigma * spreadRatio(pass, first)));
    if (passes.length === 1) return each[0]!;
    const shots = sumOf(passes, (pass) => pass.shots);
    const logShares = passes.map((pass) => Math.log(pass.shots / shots));
    return each[0]!.map((_, column) =>
      logSum(each.map((chances, index) => chances[column]! + logShares[index]!)),
    );
  });
}

/** The least and the greatest σ at which some pass's innermost or outermost ring is one σ out. */
export function spreadSpan(tallies: readonly Tally[]): [number, number] {
  const passes = tallies.flatMap((tally) => tally.passes);
  const reaches = passes.flatMap((pass) =>
    reachOf(pass.target)
      .filter((reach) => reach > 0)
      .map((reach) => reach / spreadRatio(pass, passes[0]!)),
  );
  return [reaches.reduce((a, b) => Math.min(a, b)), reaches.reduce((a, b) => Math.max(a, b))];
}
