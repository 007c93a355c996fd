// Batches through the command, start-up included, beside GNU Backgammon's exports without theirs.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { toXgid } from "@games/backgammon-render";
import { clubMatch } from "../../../packages/backgammon-render/test/club-match";
import { findGnubg } from "../../../packages/backgammon-render/test/find-gnubg";
import { selfPlayMatch } from "../../../packages/backgammon-render/test/self-play";
import { formatMs, report } from "../../../tools/timing";

const BATCH = 300;
const SEASON = 20;
/** 412 × 346 is a few more pixels than gnubg's 432 × 328. */
const WIDTH = "412";
const GAMES = fileURLToPath(new URL("../dist/games.cjs", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "games-bench-"));
const run = (program: string, ...args: string[]) =>
  String(
    execFileSync(program, args, {
      cwd: folder,
      stdio: ["ignore", "pipe", "ignore"],
      maxBuffer: 1 << 26,
    }),
  );

function timeOurs(...args: string[]): number {
  return timeVerb("draw", "ids.txt", ...args) / BATCH;
}

function timeVerb(...args: string[]): number {
  const start = performance.now();
  run(process.execPath, GAMES, "backgammon", ...args);
  return performance.now() - start;
}

function timeGnubg(program: string, format: string): number {
  const script = `import gnubg, time
gnubg.command("set confirm default no")
start = time.perf_counter()
for index, xgid in enumerate(open("ids.txt")):
    gnubg.command("set xgid " + xgid.strip())
    gnubg.command("export position ${format} gnubg-%d.${format}" % index)
print("SECONDS", time.perf_counter() - start)
`;
  writeFileSync(join(folder, "export.py"), script);
  const seconds = /SECONDS (\S+)/.exec(run(program, "-t", "-q", "-r", "-p", "export.py"))?.[1];
  statSync(join(folder, `gnubg-${BATCH - 1}.${format}`));
  return (1000 * Number(seconds)) / BATCH;
}

try {
  const ids = selfPlayMatch(3, 25).positions.slice(0, BATCH).map(toXgid);
  writeFileSync(join(folder, "ids.txt"), ids.join("\n"));
  const gnubg = findGnubg();
  for (const format of ["png", "svg"]) {
    const ours = timeOurs("--format", format, "--width", WIDTH, "-o", `${format}/`);
    report(`one ${format.toUpperCase()} file in a batch of ${BATCH}`, formatMs(ours));
    const theirs = gnubg && timeGnubg(gnubg, format);
    if (theirs)
      report("  the same by gnubg", formatMs(theirs), `${(theirs / ours).toFixed(1)} times ours`);
  }
  report(`one diagram in a PDF booklet of ${BATCH}`, formatMs(timeOurs("-o", "booklet.pdf")));
  writeFileSync(join(folder, "match.mat"), selfPlayMatch(3, 25).text);
  report(
    "the booklet of a 25-point match",
    formatMs(timeVerb("match", "match.mat", "-o", "match.pdf")),
  );
  mkdirSync(join(folder, "season"));
  for (let seed = 0; seed < SEASON; seed++) {
    writeFileSync(join(folder, "season", `${seed}.mat`), clubMatch(seed));
  }
  const one = timeVerb("match", join("season", "1.mat"), "--analyze");
  report("the ratings of a bare 7-point match", formatMs(one));
  const season = timeVerb("report", "season", "--player", "North", "-o", "season.pdf");
  report(`the report of ${SEASON} bare 7-point matches, as a PDF`, formatMs(season));
} finally {
  rmSync(folder, { recursive: true });
}
