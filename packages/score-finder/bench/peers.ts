// The programs that the benchmarks are set beside. Each is skipped where it is not installed.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Builds baseline.c with `gcc -O2`, and gives the program's path. */
export function buildBaseline(): string | undefined {
  const folder = mkdtempSync(join(tmpdir(), "score-finder-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const program = join(folder, "baseline");
  const source = fileURLToPath(new URL("baseline.c", import.meta.url));
  return spawnSync("gcc", ["-O2", "-o", program, source]).status === 0 ? program : undefined;
}

/** Runs a program, and throws its output away. */
export function runQuietly(program: string, args: readonly string[]): void {
  const { status, stderr } = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
}

// The cards of 1418 48 150 are the partitions of the 82 points dropped into parts of at most 9.
// Each script prints how many it listed, and the milliseconds that took.
const PARTITIONS = {
  sympy: [
    "python3",
    "-c",
    `import time
from sympy.utilities.iterables import partitions
start = time.perf_counter()
rows = sum(1 for _ in partitions(82, m=102, k=9))
print(rows, 1000 * (time.perf_counter() - start))`,
  ],
  RcppAlgos: [
    "Rscript",
    "-e",
    `library(RcppAlgos)
time <- system.time(rows <- nrow(partitionsGeneral(0:82, 9, TRUE)))
cat(rows, 1000 * time[["elapsed"]])`,
  ],
};

/** How fast each peer lists the cards of 1418 48 150. */
export function timePartitions(): { name: string; result?: { rows: number; ms: number } }[] {
  return Object.entries(PARTITIONS).map(([name, [program, ...args]]) => {
    const { status, stdout } = spawnSync(program!, args, { encoding: "utf8" });
    if (status !== 0) return { name };
    const [rows, ms] = stdout.split(" ").map(Number);
    return { name, result: { rows: rows!, ms: ms! } };
  });
}
