// Big PNGs and PDFs through the command: CPU time on all threads, and the most memory held.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { selfPlayMatch } from "../../../packages/backgammon-render/test/self-play";
import { formatMs, report } from "../../../tools/timing";
import { bigMap } from "../test/big-map";

const pathTo = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const GAMES = pathTo("../dist/games.cjs");
const REAL_MATCH = pathTo("../../../../shared/backgammon/real-matches/transcript-25pt.mat");
const hasRealMatch = existsSync(REAL_MATCH);

const FILES = {
  "usage.cjs": `process.on("exit", () => require("node:fs").writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));`,
  "match.mat": hasRealMatch ? readFileSync(REAL_MATCH) : selfPlayMatch(3, 25).text,
  "2025.csv": bigMap(45).csv,
  "28900.csv": bigMap(170).csv,
  "ids.txt": "4HPwATDgc/ABMA:cIkFAAAAAAAE\n".repeat(12),
};

const JOBS = {
  [`booklet of ${hasRealMatch ? "the real" : "a self-played"} 25-point match`]:
    "backgammon match match.mat -o match.pdf",
  "map of 2,025 tiles as PDF": "carcassonne map 2025.csv -o map.pdf",
  "map of 28,900 tiles as PNG": "carcassonne map 28900.csv -o map.png",
  "12 PNGs, 6,000 pixels wide": "backgammon draw ids.txt --width 6000 --format png -o wide/",
};

const cwd = mkdtempSync(join(tmpdir(), "games-bench-"));

function measure(line: string): { ms: number; memory: string } {
  const args = ["--require", "./usage.cjs", GAMES, ...line.split(" ")];
  execFileSync(process.execPath, args, { cwd, stdio: "ignore" });
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(cwd, "usage.json"), "utf8"));
  const ms = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { ms, memory: `${Math.round(usage.maxRSS / 1024)} MB` };
}

try {
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
  for (const [what, line] of Object.entries(JOBS)) {
    const { ms, memory } = measure(line);
    report(what, formatMs(ms), memory);
  }
} finally {
  rmSync(cwd, { recursive: true });
}
