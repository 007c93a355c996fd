// What a search may spend.

declare const performance: { now(): number };

export interface Budget {
  /** About how much work it allows. A unit of work takes about a microsecond. */
  readonly work: number;
  /** The share that is gone once so much work is done: from 0 to 1, and beyond. */
  spent(work: number): number;
}

/** A search on this budget repeats for a seed. */
export function workBudget(units: number): Budget {
  return { work: units, spent: (work) => work / units };
}

/** The time runs from this call. */
export function timeBudget(timeMs: number): Budget {
  const start = performance.now();
  return { work: 1000 * timeMs, spent: () => (performance.now() - start) / timeMs };
}
