// The engine on one core, beside GNU Backgammon at its "World Class" setting where that is installed.
// `BACKGAMMON_MATCHES` may name a folder of .mat files to take the place of the made-up matches.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseMatch } from "@games/backgammon-render";
import { analyzeMatch, analyzePosition } from "@games/backgammon-render/engine";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { clubMatch } from "../test/club-match";
import { findGnubg } from "../test/find-gnubg";

const FIRST_MATCH = `
  import { readFileSync } from "node:fs";
  import { parseMatch } from "@games/backgammon-render";
  const [match, started] = [parseMatch(readFileSync(0)), performance.now()];
  (await import("@games/backgammon-render/engine")).analyzeMatch(match);
  console.log(performance.now() - started, process.resourceUsage().maxRSS);
`;

const WORLD_CLASS = `import gnubg, time
for command in [
    "set threads 1",
    "set analysis chequerplay evaluation plies 2",
    "set analysis chequerplay evaluation prune on",
    "set analysis cubedecision evaluation plies 2",
    "set analysis cubedecision evaluation prune on",
    "set analysis movefilter 2 0 0 8 0.16",
    "set analysis movefilter 2 1 -1 0 0",
    "import mat match.mat",
]:
    gnubg.command(command)
start = time.perf_counter()
gnubg.command("analyse match")
print("SECONDS", time.perf_counter() - start)
`;

/** In a new process, with the loading of the engine and the compiling of its kernel. */
function timeFirstMatch(text: string): { ms: number; megabytes: number } {
  const options = { input: text, cwd: new URL("..", import.meta.url) };
  const output = execFileSync(
    process.execPath,
    ["--input-type=module", "-e", FIRST_MATCH],
    options,
  );
  const [ms, kilobytes] = String(output).split(" ").map(Number);
  return { ms: ms!, megabytes: kilobytes! / 976.6 };
}

/** Its analysis alone, without its start. */
function timeGnubg(program: string, text: string): number {
  const cwd = mkdtempSync(join(tmpdir(), "games-bench-"));
  try {
    writeFileSync(join(cwd, "match.mat"), text);
    writeFileSync(join(cwd, "analyze.py"), WORLD_CLASS);
    const flags = ["-t", "-q", "-r", "-s", ".", "-p", "analyze.py"];
    const output = execFileSync(program, flags, { cwd, stdio: ["ignore", "pipe", "ignore"] });
    return 1000 * Number(/SECONDS (\S+)/.exec(String(output))![1]);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const folder = process.env.BACKGAMMON_MATCHES;
const texts = folder
  ? readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"))
  : [1, 2, 3].map(clubMatch);
const matches = texts.map((text) => parseMatch(text));
const actions = matches.flatMap(({ games }) => games.flatMap((game) => game.actions));
const forOne = (ms: number) => formatMs(ms / texts.length);

const firsts = texts.map(timeFirstMatch);
const first = firsts.reduce((sum, { ms }) => sum + ms, 0);
const size = `${Math.round(actions.length / texts.length)} actions on average`;
const memory = Math.round(Math.max(...firsts.map(({ megabytes }) => megabytes)));
report("analysing a match, the first in a process", forOne(first), `${size}, ${memory} MB`);
const atDepth = (plies: number) =>
  medianMs(() => matches.map((match) => analyzeMatch(match, { plies })), { runs: 3 });
const later = atDepth(2);
report("  a later one", forOne(later));

const gnubg = findGnubg();
if (gnubg) {
  const theirs = texts.reduce((sum, text) => sum + timeGnubg(gnubg, text), 0);
  const times = `${(theirs / first).toFixed(1)} and ${(theirs / later).toFixed(1)} times ours`;
  report("  the same by gnubg", forOne(theirs), times);
}
report("  a later one at no plies", forOne(atDepth(0)));

const positions = actions.filter((_, index) => index % 10 === 0).map(({ position }) => position);
for (const plies of [0, 1, 2, 3]) {
  const all = medianMs(() => positions.map((position) => analyzePosition(position, { plies })), {
    runs: 1,
  });
  report(`analysing a position at ${plies} plies`, formatMs(all / positions.length));
}
