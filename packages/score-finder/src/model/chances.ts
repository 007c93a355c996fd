import type { Target } from "../targets/target";

/** How far from the centre a shot's own centre may lie and still score each ring. */
export function reachOf({ radii, projectileRadius, hasX }: Target): number[] {
  return radii.map((radius, ring) => (ring === 0 && !hasX ? 0 : radius + projectileRadius));
}

/** The logarithm of one shot's chance of each column. The outer chances would underflow as such. */
export function logChances(target: Target, sigma: number): number[] {
  let inside = 0;
  return [...reachOf(target), Infinity].map((reach) => {
    const outside = (reach / sigma) ** 2;
    const logChance = -inside + Math.log(-Math.expm1(inside - outside));
    inside = outside;
    return logChance;
  });
}

/** log(Σ exp(term)), without overflow. */
export function logSum(terms: readonly number[]): number {
  const largest = Math.max(...terms);
  if (largest === -Infinity) return largest;
  return largest + Math.log(terms.reduce((sum, term) => sum + Math.exp(term - largest), 0));
}
