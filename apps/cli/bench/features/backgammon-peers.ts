// Other programs' times for the same work. Those of GNU Backgammon leave out its start.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findGnubg } from "../../../../packages/backgammon-render/test/find-gnubg";
import { medianMs } from "../../../../tools/timing";

const WORLD_CLASS = [
  "set threads 1",
  "set analysis chequerplay evaluation plies 2",
  "set analysis chequerplay evaluation prune on",
  "set analysis cubedecision evaluation plies 2",
  "set analysis cubedecision evaluation prune on",
  "set analysis movefilter 2 0 0 8 0.16",
  "set analysis movefilter 2 1 -1 0 0",
];

const idsIn = (folder: string) => readFileSync(join(folder, "ids.txt"), "utf8").split("\n");

function timeGnubg(cwd: string, untimed: readonly string[], timed: readonly string[]) {
  const program = findGnubg();
  if (!program) return undefined;
  const script = `import gnubg, time
for command in ${JSON.stringify(untimed)}: gnubg.command(command)
start = time.perf_counter()
for command in ${JSON.stringify(timed)}: gnubg.command(command)
print("SECONDS", time.perf_counter() - start)
`;
  writeFileSync(join(cwd, "job.py"), script);
  const flags = ["-t", "-q", "-r", "-s", ".", "-p", "job.py"];
  const output = execFileSync(program, flags, { cwd, stdio: "pipe", maxBuffer: 1 << 26 });
  return 1000 * Number(/SECONDS (\S+)/.exec(String(output))![1]);
}

/** Analyses each .mat file of the folder. */
export const gnubgAnalysis = {
  name: 'GNU Backgammon at "World Class"',
  timeMs(folder: string) {
    if (!findGnubg()) return undefined;
    return readdirSync(folder)
      .filter((file) => file.endsWith(".mat"))
      .map((file) => timeGnubg(folder, [...WORLD_CLASS, `import mat ${file}`], ["analyse match"])!)
      .reduce((sum, ms) => sum + ms);
  },
};

/** Exports each ID of ids.txt as a PNG of 432 × 328 pixels. */
export const gnubgPictures = {
  name: "GNU Backgammon",
  timeMs(folder: string) {
    const ids = idsIn(folder);
    const exports = ids.flatMap((id, at) => [`set xgid ${id}`, `export position png ${at}.png`]);
    const ms = timeGnubg(folder, ["set confirm default no"], exports);
    // It goes on after a command that fails.
    if (ms !== undefined) statSync(join(folder, `${ids.length - 1}.png`));
    return ms;
  },
};

/** Draws each ID of ids.txt, if `BGDIAGRAM` is the path of ascottix/bgdiagram's module. */
export const bgdiagram = {
  name: "ascottix/bgdiagram",
  async timeMs(folder: string) {
    const path = process.env.BGDIAGRAM;
    if (!path) return undefined;
    const { BgDiagram } = await import(pathToFileURL(path).href);
    const [ids, bytes] = [idsIn(folder), Buffer.alloc(1 << 20)];
    return medianMs(() => ids.map((id) => bytes.write(BgDiagram.fromXgid(id, {}))));
  },
};
