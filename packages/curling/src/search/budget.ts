// What a search may spend.

declare const performance: { now(): number };

/** How much is spent, from 0 to 1 and beyond, once so much work is done. */
export type Budget = (work: number) => number;

/** A unit of work takes about a microsecond, and a search on this budget repeats for a seed. */
export function workBudget(units: number): Budget {
  return (work) => work / units;
}

/** The time runs from this call. */
export function timeBudget(timeMs: number): Budget {
  const start = performance.now();
  return () => (performance.now() - start) / timeMs;
}
