import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** GNU Backgammon, the peer of the benchmarks and the conformance run, if it is installed. */
export function findGnubg(): string | undefined {
  return [...(process.env.PATH ?? "").split(delimiter), "/usr/games"]
    .map((folder) => join(folder, "gnubg"))
    .find(existsSync);
}
