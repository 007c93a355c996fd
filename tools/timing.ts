// What the benchmarks share.
import { Bench } from "tinybench";

/** The median time of one call in milliseconds, after a warm-up. Batch work under a microsecond. */
export function medianMs(work: () => unknown, { timeMs = 1000, runs = 5 } = {}): number {
  const bench = new Bench({ time: timeMs, iterations: runs, warmupIterations: 2, throws: true });
  const [task] = bench.add("work", work).runSync();
  return task!.result!.latency.p50!;
}

/** A duration in the unit that suits it. */
export function formatMs(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** One line of a benchmark's output. */
export function report(what: string, figure: string, note = ""): void {
  console.log(`  ${what.padEnd(56)} ${figure.padStart(14)}  ${note}`.trimEnd());
}
